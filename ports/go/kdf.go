package mote

import "mote.example/mote/internal/generated"

// MaxDerivedSize limits every derivation, since Go cannot recover from a failed allocation.
const MaxDerivedSize = 1 << 28

func derive(size int, fill func(key []byte) generated.Status) ([]byte, error) {
	if size < 0 {
		return nil, ErrInvalidParameter
	}
	if size > MaxDerivedSize {
		return nil, ErrTooLong
	}
	key := make([]byte, size)
	return result(key, fill(key))
}

// HKDF derives a key of at most 255 digests, to RFC 5869. The salt and info may be empty.
func HKDF(h Hash, secret, salt, info []byte, size int) ([]byte, error) {
	return derive(size, func(key []byte) generated.Status {
		return generated.HKDF(key, h.core, secret, salt, info)
	})
}

// HKDFExtract is HKDF's first step. It returns a pseudorandom key as long as a digest.
func HKDFExtract(h Hash, secret, salt []byte) ([]byte, error) {
	prk := make([]byte, h.Size())
	return result(prk, generated.HKDFExtract(prk, h.core, secret, salt))
}

// HKDFExpand is HKDF's second step, from a pseudorandom key at least as long as a digest.
func HKDFExpand(h Hash, prk, info []byte, size int) ([]byte, error) {
	return derive(size, func(key []byte) generated.Status {
		return generated.HKDFExpand(key, h.core, prk, info)
	})
}

// KDF2 derives a key with the function of ANSI X9.63. The info may be empty.
func KDF2(h Hash, secret, info []byte, size int) ([]byte, error) {
	return derive(size, func(key []byte) generated.Status {
		return generated.KDF2(key, h.core, secret, info)
	})
}

// PBKDF2 derives a key from a password, to RFC 8018, with at least one iteration.
func PBKDF2(h Hash, password, salt []byte, iterations uint32, size int) ([]byte, error) {
	return derive(size, func(key []byte) generated.Status {
		return generated.PBKDF2(key, h.core, password, salt, iterations)
	})
}
