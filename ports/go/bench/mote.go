package main

import "mote.example/mote"

func addMote() {
	for _, curve := range mote.Curves() {
		if _, err := mote.GenerateXDHKey(curve, random); err == nil {
			addXDH(curve)
		} else if scheme, err := mote.EdDSASchemeOf(curve); err == nil {
			addEdDSA(scheme)
		} else {
			addPlain(curve)
		}
	}

	key, iv := randomBytes(32), randomBytes(mote.AESBlockSize)
	addSizes("sha256", "mote", func(b []byte) { must(mote.SHA256().Digest(b)) })
	addSizes("sha512", "mote", func(b []byte) { must(mote.SHA512().Digest(b)) })
	addSizes("hmac-sha256", "mote", func(b []byte) { must(mote.HMACTag(mote.SHA256(), key, b)) })
	addAEAD("aes-128-gcm", "mote", must(mote.NewGCM(key[:16])))
	addAEAD("aes-256-gcm", "mote", must(mote.NewGCM(key)))
	aes := must(mote.NewAESKey(key[:16]))
	addSizes("aes-128-ctr", "mote", func(b []byte) { must(aes.Encrypt(b[:0], mote.AESCTR, iv, b)) })
	addSizes("aes-128-cbc", "mote", func(b []byte) { must(aes.Encrypt(b[:0], mote.AESCBC, iv, b)) })
}

func addXDH(curve mote.Curve) {
	type (
		secret = *mote.XDHSecretKey
		public = *mote.XDHPublicKey
	)
	generate := func() (secret, error) { return mote.GenerateXDHKey(curve, random) }
	keys := newKeyring(curve.String(), "mote", generate, secret.PublicKey)
	keys.add("xdh", func(s secret, p public, _ []byte) { must(s.XDH(p)) })
	keys.add("xdh-public", func(s secret, _ public, _ []byte) { must(s.PublicKey()) })
}

func addEdDSA(scheme mote.EdDSAScheme) {
	type secret = *mote.EdDSASecretKey
	generate := func() (secret, error) { return mote.GenerateEdDSAKey(scheme, random) }
	newKeyring(scheme.Curve().String(), "mote", generate, secret.PublicKey).addSignatures("eddsa",
		func(s secret, message []byte) []byte { return must(s.SignEdDSA(message)) },
		func(p *mote.EdDSAPublicKey, message, signature []byte) { check(p.VerifyEdDSA(message, signature)) })
}

func addPlain(curve mote.Curve) {
	type (
		secret = *mote.ECSecretKey
		public = *mote.ECPublicKey
	)
	generate := func() (secret, error) { return mote.GenerateECKey(curve, random) }
	keys := newKeyring(curve.String(), "mote", generate, secret.PublicKey)
	keys.add("public", func(s secret, _ public, _ []byte) { must(s.PublicKey()) })
	keys.addReader("validate",
		func(_ secret, p public, _ []byte) []byte { return must(p.Bytes()) },
		func(_ secret, _ public, _, encoded []byte) { must(mote.NewECPublicKey(curve, encoded)) })
	keys.add("ecdh", func(s secret, p public, _ []byte) { must(s.ECDH(p)) })
	if curve.Form() == mote.FormMontgomery {
		return
	}

	hash := mote.SHA256()
	keys.addSignatures("ecdsa",
		func(s secret, message []byte) []byte { return must(s.SignECDSA(hash, message)) },
		func(p public, message, signature []byte) { check(p.VerifyECDSA(hash, message, signature)) })
	ecies := mote.NewECIES(hash)
	encrypt := func(_ secret, p public, message []byte) []byte { return must(ecies.Encrypt(p, message, random)) }
	keys.add("ecies-encrypt", func(s secret, p public, message []byte) { encrypt(s, p, message) })
	keys.addReader("ecies-decrypt", encrypt,
		func(s secret, _ public, _, ciphertext []byte) { must(ecies.Decrypt(s, ciphertext)) })
}
