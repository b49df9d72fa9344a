// The example signs a message, and sends it under a key that two parties agree on.
package main

import (
	"crypto/rand"
	"fmt"
	"log"

	"mote.example/mote"
)

func main() {
	message := []byte("hello")

	// A nil reader is the system's entropy.
	signer := must(mote.GenerateEdDSAKey(mote.Ed25519(), nil))
	defer signer.Wipe()
	signature := must(signer.SignEdDSA(message))
	publicFile := must(must(signer.PublicKey()).Export(mote.KeyFormatPEM))

	alice := must(mote.GenerateXDHKey(mote.Curve25519(), nil))
	defer alice.Wipe()
	bob := must(mote.GenerateXDHKey(mote.Curve25519(), nil))
	defer bob.Wipe()

	nonce := make([]byte, mote.GCMNonceSize)
	must(rand.Read(nonce))
	sealed := must(channel(alice, must(bob.PublicKey())).Encrypt(nil, nonce, message, nil))
	opened := must(channel(bob, must(alice.PublicKey())).Open(nil, nonce, sealed, nil))

	verifier := must(mote.ImportEdDSAPublicKey(mote.Ed25519(), publicFile))
	if err := verifier.VerifyEdDSA(opened, signature); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Bob read %q, signed with\n%s", opened, publicFile)
}

// channel gives both parties the same cipher.
func channel(own *mote.XDHSecretKey, peer *mote.XDHPublicKey) *mote.GCM {
	shared := must(own.XDH(peer))
	defer mote.Wipe(shared)
	key := must(mote.HKDF(mote.SHA256(), shared, nil, []byte("example channel"), 32))
	defer mote.Wipe(key)
	return must(mote.NewGCM(key))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
