package main

import (
	"crypto"
	"crypto/rsa"
	"crypto/x509"
	"sync"

	"mote.example/mote"
)

var rsaKey = sync.OnceValue(func() *mote.RSASecretKey { return must(mote.GenerateRSAKey(2048, random)) })

func addRSA() {
	addRSASigner("mote", func() (crypto.Signer, func(digest, signature []byte) error) {
		public := must(rsaKey().PublicKey())
		return rsaKey(), func(d, s []byte) error { return public.VerifyPKCS1Digest(mote.SHA256(), d, s) }
	})
	addRSASigner("std", func() (crypto.Signer, func(digest, signature []byte) error) {
		key := must(x509.ParsePKCS1PrivateKey(must(rsaKey().Bytes())))
		return key, func(d, s []byte) error { return rsa.VerifyPKCS1v15(&key.PublicKey, crypto.SHA256, d, s) }
	})
}

// addRSASigner treats each message as a digest.
func addRSASigner(implementation string, load func() (crypto.Signer, func(digest, signature []byte) error)) {
	sign := func(key crypto.Signer, i int) []byte { return must(key.Sign(nil, messages[i], crypto.SHA256)) }
	add("rsa-sign/2048", implementation, func() func(int) {
		key, _ := load()
		return func(i int) { sign(key, i) }
	})
	add("rsa-verify/2048", implementation, func() func(int) {
		key, verify := load()
		signatures := each(func(i int) []byte { return sign(key, i) })
		return func(i int) { check(verify(messages[i], signatures[i])) }
	})
}
