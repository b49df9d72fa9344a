package mote

import (
	"io"

	"mote.example/mote/internal/generated"
)

// A tag is at least the minimum and at most the digest. Use the default unless a peer cannot.
const (
	ECIESMinTagSize     = generated.ECIESMinTagSize
	ECIESDefaultTagSize = generated.ECIESDefaultTagSize
)

// ECIES is public-key encryption in AMCL's format, on Weierstrass and Edwards curves. Both sides
// agree on its fields. A ciphertext is the ephemeral point, the AES-128-CBC text and the tag.
type ECIES struct {
	Hash    Hash
	TagSize int
	// KDFInfo and MACInfo are AMCL's P1 and P2, and may be empty.
	KDFInfo, MACInfo []byte
}

// NewECIES returns the default parameters for a hash.
func NewECIES(h Hash) ECIES {
	return ECIES{Hash: h, TagSize: ECIESDefaultTagSize}
}

// CiphertextSize returns the length of a message's ciphertext, or 0 if a size is out of range.
func (e ECIES) CiphertextSize(curve Curve, messageSize int) int {
	if messageSize < 0 || e.TagSize < 0 {
		return 0
	}
	return generated.ECIESCiphertextSize(curve.core, messageSize, e.TagSize)
}

// Encrypt encrypts a message of up to about 2 GB.
func (e ECIES) Encrypt(recipient *ECPublicKey, message []byte, random io.Reader) ([]byte, error) {
	ciphertext := make([]byte, e.CiphertextSize(recipient.Curve(), len(message)))
	return draw(ciphertext, random, func(from generated.Random) generated.Status {
		return generated.ECIESEncrypt(ciphertext, unbox(recipient), e.Hash.core, e.TagSize,
			e.KDFInfo, e.MACInfo, message, from)
	})
}

// Decrypt checks the tag, and only then decrypts.
func (e ECIES) Decrypt(key *ECSecretKey, ciphertext []byte) ([]byte, error) {
	return upTo(len(ciphertext), func(message []byte, written *int) generated.Status {
		return generated.ECIESDecrypt(message, written, unbox(key), e.Hash.core, e.TagSize,
			e.KDFInfo, e.MACInfo, ciphertext)
	})
}
