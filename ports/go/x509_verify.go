package mote

import (
	"cmp"
	"slices"
	"time"

	"mote.example/mote/internal/generated"
)

// X509KeyType is a kind of key with which an issuer may sign, such as [X509P256].
type X509KeyType struct {
	core *generated.X509KeyType
}

// X509Algorithms is the algorithms that a chain may be signed with.
type X509Algorithms struct {
	core *generated.X509Algorithms
}

// NewX509Algorithms accepts only these keys, and these hashes for RSA and ECDSA.
func NewX509Algorithms(keys []X509KeyType, hashes []Hash) (X509Algorithms, error) {
	core := new(generated.X509Algorithms)
	if len(keys) > len(core.Keys) || len(hashes) > len(core.Hashes) ||
		slices.Contains(keys, X509KeyType{}) || slices.Contains(hashes, Hash{}) {
		return X509Algorithms{}, ErrInvalidParameter
	}
	for i, key := range keys {
		core.Keys[i] = key.core
	}
	for i, h := range hashes {
		core.Hashes[i] = h.core
	}
	return X509Algorithms{core}, nil
}

// X509Options says whom to trust, and what a chain must be good for. Only the roots are required.
type X509Options struct {
	// Roots and Intermediates are bundles, in any order. See [ImportX509Bundle].
	Roots, Intermediates []byte
	// Time is after 1970, or zero for the present.
	Time time.Time
	// HasNoClock is in place of a time: no date is checked, so an expired certificate passes.
	HasNoClock bool
	// Purposes is what every certificate of the chain must allow.
	Purposes X509Purpose
	// KeyUsage is what the leaf must allow.
	KeyUsage X509Usage
	// Algorithms is zero for [X509AllAlgorithms].
	Algorithms X509Algorithms
}

func (o X509Options) algorithms() *generated.X509Algorithms {
	return cmp.Or(o.Algorithms.core, generated.X509AllAlgorithms)
}

func (o X509Options) rules() *generated.X509Options {
	rules := &generated.X509Options{HasNoClock: o.HasNoClock, Purposes: uint32(o.Purposes), KeyUsage: uint32(o.KeyUsage)}
	if !o.Time.IsZero() {
		rules.Time = o.Time.Unix()
	} else if !o.HasNoClock {
		rules.Time = time.Now().Unix()
	}
	return rules
}

// VerifyX509 returns nil only if a valid chain leads from the leaf, a DER certificate, to one of
// the roots. It checks no name of the leaf, and no revocation.
func VerifyX509(leaf []byte, options X509Options) error {
	return check(generated.X509Verify(options.algorithms(), options.rules(), leaf,
		options.Intermediates, options.Roots))
}

// VerifyX509Host is as [VerifyX509], and the leaf must be for this DNS name or IP address, in ASCII
// (RFC 9525). If the options have no purpose, it is [X509PurposeServer].
func VerifyX509Host(host string, leaf []byte, options X509Options) error {
	return check(generated.X509VerifyHost(options.algorithms(), options.rules(), []byte(host), leaf,
		options.Intermediates, options.Roots))
}
