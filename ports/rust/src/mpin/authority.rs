//! What authorities issue, and the sums of their parts.

use super::{Identity, Value, point};
use crate::generated as raw;
use crate::pairing::{MAX_G2_SIZE, Pairing};
use crate::random::Random;
use crate::{Error, Result};

/// As [`generate_share_with`], from the system's generator.
#[cfg(feature = "getrandom")]
pub fn generate_share(pairing: &'static Pairing) -> Result<Value> {
    generate_share_with(pairing, &mut crate::random::SystemRandom)
}

/// Draws an authority's share of the master secret.
pub fn generate_share_with(pairing: &'static Pairing, random: &mut dyn Random) -> Result<Value> {
    Value::try_exact(pairing.curve().field_size(), |share| {
        raw::mpin_generate_share(share, Some(pairing), random)
    })
}

/// Issues an authority's part of the server secret.
pub fn issue_server_secret(pairing: &'static Pairing, share: &[u8]) -> Result<Value> {
    Value::try_exact(pairing.g2_size(), |part| {
        raw::mpin_issue_server_secret(part, Some(pairing), share)
    })
}

/// Issues an authority's part of a client's secret.
pub fn issue_client_secret(identity: &Identity, share: &[u8]) -> Result<Value> {
    point(identity.curve(), |part| raw::mpin_issue_client_secret(part, &identity.0, share))
}

/// Issues an authority's part of a client's permit, for a [`date`](super::date) from 1 to 65,535.
pub fn issue_permit(identity: &Identity, date: u32, share: &[u8]) -> Result<Value> {
    point(identity.curve(), |part| raw::mpin_issue_permit(part, &identity.0, date, share))
}

/// Adds two authorities' parts of a server secret, a client secret or a permit.
pub fn combine(pairing: &'static Pairing, part: &[u8], other: &[u8]) -> Result<Value> {
    if part.len() > MAX_G2_SIZE {
        return Err(Error::InvalidPoint);
    }
    Value::try_exact(part.len(), |sum| {
        sum.copy_from_slice(part);
        raw::mpin_combine(sum, Some(pairing), other)
    })
}
