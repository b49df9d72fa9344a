package mote

import (
	"mote.example/mote/internal/generated"
	"mote.example/mote/internal/primitive"
)

// EdDSASigner signs a message that is too long to hold: write all of it, rewind, write it again,
// and finish.
type EdDSASigner struct {
	box[generated.EdDSASigner]
}

// StartSign starts to sign a message in chunks.
func (k *EdDSASecretKey) StartSign() (*EdDSASigner, error) {
	signer := &EdDSASigner{newSecret[generated.EdDSASigner]()}
	return result(signer, generated.EdDSASignStart(signer.core, unbox(k)))
}

// Write takes the next chunk of the message, in either pass.
func (s *EdDSASigner) Write(chunk []byte) (int, error) {
	if unbox(s).Key.Scheme == nil {
		return 0, ErrInvalidState
	}
	generated.EdDSASignUpdate(s.core, chunk)
	return len(chunk), nil
}

// Rewind ends the first pass and starts the second.
func (s *EdDSASigner) Rewind() error {
	return check(generated.EdDSASignRewind(unbox(s)))
}

// Finish returns the signature and wipes the signer. If the two passes differed it gives
// [ErrMessageChanged], since such a signature would reveal the key.
func (s *EdDSASigner) Finish() ([]byte, error) {
	signature := make([]byte, EdDSAScheme{unbox(s).Key.Scheme}.SignatureSize())
	return result(signature, generated.EdDSASignFinish(signature, unbox(s)))
}

// Wipe abandons the message, and erases the signer's copy of the key.
func (s *EdDSASigner) Wipe() {
	primitive.Wipe(unbox(s))
}

// EdDSAVerifier verifies a message that arrives in chunks.
type EdDSAVerifier struct {
	box[generated.EdDSAVerifier]
}

// StartVerify starts to verify a message in chunks.
func (k *EdDSAPublicKey) StartVerify(signature []byte) (*EdDSAVerifier, error) {
	verifier := &EdDSAVerifier{newBox[generated.EdDSAVerifier]()}
	return result(verifier, generated.EdDSAVerifyStart(verifier.core, unbox(k), signature))
}

// Write takes the next chunk of the message.
func (v *EdDSAVerifier) Write(chunk []byte) (int, error) {
	if unbox(v).Key.Scheme == nil {
		return 0, ErrInvalidState
	}
	generated.EdDSAVerifyUpdate(v.core, chunk)
	return len(chunk), nil
}

// Finish returns nil only if the signature is valid for all the chunks.
func (v *EdDSAVerifier) Finish() error {
	return check(generated.EdDSAVerifyFinish(unbox(v)))
}
