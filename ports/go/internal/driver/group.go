package main

import (
	"maps"

	"mote.example/mote"
)

func init() {
	maps.Copy(operations, map[string]func(*request){
		"mul":               func(r *request) { r.give(r.multiple(r.curve()).Bytes()) },
		"point-compress":    func(r *request) { r.give(r.multiple(r.curve()).CompressedBytes()) },
		"point-subtract":    pointSubtract,
		"point-kind":        pointKind,
		"scalar-arithmetic": scalarArithmetic,
		"scalar-invert":     func(r *request) { r.giveEncoded(r.scalar(r.curve()).Invert()) },
	})
}

func (r *request) scalar(curve mote.Curve) *mote.Scalar {
	return must(mote.NewScalar(curve, r.bytes()))
}

func (r *request) multiple(curve mote.Curve) *mote.Point {
	scalar, point := mote.ReduceScalar(curve, r.bytes()), r.bytes()
	if len(point) == 0 {
		return must(mote.MultiplyGenerator(scalar))
	}
	return must(must(mote.NewPoint(curve, point)).Multiply(scalar))
}

func pointSubtract(r *request) {
	curve := r.curve()
	r.giveEncoded(r.multiple(curve).Add(must(r.multiple(curve).Negate())))
}

func pointKind(r *request) {
	switch point := r.multiple(r.curve()); {
	case point.IsIdentity():
		r.say("identity")
	case point.Equal(point.Curve().Generator()):
		r.say("generator")
	default:
		r.say("other")
	}
}

func scalarArithmetic(r *request) {
	curve := r.curve()
	a, b := r.scalar(curve), r.scalar(curve)
	r.giveEncoded(a.Add(b))
	r.giveEncoded(a.Subtract(b))
	r.giveEncoded(a.Multiply(b))
}
