package main

import "sync"

// keyring makes one curve's keys at their first use.
type keyring[Secret, Public any] struct {
	curve, implementation string
	keys                  func() ([]Secret, []Public)
}

func newKeyring[S, P any](curve, implementation string, generate func() (S, error), public func(S) (P, error)) keyring[S, P] {
	return keyring[S, P]{curve, implementation, sync.OnceValues(func() ([]S, []P) {
		secrets := each(func(int) S { return must(generate()) })
		return secrets, each(func(i int) P { return must(public(secrets[i])) })
	})}
}

// add times an operation on a secret key, the next public key and a message.
func (k keyring[S, P]) add(operation string, call func(secret S, peer P, message []byte)) {
	add(operation+"/"+k.curve, k.implementation, func() func(int) {
		secrets, publics := k.keys()
		return func(i int) { call(secrets[i], publics[(i+1)%rounds], messages[i]) }
	})
}

// addReader times an operation on what another wrote with the same pair of keys.
func (k keyring[S, P]) addReader(operation string, write func(S, P, []byte) []byte, read func(secret S, public P, message, written []byte)) {
	add(operation+"/"+k.curve, k.implementation, func() func(int) {
		secrets, publics := k.keys()
		written := each(func(i int) []byte { return write(secrets[i], publics[i], messages[i]) })
		return func(i int) { read(secrets[i], publics[i], messages[i], written[i]) }
	})
}

func (k keyring[S, P]) addSignatures(name string, sign func(S, []byte) []byte, verify func(public P, message, signature []byte)) {
	k.add(name+"-sign", func(s S, _ P, message []byte) { sign(s, message) })
	k.addReader(name+"-verify",
		func(s S, _ P, message []byte) []byte { return sign(s, message) },
		func(_ S, p P, message, signature []byte) { verify(p, message, signature) })
}
