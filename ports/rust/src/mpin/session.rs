//! The keys of M-Pin Full.

use crate::generated as raw;
use crate::secret::Secret;
use crate::{Bytes, Result};

pub use raw::{
    MPIN_KEY_SIZE as KEY_SIZE, MPIN_TAG_SIZE as TAG_SIZE,
    MPIN_UNCONFIRMED_KEY_SIZE as UNCONFIRMED_KEY_SIZE,
};

/// One side's result of M-Pin Full.
#[derive(Debug)]
pub struct Session(pub(super) Secret<raw::MpinSession>);

/// A key for each direction. One side's sending key is the other's receiving key.
#[derive(Clone, Debug)]
pub struct SessionKeys {
    /// The key for what this side sends.
    pub sending: Bytes<KEY_SIZE>,
    /// The key for what this side receives.
    pub receiving: Bytes<KEY_SIZE>,
}

impl Session {
    /// The tag to send, which shows the other side that this side has the keys.
    pub fn tag(&self) -> Bytes<TAG_SIZE> {
        Bytes::exact(TAG_SIZE, |tag| raw::mpin_session_tag(tag, &self.0))
    }

    /// Checks the other side's tag, and only then gives the keys.
    pub fn confirm(mut self, peer_tag: &[u8]) -> Result<SessionKeys> {
        let mut receiving = Secret::<[u8; KEY_SIZE]>::default();
        let sending = Bytes::try_exact(KEY_SIZE, |sending| {
            raw::mpin_session_confirm(sending, &mut *receiving, &mut self.0, peer_tag)
        })?;
        Ok(SessionKeys { sending, receiving: Bytes::whole(receiving) })
    }

    /// Apache Milagro's key, for a peer that sends no tag. Nothing shows that the peer has it.
    pub fn unconfirmed_key(&self) -> Bytes<UNCONFIRMED_KEY_SIZE> {
        Bytes::exact(UNCONFIRMED_KEY_SIZE, |key| raw::mpin_session_unconfirmed_key(key, &self.0))
    }
}
