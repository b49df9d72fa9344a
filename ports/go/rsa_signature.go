package mote

import (
	"crypto"
	"crypto/rsa"
	"io"

	"mote.example/mote/internal/generated"
)

// RSAAnySaltSize, in place of a salt's length, accepts a PSS signature with a salt of any length.
const RSAAnySaltSize = generated.RSAAnySaltSize

// SignPKCS1 signs a message with PKCS #1 v1.5.
func (k *RSASecretKey) SignPKCS1(h Hash, message []byte) ([]byte, error) {
	signature := make([]byte, k.Size())
	return result(signature, generated.RSAPKCS1Sign(signature, unbox(k), h.core, message))
}

// SignPKCS1Digest signs the digest that h gave for a message, with PKCS #1 v1.5.
func (k *RSASecretKey) SignPKCS1Digest(h Hash, digest []byte) ([]byte, error) {
	signature := make([]byte, k.Size())
	return result(signature, generated.RSAPKCS1SignDigest(signature, unbox(k), h.core, digest))
}

// SignPSS signs a message with PSS, and a random salt as long as the digest. MGF1 uses h too.
func (k *RSASecretKey) SignPSS(h Hash, message []byte, random io.Reader) ([]byte, error) {
	signature := make([]byte, k.Size())
	return draw(signature, random, func(from generated.Random) generated.Status {
		return generated.RSAPSSSign(signature, unbox(k), h.core, message, from)
	})
}

// SignPSSDigest signs the digest that h gave for a message, with PSS.
func (k *RSASecretKey) SignPSSDigest(h Hash, digest []byte, random io.Reader) ([]byte, error) {
	signature := make([]byte, k.Size())
	return draw(signature, random, func(from generated.Random) generated.Status {
		return generated.RSAPSSSignDigest(signature, unbox(k), h.core, digest, from)
	})
}

// Sign signs a digest: with PSS if the options are a *[rsa.PSSOptions], and otherwise with PKCS #1
// v1.5. A salt is as long as the digest, with [rsa.PSSSaltLengthAuto] too; any other length is
// [ErrUnsupportedOperation].
func (k *RSASecretKey) Sign(random io.Reader, digest []byte, options crypto.SignerOpts) ([]byte, error) {
	h, err := hashOf(options)
	if err != nil {
		return nil, err
	}
	pss, isPSS := options.(*rsa.PSSOptions)
	if !isPSS {
		return k.SignPKCS1Digest(h, digest)
	}
	switch pss.SaltLength {
	case rsa.PSSSaltLengthAuto, rsa.PSSSaltLengthEqualsHash, h.Size():
		return k.SignPSSDigest(h, digest, random)
	}
	return nil, ErrUnsupportedOperation
}

// VerifyPKCS1 returns nil only if the PKCS #1 v1.5 signature is valid.
func (k *RSAPublicKey) VerifyPKCS1(h Hash, message, signature []byte) error {
	return check(generated.RSAPKCS1Verify(unbox(k), h.core, message, signature))
}

// VerifyPKCS1Digest verifies against the digest that h gave for the message.
func (k *RSAPublicKey) VerifyPKCS1Digest(h Hash, digest, signature []byte) error {
	return check(generated.RSAPKCS1VerifyDigest(unbox(k), h.core, digest, signature))
}

// VerifyPSS returns nil only if the PSS signature is valid and its salt has saltSize bytes, which
// may be [RSAAnySaltSize].
func (k *RSAPublicKey) VerifyPSS(h Hash, saltSize int, message, signature []byte) error {
	return check(generated.RSAPSSVerify(unbox(k), h.core, saltSize, message, signature))
}

// VerifyPSSDigest verifies against the digest that h gave for the message.
func (k *RSAPublicKey) VerifyPSSDigest(h Hash, saltSize int, digest, signature []byte) error {
	return check(generated.RSAPSSVerifyDigest(unbox(k), h.core, saltSize, digest, signature))
}
