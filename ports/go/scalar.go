package mote

import (
	"io"

	"mote.example/mote/internal/generated"
	"mote.example/mote/internal/primitive"
)

// Scalar is a number modulo the order of a curve's group. Its operations return new scalars.
type Scalar struct {
	box[generated.Scalar]
}

// NewScalar reads [Curve.ScalarSize] big-endian bytes, and refuses a number not below the order.
func NewScalar(curve Curve, bytes []byte) (*Scalar, error) {
	scalar := &Scalar{newSecret[generated.Scalar]()}
	return result(scalar, generated.ScalarDecode(scalar.core, curve.core, bytes))
}

// ReduceScalar reduces a big-endian number of any length modulo the order.
func ReduceScalar(curve Curve, bytes []byte) *Scalar {
	scalar := &Scalar{newSecret[generated.Scalar]()}
	generated.ScalarReduce(scalar.core, curve.core, bytes)
	return scalar
}

// GenerateScalar draws a uniform scalar that is not zero.
func GenerateScalar(curve Curve, random io.Reader) (*Scalar, error) {
	scalar := &Scalar{newSecret[generated.Scalar]()}
	return draw(scalar, random, func(from generated.Random) generated.Status {
		return generated.ScalarGenerate(scalar.core, curve.core, from)
	})
}

// Curve returns the scalar's curve.
func (s *Scalar) Curve() Curve {
	return Curve{unbox(s).Curve}
}

// Bytes returns [Curve.ScalarSize] big-endian bytes.
func (s *Scalar) Bytes() ([]byte, error) {
	bytes := make([]byte, s.Curve().ScalarSize())
	return result(bytes, generated.ScalarEncode(bytes, unbox(s)))
}

// Add returns s + other.
func (s *Scalar) Add(other *Scalar) (*Scalar, error) {
	return s.combine(other, generated.ScalarAdd)
}

// Subtract returns s - other.
func (s *Scalar) Subtract(other *Scalar) (*Scalar, error) {
	return s.combine(other, generated.ScalarSubtract)
}

// Multiply returns s * other.
func (s *Scalar) Multiply(other *Scalar) (*Scalar, error) {
	return s.combine(other, generated.ScalarMultiply)
}

func (s *Scalar) combine(other *Scalar, apply func(a, b *generated.Scalar) generated.Status) (*Scalar, error) {
	combined := &Scalar{copySecret(unbox(s))}
	return result(combined, apply(combined.core, unbox(other)))
}

// Invert returns 1 / s. Zero has no inverse.
func (s *Scalar) Invert() (*Scalar, error) {
	inverse := &Scalar{copySecret(unbox(s))}
	return result(inverse, generated.ScalarInvert(inverse.core))
}

// Wipe erases the scalar.
func (s *Scalar) Wipe() {
	primitive.Wipe(unbox(s))
}
