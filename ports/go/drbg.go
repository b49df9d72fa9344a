package mote

import "mote.example/mote/internal/generated"

const (
	// DRBGMinEntropySize is the fewest secret random bytes that seed or reseed a generator.
	DRBGMinEntropySize = generated.DRBGMinEntropySize
	// DRBGMaxRequestSize is the most bytes that [DRBG.Generate] gives at once.
	DRBGMaxRequestSize = 1 << 16
)

// DRBG is HMAC-DRBG, to NIST SP 800-90A. It is an [io.Reader] that goroutines may share.
type DRBG struct {
	box[guarded[generated.DRBG]]
}

// NewDRBG seeds a generator. The personalization may be empty or public: it is the standard's
// nonce and then its personalization string.
func NewDRBG(h Hash, entropy, personalization []byte) (*DRBG, error) {
	drbg := &DRBG{newSecret[guarded[generated.DRBG]]()}
	return result(drbg, generated.DRBGSeed(&drbg.core.state, h.core, entropy, personalization))
}

// Reseed mixes in fresh entropy, and additional input that may be empty.
func (d *DRBG) Reseed(entropy, additional []byte) error {
	generator, unlock := unbox(d).lock()
	defer unlock()
	return check(generated.DRBGReseed(generator, entropy, additional))
}

// Generate fills bytes with one request of the standard. After 2^48 requests it needs a reseed.
func (d *DRBG) Generate(bytes []byte) error {
	generator, unlock := unbox(d).lock()
	defer unlock()
	return check(generated.DRBGGenerate(bytes, generator))
}

// Read fills bytes of any length, with as many requests as that takes.
func (d *DRBG) Read(bytes []byte) (int, error) {
	for done := 0; ; {
		size := min(len(bytes)-done, DRBGMaxRequestSize)
		if err := d.Generate(bytes[done : done+size]); err != nil {
			return done, err
		}
		if done += size; done == len(bytes) {
			return done, nil
		}
	}
}

// Wipe erases the generator, which then gives [ErrUnseeded].
func (d *DRBG) Wipe() {
	unbox(d).wipe()
}
