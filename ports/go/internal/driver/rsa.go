package main

import (
	"maps"

	"mote.example/mote"
)

func init() {
	maps.Copy(operations, map[string]func(*request){
		"rsa-generate":   func(r *request) { r.giveEncoded(mote.GenerateRSAKey(r.number(), r.random())) },
		"rsa-public":     func(r *request) { r.giveEncoded(r.rsaSecretKey().PublicKey()) },
		"rsa-sign":       pkcs1(func(r *request, h mote.Hash) { r.give(r.rsaSecretKey().SignPKCS1(h, r.bytes())) }),
		"rsa-verify":     pkcs1(func(r *request, h mote.Hash) { check(r.rsaPublicKey().VerifyPKCS1(h, r.bytes(), r.bytes())) }),
		"rsa-sign-pss":   onHash(func(r *request, h mote.Hash) { r.give(r.rsaSecretKey().SignPSS(h, r.bytes(), r.random())) }),
		"rsa-verify-pss": onHash(rsaVerifyPSS),
		"rsa-encrypt":    onHash(rsaEncrypt),
		"rsa-decrypt":    onHash(func(r *request, h mote.Hash) { r.give(r.rsaSecretKey().DecryptOAEP(h, r.bytes(), r.bytes())) }),
		"rsa-export":     rsaExport,
		"rsa-import":     rsaImport,
	})
}

func onHash(operation func(*request, mote.Hash)) func(*request) {
	return func(r *request) { operation(r, r.hash()) }
}

func pkcs1(operation func(*request, mote.Hash)) func(*request) {
	paddings := map[string]func(*request){"pkcs1": onHash(operation)}
	return func(r *request) { choose(r, paddings)(r) }
}

func (r *request) rsaSecretKey() *mote.RSASecretKey {
	return must(mote.NewRSASecretKey(r.bytes()))
}

func (r *request) rsaPublicKey() *mote.RSAPublicKey {
	return must(mote.NewRSAPublicKey(r.bytes()))
}

func rsaVerifyPSS(r *request, h mote.Hash) {
	key, message, signature, saltSize := r.rsaPublicKey(), r.bytes(), r.bytes(), mote.RSAAnySaltSize
	if r.hasMore() {
		saltSize = r.number()
	}
	check(key.VerifyPSS(h, saltSize, message, signature))
}

func rsaEncrypt(r *request, h mote.Hash) {
	r.give(r.rsaPublicKey().EncryptOAEP(h, r.bytes(), r.bytes(), r.random()))
}

func rsaExport(r *request) {
	if isSecret, format := choose(r, secrecies), choose(r, formats); isSecret {
		r.give(r.rsaSecretKey().Export(format))
	} else {
		r.give(r.rsaPublicKey().Export(format))
	}
}

func rsaImport(r *request) {
	if choose(r, secrecies) {
		r.giveEncoded(mote.ImportRSASecretKey(r.bytes()))
	} else {
		r.giveEncoded(mote.ImportRSAPublicKey(r.bytes()))
	}
}
