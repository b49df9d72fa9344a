package mote_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"mote.example/mote"
	"mote.example/mote/internal/generated"
)

func TestGoroutinesShareKeys(t *testing.T) {
	ec, xdh, eddsa, gcm := ecKey(1), xdhKey(1), eddsaKey(1), must(mote.NewGCM(filler(16)))
	work := func(i int) []byte {
		input := message[:i+1]
		return slices.Concat(
			must(ec.SignECDSA(mote.SHA256(), input)), must(eddsa.SignEdDSA(input)),
			must(xdh.XDH(must(xdhKey(int64(i)).PublicKey()))), gcm.Seal(nil, input, message, nil))
	}
	drbg := must(mote.NewDRBG(mote.SHA256(), filler(32), nil))
	var drawn sync.Map
	var group sync.WaitGroup
	for i := range 8 {
		want := work(i)
		group.Add(1)
		go func() {
			defer group.Done()
			for range 50 {
				wantBytes(t, work(i), want)
				var block [16]byte
				must(drbg.Read(block[:]))
				if _, isRepeat := drawn.LoadOrStore(block, i); isRepeat {
					t.Error("the generator repeated itself")
				}
			}
		}()
	}
	group.Wait()
}

func TestArithmeticDoesNotAllocate(t *testing.T) {
	for index := 0; generated.CurveAt(index) != nil; index++ {
		curve := generated.CurveAt(index)
		point, scalar := new(generated.Point), new(generated.Scalar)
		generated.ScalarReduce(scalar, curve, message)
		// The mean is rounded down, so a workspace that the pool dropped does not count.
		count := testing.AllocsPerRun(20, func() {
			statuses := [...]generated.Status{
				generated.ScalarInvert(scalar),
				generated.PointMultiplyGenerator(point, scalar),
				generated.PointMultiply(point, scalar),
			}
			if statuses != [3]generated.Status{} {
				t.Fatal(statuses)
			}
		})
		if count > 0 {
			t.Errorf("%s allocates %v times", generated.CurveName(curve), count)
		}
	}
}

func TestProgramLinksOnlyWhatItNames(t *testing.T) {
	program := filepath.Join(t.TempDir(), "example")
	if output, err := exec.Command("go", "build", "-ldflags=-w", "-o", program, "./example").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	file := must(os.ReadFile(program))
	generator := func(curve mote.Curve) string { return string(must(curve.Generator().Bytes())[1:]) }
	linked := map[string]bool{
		"curve25519Field": true, generator(mote.CurveEd25519()): true,
		"p256Field": false, generator(mote.CurveP256()): false,
		"bn254Field": false, "bls12_381Field": false, "largeMultiply": false,
	}
	for part, want := range linked {
		if bytes.Contains(file, []byte(part)) != want {
			t.Errorf("whether %q is linked is not %v", part, want)
		}
	}
}
