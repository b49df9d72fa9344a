//! Key derivation. Each call fills the whole of `key`. A salt or info may be empty.

use crate::Result;
use crate::generated as raw;
use crate::hash::{Digest, Hash};

/// HKDF, to RFC 5869. The key is at most 255 digests long.
pub fn hkdf(
    key: &mut [u8],
    hash: &'static Hash,
    secret: &[u8],
    salt: &[u8],
    info: &[u8],
) -> Result<()> {
    raw::hkdf(key, Some(hash), secret, salt, info)
}

/// HKDF's first step, which gives a pseudorandom key.
pub fn hkdf_extract(hash: &'static Hash, secret: &[u8], salt: &[u8]) -> Digest {
    Digest::exact(hash.size(), |prk| raw::hkdf_extract(prk, Some(hash), secret, salt))
}

/// HKDF's second step, from a pseudorandom key that is at least as long as a digest.
pub fn hkdf_expand(key: &mut [u8], hash: &'static Hash, prk: &[u8], info: &[u8]) -> Result<()> {
    raw::hkdf_expand(key, Some(hash), prk, info)
}

/// KDF2, which is the function of ANSI X9.63.
pub fn kdf2(key: &mut [u8], hash: &'static Hash, secret: &[u8], info: &[u8]) -> Result<()> {
    raw::kdf2(key, Some(hash), secret, info)
}

/// PBKDF2 with HMAC, to RFC 8018, for a key from a password. Takes at least one iteration.
pub fn pbkdf2(
    key: &mut [u8],
    hash: &'static Hash,
    password: &[u8],
    salt: &[u8],
    iterations: u32,
) -> Result<()> {
    raw::pbkdf2(key, Some(hash), password, salt, iterations)
}
