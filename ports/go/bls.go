package mote

import (
	"crypto"
	"io"
	"slices"

	"mote.example/mote/internal/generated"
	"mote.example/mote/internal/primitive"
)

// The lengths of BLS keys, of a signature or a proof, and of the shortest seed.
const (
	BLSSecretKeySize = generated.BLSSecretKeySize
	BLSPublicKeySize = generated.BLSPublicKeySize
	BLSSignatureSize = generated.BLSSignatureSize
	BLSMinSeedSize   = generated.BLSMinSeedSize
)

// BLSSecretKey signs on BLS12-381 with public keys in G1 and proofs of possession, as in Ethereum.
type BLSSecretKey struct {
	box[generated.BLSSecretKey]
}

// GenerateBLSKey draws a new secret key.
func GenerateBLSKey(random io.Reader) (*BLSSecretKey, error) {
	key := &BLSSecretKey{newSecret[generated.BLSSecretKey]()}
	return draw(key, random, func(from generated.Random) generated.Status {
		return generated.BLSGenerate(key.core, from)
	})
}

// DeriveBLSKey derives a key from a secret seed, by the draft's KeyGen. The info may be empty.
func DeriveBLSKey(seed, info []byte) (*BLSSecretKey, error) {
	key := &BLSSecretKey{newSecret[generated.BLSSecretKey]()}
	return result(key, generated.BLSDerive(key.core, seed, info))
}

// NewBLSSecretKey reads a big-endian secret key.
func NewBLSSecretKey(bytes []byte) (*BLSSecretKey, error) {
	key := &BLSSecretKey{newSecret[generated.BLSSecretKey]()}
	return result(key, generated.BLSSecretKeyDecode(key.core, bytes))
}

// Bytes returns [BLSSecretKeySize] big-endian bytes.
func (k *BLSSecretKey) Bytes() ([]byte, error) {
	bytes := make([]byte, BLSSecretKeySize)
	return result(bytes, generated.BLSSecretKeyEncode(bytes, unbox(k)))
}

// PublicKey computes the public key, which counts as proven.
func (k *BLSSecretKey) PublicKey() (*BLSPublicKey, error) {
	public := &BLSPublicKey{newBox[generated.BLSPublicKey]()}
	return result(public, generated.BLSPublicKeyOf(public.core, unbox(k)))
}

// SignBLS returns a message's signature.
func (k *BLSSecretKey) SignBLS(message []byte) ([]byte, error) {
	signature := make([]byte, BLSSignatureSize)
	return result(signature, generated.BLSSign(signature, unbox(k), message))
}

// Prove returns a proof of possession, for [BLSPublicKey.CheckProof].
func (k *BLSSecretKey) Prove() ([]byte, error) {
	proof := make([]byte, BLSSignatureSize)
	return result(proof, generated.BLSProve(proof, unbox(k)))
}

// Wipe erases the key.
func (k *BLSSecretKey) Wipe() {
	primitive.Wipe(unbox(k))
}

// BLSPublicKey verifies BLS signatures. Only a proven key may be aggregated, since a key made from
// other people's keys could forge their part of a signature.
type BLSPublicKey struct {
	box[generated.BLSPublicKey]
}

// NewBLSPublicKey reads and validates a public key, which is not yet proven.
func NewBLSPublicKey(bytes []byte) (*BLSPublicKey, error) {
	key := &BLSPublicKey{newBox[generated.BLSPublicKey]()}
	return result(key, generated.BLSPublicKeyDecode(key.core, bytes))
}

// Bytes returns [BLSPublicKeySize] bytes.
func (k *BLSPublicKey) Bytes() ([]byte, error) {
	bytes := make([]byte, BLSPublicKeySize)
	return result(bytes, generated.BLSPublicKeyEncode(bytes, unbox(k)))
}

// Equal reports whether other is the same key, proven or not.
func (k *BLSPublicKey) Equal(other crypto.PublicKey) bool {
	same, _ := other.(*BLSPublicKey)
	return generated.PointEqual(&unbox(k).Point, &unbox(same).Point)
}

// VerifyBLS returns nil only if the signature is valid.
func (k *BLSPublicKey) VerifyBLS(message, signature []byte) error {
	return check(generated.BLSVerify(unbox(k), message, signature))
}

func (k *BLSPublicKey) clone() *BLSPublicKey {
	core := *unbox(k)
	return &BLSPublicKey{box[generated.BLSPublicKey]{&core}}
}

// CheckProof returns a proven copy of the key, if the proof is valid.
func (k *BLSPublicKey) CheckProof(proof []byte) (*BLSPublicKey, error) {
	proven := k.clone()
	return result(proven, generated.BLSCheckProof(proven.core, proof))
}

// AssumeProven returns a proven copy of a key whose proof was checked before it was stored.
func (k *BLSPublicKey) AssumeProven() *BLSPublicKey {
	proven := k.clone()
	generated.BLSAssumeProven(proven.core)
	return proven
}

// Add returns the sum of two proven keys, which verifies their aggregate signature on one message.
// A sum at infinity verifies nothing, and has no encoding.
func (k *BLSPublicKey) Add(other *BLSPublicKey) (*BLSPublicKey, error) {
	sum := k.clone()
	return result(sum, generated.BLSPublicKeyAdd(sum.core, unbox(other)))
}

// AggregateBLS makes one signature of one or more.
func AggregateBLS(signatures ...[]byte) ([]byte, error) {
	if slices.ContainsFunc(signatures, func(each []byte) bool { return len(each) != BLSSignatureSize }) {
		return nil, ErrWrongLength
	}
	aggregate := make([]byte, BLSSignatureSize)
	return result(aggregate, generated.BLSAggregate(aggregate, slices.Concat(signatures...)))
}

// BLSVerifier verifies an aggregate signature on several messages.
type BLSVerifier struct {
	box[generated.BLSVerifier]
}

// NewBLSVerifier starts with no signer.
func NewBLSVerifier() *BLSVerifier {
	verifier := &BLSVerifier{newBox[generated.BLSVerifier]()}
	generated.BLSVerifierStart(verifier.core)
	return verifier
}

// Add takes one signer's proven key and message. After a failure, no signature verifies.
func (v *BLSVerifier) Add(key *BLSPublicKey, message []byte) error {
	return check(generated.BLSVerifierAdd(unbox(v), unbox(key), message))
}

// Finish returns nil only if there was a signer and the signature is valid. It ends the verifier.
func (v *BLSVerifier) Finish(signature []byte) error {
	return check(generated.BLSVerifierFinish(unbox(v), signature))
}
