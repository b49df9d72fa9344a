package mote

import (
	"runtime"

	"mote.example/mote/internal/generated"
	"mote.example/mote/internal/primitive"
)

// G2 is a point of a pairing's second group. Its operations return new points.
type G2 struct {
	box[generated.G2]
}

// G2Size returns the length of a point of G2: x and then y, each with its real part first.
func (p Pairing) G2Size() int {
	return generated.G2Size(p.core)
}

// G2Generator returns the generator of G2.
func (p Pairing) G2Generator() *G2 {
	point := &G2{newBox[generated.G2]()}
	generated.G2Generator(point.core, p.core)
	return point
}

// NewG2 reads a point, and checks that it is in G2 and is not infinity.
func NewG2(pairing Pairing, bytes []byte) (*G2, error) {
	point := &G2{newSecret[generated.G2]()}
	return result(point, generated.G2Decode(point.core, pairing.core, bytes))
}

// Pairing returns the point's pairing.
func (q *G2) Pairing() Pairing {
	return Pairing{unbox(q).Pairing}
}

// Bytes returns [Pairing.G2Size] bytes. The point at infinity has no encoding.
func (q *G2) Bytes() ([]byte, error) {
	bytes := make([]byte, q.Pairing().G2Size())
	return result(bytes, generated.G2Encode(bytes, unbox(q)))
}

// Add returns q + other.
func (q *G2) Add(other *G2) (*G2, error) {
	sum := &G2{copySecret(unbox(q))}
	return result(sum, generated.G2Add(sum.core, unbox(other)))
}

// Negate returns -q.
func (q *G2) Negate() (*G2, error) {
	negative := &G2{copySecret(unbox(q))}
	return result(negative, generated.G2Negate(negative.core))
}

// Multiply returns scalar * q, in constant time.
func (q *G2) Multiply(scalar *Scalar) (*G2, error) {
	product := &G2{copySecret(unbox(q))}
	return result(product, generated.G2Multiply(product.core, unbox(scalar)))
}

// Equal reports whether the points are the same.
func (q *G2) Equal(other *G2) bool {
	return generated.G2Equal(unbox(q), unbox(other))
}

// IsIdentity reports whether the point is at infinity.
func (q *G2) IsIdentity() bool {
	return generated.G2IsIdentity(unbox(q))
}

// Wipe erases the point.
func (q *G2) Wipe() {
	primitive.Wipe(unbox(q))
}

// PreparedG2 is the part of a pairing that depends on a point of G2 alone, for
// [Product.AddPrepared]. It is as secret as the point.
type PreparedG2 struct {
	box[[]byte]
}

// Prepare prepares a point that is not at infinity.
func (q *G2) Prepare() (*PreparedG2, error) {
	lines := make([]byte, generated.G2PreparedSize(unbox(q).Pairing))
	runtime.SetFinalizer(&lines, func(lines *[]byte) { Wipe(*lines) })
	return result(&PreparedG2{box[[]byte]{&lines}}, generated.G2Prepare(lines, unbox(q)))
}

// Wipe erases the prepared point.
func (q *PreparedG2) Wipe() {
	Wipe(*unbox(q))
}
