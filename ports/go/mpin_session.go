package mote

import "mote.example/mote/internal/generated"

// The lengths of a session's values.
const (
	MPinTagSize            = generated.MPinTagSize
	MPinKeySize            = generated.MPinKeySize
	MPinUnconfirmedKeySize = generated.MPinUnconfirmedKeySize
)

// MPinSession is one side's result of M-Pin Full.
type MPinSession struct {
	box[guarded[generated.MPinSession]]
}

func newMPinSession() *MPinSession {
	return &MPinSession{newSecret[guarded[generated.MPinSession]]()}
}

// Tag returns what shows the other side that this side has the keys.
func (s *MPinSession) Tag() ([]byte, error) {
	session, unlock := unbox(s).lock()
	defer unlock()
	tag := make([]byte, MPinTagSize)
	return result(tag, generated.MPinSessionTag(tag, session))
}

// Confirm checks the other side's tag, and only then returns a key for each direction. A wrong tag
// wipes the session.
func (s *MPinSession) Confirm(peerTag []byte) (sending, receiving []byte, err error) {
	session, unlock := unbox(s).lock()
	defer unlock()
	sending, receiving = make([]byte, MPinKeySize), make([]byte, MPinKeySize)
	if err := check(generated.MPinSessionConfirm(sending, receiving, session, peerTag)); err != nil {
		return nil, nil, err
	}
	return sending, receiving, nil
}

// UnconfirmedKey returns Apache Milagro's key, for a peer that sends no tag. Nothing shows that the
// peer has it.
func (s *MPinSession) UnconfirmedKey() ([]byte, error) {
	session, unlock := unbox(s).lock()
	defer unlock()
	key := make([]byte, MPinUnconfirmedKeySize)
	return result(key, generated.MPinSessionUnconfirmedKey(key, session))
}

// Wipe erases the session.
func (s *MPinSession) Wipe() {
	unbox(s).wipe()
}
