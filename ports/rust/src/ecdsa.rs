//! ECDSA with the deterministic nonces of RFC 6979, on Weierstrass and Edwards curves.
//!
//! [`SecretKey::sign`] and [`PublicKey::verify`] use raw signatures: r and then s, each as long as a
//! scalar. This module converts them to and from DER.

use crate::curve::Curve;
use crate::ec::{PublicKey, SecretKey};
use crate::generated as raw;
use crate::hash::Hash;
use crate::{Bytes, Result};

pub use raw::{ECDSA_MAX_DER_SIZE as MAX_DER_SIZE, ECDSA_MAX_SIZE as MAX_SIZE};

/// A raw signature.
pub type Signature = Bytes<MAX_SIZE>;

/// The length of a raw signature.
pub fn signature_size(curve: &'static Curve) -> usize {
    raw::ecdsa_signature_size(Some(curve))
}

/// Converts a raw signature to DER, as OpenSSL and X.509 have it.
pub fn to_der(signature: &[u8]) -> Result<Bytes<MAX_DER_SIZE>> {
    Bytes::up_to(|der, written| raw::ecdsa_signature_to_der(der, written, signature))
}

/// Converts a strict DER signature to a raw one.
pub fn from_der(curve: &'static Curve, der: &[u8]) -> Result<Signature> {
    Bytes::try_exact(signature_size(curve), |bytes| raw::ecdsa_signature_from_der(bytes, der))
}

impl SecretKey {
    /// Signs a message with ECDSA.
    pub fn sign(&self, hash: &'static Hash, message: &[u8]) -> Result<Signature> {
        Bytes::try_exact(signature_size(self.curve()), |signature| {
            raw::ecdsa_sign(signature, &self.0, Some(hash), message)
        })
    }

    /// Signs the digest that `hash` gave for a message.
    pub fn sign_digest(&self, hash: &'static Hash, digest: &[u8]) -> Result<Signature> {
        Bytes::try_exact(signature_size(self.curve()), |signature| {
            raw::ecdsa_sign_digest(signature, &self.0, Some(hash), digest)
        })
    }
}

impl PublicKey {
    /// Succeeds only if the raw ECDSA signature is valid. A high s is valid.
    pub fn verify(&self, hash: &'static Hash, message: &[u8], signature: &[u8]) -> Result<()> {
        raw::ecdsa_verify(&self.0, Some(hash), message, signature)
    }

    /// Verifies against a digest of 20 to 64 bytes, which the caller computed from the message.
    pub fn verify_digest(&self, digest: &[u8], signature: &[u8]) -> Result<()> {
        raw::ecdsa_verify_digest(&self.0, digest, signature)
    }
}
