package mote

import "mote.example/mote/internal/generated"

// The lengths of BLS12-381's points in ZCash's compressed encoding, which most libraries use.
const (
	ZcashG1Size = generated.ZcashG1Size
	ZcashG2Size = generated.ZcashG2Size
)

// NewZcashG1Vartime reads a public point, and checks that it is in G1 and is not infinity.
func NewZcashG1Vartime(bytes []byte) (*Point, error) {
	point := &Point{newBox[generated.Point]()}
	return result(point, generated.ZcashG1DecodeVartime(point.core, bytes))
}

// ZcashBytes returns a point of BLS12-381 in [ZcashG1Size] bytes.
func (p *Point) ZcashBytes() ([]byte, error) {
	bytes := make([]byte, ZcashG1Size)
	return result(bytes, generated.ZcashG1Encode(bytes, unbox(p)))
}

// NewZcashG2Vartime reads a public point, and checks that it is in G2 and is not infinity.
func NewZcashG2Vartime(bytes []byte) (*G2, error) {
	point := &G2{newBox[generated.G2]()}
	return result(point, generated.ZcashG2DecodeVartime(point.core, bytes))
}

// ZcashBytes returns a point of BLS12-381 in [ZcashG2Size] bytes.
func (q *G2) ZcashBytes() ([]byte, error) {
	bytes := make([]byte, ZcashG2Size)
	return result(bytes, generated.ZcashG2Encode(bytes, unbox(q)))
}
