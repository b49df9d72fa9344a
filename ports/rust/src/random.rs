//! Sources of secret random bytes: the system's, a seeded generator, or your own [`Random`].

use crate::Result;
use crate::generated as raw;
use crate::hash::Hash;
use crate::primitive::wipe_bytes;
use crate::secret::Secret;

pub use raw::{DRBG_MIN_ENTROPY_SIZE, Random};

/// The operating system's generator. It is safe across `fork`.
#[cfg(feature = "getrandom")]
#[derive(Clone, Copy, Debug, Default)]
pub struct SystemRandom;

#[cfg(feature = "getrandom")]
impl Random for SystemRandom {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<()> {
        getrandom::fill(bytes).map_err(|_| crate::Error::EntropyFailed)
    }
}

/// HMAC-DRBG, to NIST SP 800-90A: a generator for devices, seeded by the caller.
///
/// It cannot be cloned, since a copy would repeat its output. `fork` makes such a copy, so reseed
/// it in the child.
#[derive(Debug)]
pub struct Drbg(Secret<raw::Drbg>);

impl Drbg {
    /// The most that one call of [`Self::generate`] gives.
    pub const MAX_REQUEST_SIZE: usize = 1 << 16;

    /// Seeds a generator with at least [`DRBG_MIN_ENTROPY_SIZE`] secret random bytes. The
    /// personalization may be empty or public.
    pub fn new(hash: &'static Hash, entropy: &[u8], personalization: &[u8]) -> Result<Self> {
        Secret::try_new(|drbg| raw::drbg_seed(drbg, Some(hash), entropy, personalization)).map(Self)
    }

    /// Mixes in fresh entropy, and additional input that may be empty.
    pub fn reseed(&mut self, entropy: &[u8], additional: &[u8]) -> Result<()> {
        raw::drbg_reseed(&mut self.0, entropy, additional)
    }

    /// One request of the standard. After 2^48 of them the generator must be reseeded.
    pub fn generate(&mut self, bytes: &mut [u8]) -> Result<()> {
        raw::drbg_generate(bytes, &mut self.0)
    }
}

impl Random for Drbg {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<()> {
        let result = bytes.chunks_mut(Self::MAX_REQUEST_SIZE).try_for_each(|x| self.generate(x));
        result.inspect_err(|_| wipe_bytes(bytes))
    }
}
