package mote_test

import (
	"testing"

	"mote.example/mote"
)

func blsKey(seed int64) *mote.BLSSecretKey {
	return must(mote.GenerateBLSKey(seeded(seed)))
}

func TestPairingsAreBilinear(t *testing.T) {
	for _, pairing := range mote.Pairings() {
		p, q, k := pairing.Curve().Generator(), pairing.G2Generator(), mote.ReduceScalar(pairing.Curve(), message)
		product := mote.NewProduct(pairing)
		wantError(t, product.AddPrepared(p, must(must(q.Multiply(k)).Prepare())), nil)
		if got := must(product.Finish()); got.IsOne() || !got.Equal(must(must(mote.Pair(p, q)).Power(k))) {
			t.Errorf("%v is not bilinear", pairing)
		}
		wantError(t, product.Add(p, q), mote.ErrInvalidState)
	}
}

func TestWipedPreparedPointIsRefused(t *testing.T) {
	pairing := mote.PairingBN254()
	prepared := must(pairing.G2Generator().Prepare())
	prepared.Wipe()
	wantError(t, mote.NewProduct(pairing).AddPrepared(pairing.Curve().Generator(), prepared), mote.ErrCurveMismatch)
}

func TestBLSAggregatesOnlyProvenKeys(t *testing.T) {
	first, second := blsKey(1), blsKey(2)
	own, received := must(first.PublicKey()), must(mote.NewBLSPublicKey(must(must(second.PublicKey()).Bytes())))
	proven := must(received.CheckProof(must(second.Prove())))
	wantError(t, errorOf(own.Add(received)), mote.ErrUnprovenKey)
	if !proven.Equal(received) || proven.Equal(own) {
		t.Error("keys compare wrongly")
	}
	signature := must(mote.AggregateBLS(must(first.SignBLS(message)), must(second.SignBLS(message))))
	wantError(t, must(own.Add(proven)).VerifyBLS(message, signature), nil)
	wantError(t, own.VerifyBLS(message, signature), mote.ErrInvalidSignature)
	wantError(t, errorOf(mote.AggregateBLS(signature[:1], signature[1:])), mote.ErrWrongLength)
}
