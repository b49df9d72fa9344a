package mote

import (
	"mote.example/mote/internal/generated"
	"mote.example/mote/internal/primitive"
)

// Point is an element of a curve's prime-order group. Its operations return new points.
type Point struct {
	box[generated.Point]
}

// Generator returns the curve's generator.
func (c Curve) Generator() *Point {
	point := &Point{newBox[generated.Point]()}
	generated.PointGenerator(point.core, c.core)
	return point
}

// NewPoint reads a point, and checks that it is on the curve and has the group's order, so the
// identity is refused. Weierstrass curves also read the compressed form.
func NewPoint(curve Curve, bytes []byte) (*Point, error) {
	point := &Point{newBox[generated.Point]()}
	return result(point, generated.PointDecode(point.core, curve.core, bytes))
}

// MultiplyGenerator returns a multiple of the generator of the scalar's curve, in constant time.
func MultiplyGenerator(scalar *Scalar) (*Point, error) {
	point := &Point{newSecret[generated.Point]()}
	return result(point, generated.PointMultiplyGenerator(point.core, unbox(scalar)))
}

// Curve returns the point's curve.
func (p *Point) Curve() Curve {
	return Curve{unbox(p).Curve}
}

// Bytes returns 04, x and y, or x alone on a Montgomery curve. The point at infinity is one zero.
func (p *Point) Bytes() ([]byte, error) {
	return upTo(p.Curve().PointSize(), func(bytes []byte, written *int) generated.Status {
		return generated.PointEncode(bytes, written, unbox(p))
	})
}

// CompressedBytes returns a Weierstrass point as 02 or 03 and x. The point at infinity is one zero.
func (p *Point) CompressedBytes() ([]byte, error) {
	return upTo(1+p.Curve().FieldSize(), func(bytes []byte, written *int) generated.Status {
		return generated.PointEncodeCompressed(bytes, written, unbox(p))
	})
}

// Add returns p + other. Montgomery curves, whose points have no y, do not have this.
func (p *Point) Add(other *Point) (*Point, error) {
	sum := &Point{copySecret(unbox(p))}
	return result(sum, generated.PointAdd(sum.core, unbox(other)))
}

// Negate returns -p.
func (p *Point) Negate() (*Point, error) {
	negative := &Point{copySecret(unbox(p))}
	return result(negative, generated.PointNegate(negative.core))
}

// Multiply returns scalar * p, in constant time.
func (p *Point) Multiply(scalar *Scalar) (*Point, error) {
	product := &Point{copySecret(unbox(p))}
	return result(product, generated.PointMultiply(product.core, unbox(scalar)))
}

// Equal reports whether the points are the same.
func (p *Point) Equal(other *Point) bool {
	return generated.PointEqual(unbox(p), unbox(other))
}

// IsIdentity reports whether the point is the group's identity.
func (p *Point) IsIdentity() bool {
	return generated.PointIsIdentity(unbox(p))
}

// Wipe erases the point.
func (p *Point) Wipe() {
	primitive.Wipe(unbox(p))
}
