package mote

import (
	"fmt"
	"runtime"
	"slices"
	"sync"

	"mote.example/mote/internal/generated"
	"mote.example/mote/internal/primitive"
)

// Wipe sets bytes to zero, in a way that the compiler does not remove.
func Wipe(secret []byte) {
	primitive.WipeBytes(secret)
}

// Equal compares two byte strings, in a time that depends only on their lengths.
func Equal(a, b []byte) bool {
	return generated.Equal(a, b)
}

// box holds a key or context by pointer, so that copying its owner does not copy a secret.
type box[T any] struct {
	core *T
}

// Format keeps the contents out of all that package fmt prints.
func (box[T]) Format(state fmt.State, _ rune) {
	fmt.Fprint(state, "(opaque)")
}

func newBox[T any]() box[T] {
	return box[T]{new(T)}
}

// newSecret makes a box that the collector wipes if its owner does not.
func newSecret[T any]() box[T] {
	secret := newBox[T]()
	runtime.SetFinalizer(secret.core, primitive.Wipe[T])
	return secret
}

func copySecret[T any](original *T) box[T] {
	secret := newSecret[T]()
	*secret.core = *original
	return secret
}

// unbox treats a nil or zero owner as a wiped one, which every generated call refuses.
func unbox[T any, Owner ~struct{ box[T] }](owner *Owner) *T {
	if owner != nil {
		if core := struct{ box[T] }(*owner).core; core != nil {
			return core
		}
	}
	return new(T)
}

// guarded is state that changes, and that goroutines may share.
type guarded[T any] struct {
	mutex sync.Mutex
	state T
}

func (g *guarded[T]) lock() (state *T, unlock func()) {
	g.mutex.Lock()
	return &g.state, g.mutex.Unlock
}

func (g *guarded[T]) wipe() {
	state, unlock := g.lock()
	defer unlock()
	primitive.Wipe(state)
}

// extend returns dst with size more bytes, and those bytes alone.
func extend(dst []byte, size int) (whole, added []byte) {
	whole = slices.Grow(dst, size)[:len(dst)+size]
	return whole, whole[len(dst):]
}

// upTo runs a call that writes at most capacity bytes and says how many.
func upTo(capacity int, write func(output []byte, written *int) generated.Status) ([]byte, error) {
	output, written := make([]byte, capacity), 0
	status := write(output, &written)
	return result(output[:written], status)
}
