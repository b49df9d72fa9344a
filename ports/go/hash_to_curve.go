package mote

import "mote.example/mote/internal/generated"

// HashToP256 is RFC 9380's suite P256_XMD:SHA-256_SSWU_RO_, in constant time. The tag separates
// one protocol's hashes from another's, and is not empty.
func HashToP256(tag, message []byte) (*Point, error) {
	point := &Point{newSecret[generated.Point]()}
	return result(point, generated.HashToP256(point.core, tag, message))
}

// HashToBLS12_381G1 is as [HashToP256], for the suite BLS12381G1_XMD:SHA-256_SSWU_RO_.
func HashToBLS12_381G1(tag, message []byte) (*Point, error) {
	point := &Point{newSecret[generated.Point]()}
	return result(point, generated.HashToBLS12_381G1(point.core, tag, message))
}

// HashToBLS12_381G2 is as [HashToP256], for the suite BLS12381G2_XMD:SHA-256_SSWU_RO_.
func HashToBLS12_381G2(tag, message []byte) (*G2, error) {
	point := &G2{newSecret[generated.G2]()}
	return result(point, generated.HashToBLS12_381G2(point.core, tag, message))
}
