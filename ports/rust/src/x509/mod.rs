//! X.509 certificates (RFC 5280): reading them without copying, and validating chains.
//!
//! **Revocation is not checked.** A *bundle* is DER certificates, one after another. Certificates
//! are public, so nothing here runs in constant time.
//!
//! ```
//! use mote::x509::{self, Certificate, Clock, Policy};
//! use mote::{curve::P256, ec};
//!
//! fn server_key(roots_pem: &[u8], leaf: &[u8], others: &[u8], now: u64) -> mote::Result<ec::PublicKey> {
//!     let mut buffer = vec![0; roots_pem.len()];
//!     let roots = x509::import_bundle(&mut buffer, roots_pem)?;
//!     Policy::new(roots, Clock::At(now)).verify_host("device.example", leaf, others)?;
//!     ec::PublicKey::import(&P256, Certificate::parse(leaf)?.public_key().as_bytes())
//! }
//! ```

mod certificate;
mod chain;
mod field;
mod usage;

use crate::Result;
use crate::generated as raw;
use crate::secret::output;

pub use certificate::*;
pub use chain::*;
pub use field::*;
pub use usage::*;

/// Makes a bundle of the certificates in a DER or PEM file of at most 4 MiB, in a buffer that need
/// be no longer than the file. Other PEM blocks and text are passed over.
pub fn import_bundle<'a>(buffer: &'a mut [u8], file: &[u8]) -> Result<&'a [u8]> {
    let size = output(|written| raw::x509_bundle_import(buffer, written, file))?;
    Ok(&buffer[..size])
}

/// The DER of each certificate in a bundle. A damaged remainder comes as one last item, which
/// [`Certificate::parse`] refuses.
pub fn split_bundle(bundle: &[u8]) -> impl Iterator<Item = &[u8]> {
    field::walk(|next| raw::x509_next_certificate(next, bundle))
        .map(|next| Field::new(bundle, next).as_bytes())
}
