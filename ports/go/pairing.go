package mote

import (
	"runtime"

	"mote.example/mote/internal/generated"
	"mote.example/mote/internal/primitive"
)

// Pairing is a pairing, such as [PairingBLS12_381]. Its G1 is the group of its curve's [Point].
// Compare pairings with ==. A program links only the pairings that it names.
type Pairing struct {
	core *generated.Pairing
}

// PairingOf finds the pairing on a curve. It links every pairing.
func PairingOf(curve Curve) (Pairing, error) {
	core := generated.PairingOf(curve.core)
	if core == nil {
		return Pairing{}, ErrUnsupportedOperation
	}
	return Pairing{core}, nil
}

// Pairings lists every pairing, and so links them all.
func Pairings() []Pairing {
	var pairings []Pairing
	for core := generated.PairingAt(0); core != nil; core = generated.PairingAt(len(pairings)) {
		pairings = append(pairings, Pairing{core})
	}
	return pairings
}

// Curve returns the curve whose points are G1, and whose scalars serve all three groups.
func (p Pairing) Curve() Curve {
	return Curve{generated.PairingCurve(p.core)}
}

// String returns the curve's name.
func (p Pairing) String() string {
	return p.Curve().String()
}

// Pair returns the pairing of p and q, which is 1 if either is at infinity. Its time shows that,
// and nothing else about them.
func Pair(p *Point, q *G2) (*GT, error) {
	value := &GT{newSecret[generated.GT]()}
	return result(value, generated.Pair(value.core, unbox(p), unbox(q)))
}

// EIP197Check reports whether the product of the pairings of the input's pairs on alt-bn128, 192
// bytes each, is 1, as Ethereum's EIP-197 does. Bad input is an error.
func EIP197Check(input []byte) (bool, error) {
	isOne := false
	status := generated.EIP197Check(&isOne, input)
	return result(isOne, status)
}

// Product is a product of pairings in progress, which is faster than multiplying their results.
type Product struct {
	box[generated.Product]
}

// NewProduct starts an empty product.
func NewProduct(pairing Pairing) *Product {
	product := &Product{newSecret[generated.Product]()}
	generated.ProductStart(product.core, pairing.core)
	return product
}

// Add multiplies the product by the pairing of p and q. A failure leaves it unchanged.
func (r *Product) Add(p *Point, q *G2) error {
	return check(generated.ProductAdd(unbox(r), unbox(p), unbox(q)))
}

// AddPrepared is Add for a prepared point. It is fastest just after one Add.
func (r *Product) AddPrepared(p *Point, q *PreparedG2) error {
	defer runtime.KeepAlive(q) // Its finalizer wipes the lines.
	return check(generated.ProductAddPrepared(unbox(r), unbox(p), *unbox(q)))
}

// Finish returns the result and wipes the product.
func (r *Product) Finish() (*GT, error) {
	value := &GT{newSecret[generated.GT]()}
	return result(value, generated.ProductFinish(value.core, unbox(r)))
}

// Wipe abandons the product.
func (r *Product) Wipe() {
	primitive.Wipe(unbox(r))
}
