//! HMAC, to RFC 2104. A key has any length.

use crate::Result;
use crate::error::set_up;
use crate::generated as raw;
use crate::hash::{Digest, Hash};
use crate::secret::Secret;

/// Computes a message's tag.
pub fn tag(hash: &'static Hash, key: &[u8], message: &[u8]) -> Digest {
    Digest::exact(hash.size(), |tag| raw::hmac(tag, Some(hash), key, message))
}

/// Succeeds only if `tag` is the message's whole tag. Compares in constant time.
pub fn verify(hash: &'static Hash, key: &[u8], message: &[u8], tag: &[u8]) -> Result<()> {
    raw::hmac_verify(Some(hash), key, message, tag)
}

/// The HMAC of a message that arrives in chunks. Cloning a new one saves setting up its key again.
#[derive(Clone, Debug)]
pub struct Hmac(Secret<raw::HmacContext>);

impl Hmac {
    /// Starts a message.
    pub fn new(hash: &'static Hash, key: &[u8]) -> Self {
        Self(Secret::new(|context| raw::hmac_start(context, Some(hash), key)))
    }

    /// Takes the next chunk.
    pub fn update(&mut self, chunk: &[u8]) {
        raw::hmac_update(&mut self.0, chunk);
    }

    /// The tag of all the chunks.
    pub fn finish(mut self) -> Digest {
        Digest::exact(set_up(self.0.inner.hash).size(), |tag| raw::hmac_finish(tag, &mut self.0))
    }

    /// Checks the tag of all the chunks, as [`verify`] does.
    pub fn verify(mut self, tag: &[u8]) -> Result<()> {
        raw::hmac_finish_verify(&mut self.0, tag)
    }
}
