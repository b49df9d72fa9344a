package mote

import (
	"mote.example/mote/internal/generated"
	"mote.example/mote/internal/primitive"
)

// AESBlockSize is the length of a block, and so of an IV.
const AESBlockSize = generated.AESBlockSize

// AESKey is an expanded key. Its modes neither pad nor authenticate: prefer [GCM].
type AESKey struct {
	box[generated.AESKey]
}

// NewAESKey expands a key of 16, 24 or 32 bytes.
func NewAESKey(bytes []byte) (*AESKey, error) {
	key := &AESKey{newSecret[generated.AESKey]()}
	return result(key, generated.AESKeyExpand(key.core, bytes))
}

// Encrypt appends the encryption of a whole message, which has the same length.
func (k *AESKey) Encrypt(dst []byte, mode AESMode, iv, input []byte) ([]byte, error) {
	whole, output := extend(dst, len(input))
	return result(whole, generated.AESEncrypt(output, unbox(k), generated.AESMode(mode), iv, input))
}

// Decrypt appends the decryption of a whole message, which has the same length.
func (k *AESKey) Decrypt(dst []byte, mode AESMode, iv, input []byte) ([]byte, error) {
	whole, output := extend(dst, len(input))
	return result(whole, generated.AESDecrypt(output, unbox(k), generated.AESMode(mode), iv, input))
}

// StartEncrypt starts to encrypt a message in chunks.
func (k *AESKey) StartEncrypt(mode AESMode, iv []byte) (*AESStream, error) {
	s := &AESStream{newSecret[generated.AESContext]()}
	return result(s, generated.AESStartEncrypt(s.core, unbox(k), generated.AESMode(mode), iv))
}

// StartDecrypt starts to decrypt a message in chunks.
func (k *AESKey) StartDecrypt(mode AESMode, iv []byte) (*AESStream, error) {
	s := &AESStream{newSecret[generated.AESContext]()}
	return result(s, generated.AESStartDecrypt(s.core, unbox(k), generated.AESMode(mode), iv))
}

// Wipe erases the key.
func (k *AESKey) Wipe() {
	primitive.Wipe(unbox(k))
}

// AESStream is an encryption or decryption in progress, with its own copy of the key.
type AESStream struct {
	box[generated.AESContext]
}

// Update takes a chunk of any length. ECB and CBC append the blocks that it completes, and keep
// the rest. The other modes append as many bytes as they take.
func (s *AESStream) Update(dst, chunk []byte) ([]byte, error) {
	// The spare capacity is tried first, so that a call in place stays in place.
	written := 0
	status := generated.AESUpdate(dst[len(dst):cap(dst)], &written, unbox(s), chunk)
	if status == generated.ErrorBufferTooSmall {
		whole, output := extend(dst, len(chunk)+AESBlockSize-1)
		dst, status = whole[:len(dst)], generated.AESUpdate(output, &written, s.core, chunk)
	}
	return result(dst[:len(dst)+written], status)
}

// Finish wipes the stream. It gives [ErrWrongLength] if ECB or CBC was left with part of a block.
func (s *AESStream) Finish() error {
	return check(generated.AESFinish(unbox(s)))
}
