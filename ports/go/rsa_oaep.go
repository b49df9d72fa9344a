package mote

import (
	"crypto"
	"crypto/rsa"
	"io"

	"mote.example/mote/internal/generated"
)

// MaxOAEPMessageSize returns the length of the longest message that OAEP takes.
func (k *RSAPublicKey) MaxOAEPMessageSize(h Hash) int {
	return generated.RSAOAEPMaxMessageSize(unbox(k), h.core)
}

// EncryptOAEP encrypts a message. MGF1 uses h too, and the label may be empty.
func (k *RSAPublicKey) EncryptOAEP(h Hash, label, message []byte, random io.Reader) ([]byte, error) {
	ciphertext := make([]byte, k.Size())
	return draw(ciphertext, random, func(from generated.Random) generated.Status {
		return generated.RSAOAEPEncrypt(ciphertext, unbox(k), h.core, label, message, from)
	})
}

// DecryptOAEP returns the message. Every bad ciphertext gives [ErrDecryptionFailed].
func (k *RSASecretKey) DecryptOAEP(h Hash, label, ciphertext []byte) ([]byte, error) {
	return upTo(k.Size(), func(message []byte, written *int) generated.Status {
		return generated.RSAOAEPDecrypt(message, written, unbox(k), h.core, label, ciphertext)
	})
}

// Decrypt takes a *[rsa.OAEPOptions] with one hash, and draws no random bytes. Any other options,
// such as those of PKCS #1 v1.5, are [ErrUnsupportedOperation].
func (k *RSASecretKey) Decrypt(_ io.Reader, ciphertext []byte, options crypto.DecrypterOpts) ([]byte, error) {
	oaep, _ := options.(*rsa.OAEPOptions)
	if oaep == nil || (oaep.MGFHash != 0 && oaep.MGFHash != oaep.Hash) {
		return nil, ErrUnsupportedOperation
	}
	h, err := hashOf(oaep.Hash)
	if err != nil {
		return nil, err
	}
	return k.DecryptOAEP(h, oaep.Label, ciphertext)
}
