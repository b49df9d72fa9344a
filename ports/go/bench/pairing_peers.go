package main

import (
	"math/big"

	"github.com/cloudflare/circl/ecc/bls12381"
	"github.com/cloudflare/circl/sign/bls"
	gnark381 "github.com/consensys/gnark-crypto/ecc/bls12-381"
	gnark254 "github.com/consensys/gnark-crypto/ecc/bn254"
)

func addPairingPeers() {
	addPeerPairing("bls12-381", "circl", func(k []byte) func() {
		var scalar bls12381.Scalar
		var p bls12381.G1
		var q bls12381.G2
		scalar.SetBytes(k)
		p.ScalarMult(&scalar, bls12381.G1Generator())
		q.ScalarMult(&scalar, bls12381.G2Generator())
		return func() { bls12381.Pair(&p, &q) }
	})
	// What gnark calls BN254 is Ethereum's curve.
	addPeerPairing("alt-bn128", "gnark", gnarkPairing(gnark254.Pair))
	addPeerPairing("bls12-381", "gnark", gnarkPairing(gnark381.Pair))

	type (
		secret = *bls.PrivateKey[bls.G1]
		public = *bls.PublicKey[bls.G1]
	)
	newKeyring("bls12-381", "circl",
		func() (secret, error) { return bls.KeyGen[bls.G1](randomBytes(32), nil, nil) },
		func(s secret) (public, error) { return s.PublicKey(), nil },
	).addSignatures("bls", bls.Sign[bls.G1],
		func(p public, message, signature []byte) { expect(bls.Verify(p, message, signature)) })
}

// addPeerPairing takes a function that readies the pairing of k times each generator.
func addPeerPairing(curve, implementation string, ready func(k []byte) func()) {
	add("pairing/"+curve, implementation, func() func(int) {
		calls := each(func(i int) func() { return ready(messages[i]) })
		return func(i int) { calls[i]() }
	})
}

type gnarkPoint[T any] interface {
	*T
	ScalarMultiplicationBase(*big.Int) *T
}

func gnarkPairing[G1, G2, GT any, P gnarkPoint[G1], Q gnarkPoint[G2]](pair func([]G1, []G2) (GT, error)) func([]byte) func() {
	return func(k []byte) func() {
		p, q, scalar := make([]G1, 1), make([]G2, 1), new(big.Int).SetBytes(k)
		P(&p[0]).ScalarMultiplicationBase(scalar)
		Q(&q[0]).ScalarMultiplicationBase(scalar)
		return func() { must(pair(p, q)) }
	}
}
