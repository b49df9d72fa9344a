package mote

import (
	"crypto"
	"io"

	"mote.example/mote/internal/generated"
	"mote.example/mote/internal/primitive"
)

// X25519Size is the length of an X25519 key or shared secret.
const X25519Size = generated.X25519Size

// X25519PublicKey computes the public key of 32 secret random bytes.
func X25519PublicKey(secret []byte) ([]byte, error) {
	if len(secret) != X25519Size {
		return nil, ErrWrongLength
	}
	public := make([]byte, X25519Size)
	generated.X25519PublicKey(public, secret)
	return public, nil
}

// X25519 is [XDHSecretKey.XDH] on curve25519, for keys that are bytes.
func X25519(secret, peer []byte) ([]byte, error) {
	if len(secret) != X25519Size || len(peer) != X25519Size {
		return nil, ErrWrongLength
	}
	shared := make([]byte, X25519Size)
	return result(shared, generated.X25519(shared, secret, peer))
}

// XDHSecretKey is a secret key of RFC 7748: X25519 on curve25519, or X448 on curve448.
type XDHSecretKey struct {
	box[generated.XDHSecretKey]
}

// GenerateXDHKey draws a new secret key.
func GenerateXDHKey(curve Curve, random io.Reader) (*XDHSecretKey, error) {
	key := &XDHSecretKey{newSecret[generated.XDHSecretKey]()}
	return draw(key, random, func(from generated.Random) generated.Status {
		return generated.XDHGenerate(key.core, curve.core, from)
	})
}

// NewXDHSecretKey reads any [Curve.FieldSize] bytes.
func NewXDHSecretKey(curve Curve, bytes []byte) (*XDHSecretKey, error) {
	key := &XDHSecretKey{newSecret[generated.XDHSecretKey]()}
	return result(key, generated.XDHSecretKeyDecode(key.core, curve.core, bytes))
}

// Curve returns the key's curve.
func (k *XDHSecretKey) Curve() Curve {
	return Curve{unbox(k).Curve}
}

// Bytes returns the key as RFC 7748 has it.
func (k *XDHSecretKey) Bytes() ([]byte, error) {
	bytes := make([]byte, k.Curve().FieldSize())
	return result(bytes, generated.XDHSecretKeyEncode(bytes, unbox(k)))
}

// PublicKey computes the public key.
func (k *XDHSecretKey) PublicKey() (*XDHPublicKey, error) {
	public := &XDHPublicKey{newBox[generated.XDHPublicKey]()}
	return result(public, generated.XDHPublicKeyOf(public.core, unbox(k)))
}

// XDH returns the shared secret, or refuses a peer's key of small order. Pass the secret through
// [HKDF] before using it as a key.
func (k *XDHSecretKey) XDH(peer *XDHPublicKey) ([]byte, error) {
	shared := make([]byte, k.Curve().FieldSize())
	return result(shared, generated.XDH(shared, unbox(k), unbox(peer)))
}

// Wipe erases the key.
func (k *XDHSecretKey) Wipe() {
	primitive.Wipe(unbox(k))
}

// XDHPublicKey is a public key of RFC 7748.
type XDHPublicKey struct {
	box[generated.XDHPublicKey]
}

// NewXDHPublicKey reads any [Curve.FieldSize] bytes.
func NewXDHPublicKey(curve Curve, bytes []byte) (*XDHPublicKey, error) {
	key := &XDHPublicKey{newBox[generated.XDHPublicKey]()}
	return result(key, generated.XDHPublicKeyDecode(key.core, curve.core, bytes))
}

// Curve returns the key's curve.
func (k *XDHPublicKey) Curve() Curve {
	return Curve{unbox(k).Curve}
}

// Bytes returns the key as RFC 7748 has it.
func (k *XDHPublicKey) Bytes() ([]byte, error) {
	bytes := make([]byte, k.Curve().FieldSize())
	return result(bytes, generated.XDHPublicKeyEncode(bytes, unbox(k)))
}

// Equal reports whether other is a key with the same curve and bytes.
func (k *XDHPublicKey) Equal(other crypto.PublicKey) bool {
	return samePublicKey(k, other)
}
