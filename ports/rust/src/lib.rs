#![cfg_attr(feature = "getrandom", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "getrandom"), doc = "Small, constant-time cryptography.")]
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

#[cfg(feature = "std")]
extern crate std;

pub mod aes;
pub mod bls;
pub mod curve;
pub mod ec;
pub mod ecdsa;
pub mod ecies;
pub mod eddsa;
pub mod gcm;
pub mod group;
pub mod hash;
pub mod hash_to_curve;
pub mod hmac;
pub mod kdf;
pub mod keyfile;
pub mod mpin;
pub mod pairing;
pub mod random;
pub mod rsa;
pub mod x509;
pub mod xdh;
pub mod zcash;

mod bytes;
#[cfg(feature = "std")]
mod clock;
mod error;
mod generated;
mod primitive;
mod secret;

pub use bytes::Bytes;
#[cfg(feature = "std")]
pub use clock::now;
pub use error::{Error, Result};
pub use generated::equal;
