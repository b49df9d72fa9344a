package mote

import (
	"mote.example/mote/internal/generated"
	"mote.example/mote/internal/primitive"
)

// HMACTag computes a message's tag, to RFC 2104. The key has any length.
func HMACTag(h Hash, key, message []byte) ([]byte, error) {
	tag := make([]byte, h.Size())
	return result(tag, generated.HMAC(tag, h.core, key, message))
}

// VerifyHMAC returns nil only if the tag is the message's whole tag. It compares in constant time.
func VerifyHMAC(h Hash, key, message, tag []byte) error {
	return check(generated.HMACVerify(h.core, key, message, tag))
}

// HMAC authenticates a message in chunks. It is a [hash.Hash].
type HMAC struct {
	box[hmacState]
}

type hmacState struct {
	current, start generated.HMACContext
}

// NewHMAC starts an empty message. The key has any length.
func NewHMAC(h Hash, key []byte) (*HMAC, error) {
	if h.core == nil {
		return nil, ErrInvalidParameter
	}
	mac := &HMAC{newSecret[hmacState]()}
	generated.HMACStart(&mac.core.start, h.core, key)
	mac.Reset()
	return mac, nil
}

// Write takes the next chunk. It fails only after [HMAC.Wipe].
func (m *HMAC) Write(chunk []byte) (int, error) {
	if m.Size() == 0 {
		return 0, ErrInvalidState
	}
	generated.HMACUpdate(&m.core.current, chunk)
	return len(chunk), nil
}

// Tag returns the tag of the chunks so far. More may follow.
func (m *HMAC) Tag() ([]byte, error) {
	context := unbox(m).current
	tag := make([]byte, m.Size())
	return result(tag, generated.HMACFinish(tag, &context))
}

// Verify returns nil only if the tag is the whole tag of the chunks so far.
func (m *HMAC) Verify(tag []byte) error {
	context := unbox(m).current
	return check(generated.HMACFinishVerify(&context, tag))
}

// Sum appends the tag to dst, or nothing where [HMAC.Tag] would fail. Check a received tag with
// [HMAC.Verify].
func (m *HMAC) Sum(dst []byte) []byte {
	return appendAndWipe(dst, m.Tag)
}

// Reset starts a new message with the same key.
func (m *HMAC) Reset() {
	state := unbox(m)
	state.current = state.start
}

// Size returns the length of the tag.
func (m *HMAC) Size() int {
	return Hash{unbox(m).start.Inner.Hash}.Size()
}

// BlockSize returns that of the hash.
func (m *HMAC) BlockSize() int {
	return Hash{unbox(m).start.Inner.Hash}.BlockSize()
}

// Wipe erases the key and the message.
func (m *HMAC) Wipe() {
	primitive.Wipe(unbox(m))
}
