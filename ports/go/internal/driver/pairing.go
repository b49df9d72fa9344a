package main

import (
	"maps"

	"mote.example/mote"
)

func init() {
	maps.Copy(operations, map[string]func(*request){
		"pairing":         onPairing(func(r *request, on mote.Pairing) { r.giveEncoded(mote.Pair(r.g1(on), r.g2(on))) }),
		"pairing-product": onPairing(pairingProduct),
		"pairing-check":   onPairing(pairingCheck),
		"g2-mul":          onPairing(g2Multiply),
		"g2-subtract":     onPairing(g2Subtract),
		"gt-power":        onPairing(gtPower),
		"gt-divide":       onPairing(gtDivide),
		"hash-to-curve":   func(r *request) { r.give(choose(r, suites)(r.bytes(), r.bytes())) },
		"zcash-g1":        func(r *request) { r.giveEncoded(mote.NewZcashG1Vartime(r.bytes())) },
		"zcash-g2":        func(r *request) { r.giveEncoded(mote.NewZcashG2Vartime(r.bytes())) },
	})
}

var suites = map[string]func(tag, message []byte) ([]byte, error){
	"p256":         func(t, m []byte) ([]byte, error) { return must(mote.HashToP256(t, m)).Bytes() },
	"bls12-381-g1": func(t, m []byte) ([]byte, error) { return must(mote.HashToBLS12_381G1(t, m)).ZcashBytes() },
	"bls12-381-g2": func(t, m []byte) ([]byte, error) { return must(mote.HashToBLS12_381G2(t, m)).ZcashBytes() },
}

func (r *request) pairing() mote.Pairing {
	return known(mote.PairingOf(r.curve()))
}

func onPairing(operation func(*request, mote.Pairing)) func(*request) {
	return func(r *request) { operation(r, r.pairing()) }
}

func (r *request) exponent(on mote.Pairing) *mote.Scalar {
	return mote.ReduceScalar(on.Curve(), r.bytes())
}

func (r *request) g1(on mote.Pairing) *mote.Point {
	if point := r.bytes(); len(point) > 0 {
		return must(mote.NewPoint(on.Curve(), point))
	}
	return on.Curve().Generator()
}

func (r *request) g2(on mote.Pairing) *mote.G2 {
	if point := r.bytes(); len(point) > 0 {
		return must(mote.NewG2(on, point))
	}
	return on.G2Generator()
}

func (r *request) gt(on mote.Pairing) *mote.GT {
	return must(mote.NewGT(on, r.bytes()))
}

func pairingProduct(r *request, on mote.Pairing) {
	product := mote.NewProduct(on)
	for plain := r.number(); r.hasMore(); plain-- {
		k, p, q := r.exponent(on), r.g1(on), r.g2(on)
		if p = must(p.Multiply(k)); plain > 0 {
			check(product.Add(p, q))
		} else {
			check(product.AddPrepared(p, must(q.Prepare())))
		}
	}
	r.giveEncoded(product.Finish())
}

func pairingCheck(r *request, on mote.Pairing) {
	if on != mote.PairingAltBN128() {
		panic(unsupported)
	}
	r.say(nameOf(must(mote.EIP197Check(r.bytes())), flags))
}

func g2Multiply(r *request, on mote.Pairing) {
	k := r.exponent(on)
	r.giveEncoded(r.g2(on).Multiply(k))
}

func gtPower(r *request, on mote.Pairing) {
	k := r.exponent(on)
	r.giveEncoded(r.gt(on).Power(k))
}

func (r *request) giveDifference(areEqual, isIdentity bool, difference encoder) {
	r.say(nameOf(areEqual, map[string]bool{"equal": true, "unequal": false}))
	if isIdentity {
		r.say("identity")
	} else {
		r.give(difference.Bytes())
	}
}

func g2Subtract(r *request, on mote.Pairing) {
	a, b := r.g2(on), r.g2(on)
	difference := must(a.Add(must(b.Negate())))
	r.giveDifference(a.Equal(b), difference.IsIdentity(), difference)
}

func gtDivide(r *request, on mote.Pairing) {
	a, b := r.gt(on), r.gt(on)
	quotient := must(a.Multiply(must(b.Invert())))
	r.giveDifference(a.Equal(b), quotient.IsOne(), quotient)
}
