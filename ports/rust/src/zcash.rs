//! ZCash's compressed encoding of the points of BLS12-381, which most other libraries use.

use crate::generated as raw;
use crate::group::Point;
use crate::pairing::G2;
use crate::secret::Secret;
use crate::{Bytes, Result};

pub use raw::{ZCASH_G1_SIZE as G1_SIZE, ZCASH_G2_SIZE as G2_SIZE};

/// Compresses a point of G1.
pub fn encode_g1(point: &Point) -> Result<Bytes<G1_SIZE>> {
    Bytes::try_exact(G1_SIZE, |bytes| raw::zcash_g1_encode(bytes, &point.0))
}

/// Reads a public point, and checks that it is in G1 and is not infinity.
pub fn decode_g1_vartime(bytes: &[u8]) -> Result<Point> {
    Secret::try_new(|point| raw::zcash_g1_decode_vartime(point, bytes)).map(Point)
}

/// Compresses a point of G2.
pub fn encode_g2(point: &G2) -> Result<Bytes<G2_SIZE>> {
    Bytes::try_exact(G2_SIZE, |bytes| raw::zcash_g2_encode(bytes, &point.0))
}

/// Reads a public point, and checks that it is in G2 and is not infinity.
pub fn decode_g2_vartime(bytes: &[u8]) -> Result<G2> {
    Secret::try_new(|point| raw::zcash_g2_decode_vartime(point, bytes)).map(G2)
}
