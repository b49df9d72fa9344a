//! Hashing to curves, by RFC 9380's random-oracle suites with SHA-256, in constant time.
//!
//! The tag separates one protocol's hashes from another's, and is not empty.

use crate::Result;
use crate::generated as raw;
use crate::group::Point;
use crate::pairing::G2;
use crate::secret::Secret;

/// The suite `P256_XMD:SHA-256_SSWU_RO_`.
pub fn p256(tag: &[u8], message: &[u8]) -> Result<Point> {
    Secret::try_new(|point| raw::hash_to_p256(point, tag, message)).map(Point)
}

/// The suite `BLS12381G1_XMD:SHA-256_SSWU_RO_`.
pub fn bls12_381_g1(tag: &[u8], message: &[u8]) -> Result<Point> {
    Secret::try_new(|point| raw::hash_to_bls12_381_g1(point, tag, message)).map(Point)
}

/// The suite `BLS12381G2_XMD:SHA-256_SSWU_RO_`.
pub fn bls12_381_g2(tag: &[u8], message: &[u8]) -> Result<G2> {
    Secret::try_new(|point| raw::hash_to_bls12_381_g2(point, tag, message)).map(G2)
}
