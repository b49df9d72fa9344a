package mote

import (
	"mote.example/mote/internal/generated"
	"mote.example/mote/internal/primitive"
)

// GT is an element of the group of a pairing's results. Its operations return new elements.
type GT struct {
	box[generated.GT]
}

// GTSize returns the length of an element of GT.
func (p Pairing) GTSize() int {
	return generated.GTSize(p.core)
}

// NewGT reads an element, and checks that it is in GT and is not 1.
func NewGT(pairing Pairing, bytes []byte) (*GT, error) {
	element := &GT{newSecret[generated.GT]()}
	return result(element, generated.GTDecode(element.core, pairing.core, bytes))
}

// Pairing returns the element's pairing.
func (g *GT) Pairing() Pairing {
	return Pairing{unbox(g).Pairing}
}

// Bytes returns [Pairing.GTSize] bytes, as AMCL does.
func (g *GT) Bytes() ([]byte, error) {
	bytes := make([]byte, g.Pairing().GTSize())
	return result(bytes, generated.GTEncode(bytes, unbox(g)))
}

// Multiply returns g * other.
func (g *GT) Multiply(other *GT) (*GT, error) {
	product := &GT{copySecret(unbox(g))}
	return result(product, generated.GTMultiply(product.core, unbox(other)))
}

// Invert returns 1 / g.
func (g *GT) Invert() (*GT, error) {
	inverse := &GT{copySecret(unbox(g))}
	return result(inverse, generated.GTInvert(inverse.core))
}

// Power returns g to a power, in constant time.
func (g *GT) Power(exponent *Scalar) (*GT, error) {
	power := &GT{copySecret(unbox(g))}
	return result(power, generated.GTPower(power.core, unbox(exponent)))
}

// Equal reports whether the elements are the same.
func (g *GT) Equal(other *GT) bool {
	return generated.GTEqual(unbox(g), unbox(other))
}

// IsOne reports whether the element is 1.
func (g *GT) IsOne() bool {
	return generated.GTIsOne(unbox(g))
}

// Wipe erases the element.
func (g *GT) Wipe() {
	primitive.Wipe(unbox(g))
}
