package mote

import "mote.example/mote/internal/generated"

// Curve is an elliptic curve, such as [CurveP256]. Compare curves with ==. A program links only
// the curves that it names.
type Curve struct {
	core *generated.Curve
}

// CurveByName finds a curve such as "p256", in any letter case. It links every curve.
func CurveByName(name string) (Curve, error) {
	core := generated.CurveByName([]byte(name))
	if core == nil {
		return Curve{}, ErrUnknownCurve
	}
	return Curve{core}, nil
}

// Curves lists every curve, and so links them all.
func Curves() []Curve {
	var curves []Curve
	for core := generated.CurveAt(0); core != nil; core = generated.CurveAt(len(curves)) {
		curves = append(curves, Curve{core})
	}
	return curves
}

// String returns the curve's name, which is empty for the zero Curve.
func (c Curve) String() string {
	return generated.CurveName(c.core)
}

// Form returns the shape of the curve's equation.
func (c Curve) Form() Form {
	return Form(generated.CurveForm(c.core))
}

// FieldSize returns the length of a coordinate, and so of a shared secret.
func (c Curve) FieldSize() int {
	return generated.CurveFieldSize(c.core)
}

// ScalarSize returns the length of a scalar or a plain secret key: that of the group's order.
func (c Curve) ScalarSize() int {
	return generated.CurveScalarSize(c.core)
}

// PointSize returns the length of a point or a plain public key: 04, x and y, or x alone on a
// Montgomery curve.
func (c Curve) PointSize() int {
	return generated.CurvePointSize(c.core)
}
