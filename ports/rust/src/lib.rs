#![cfg_attr(feature = "getrandom", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "getrandom"), doc = "Small, constant-time cryptography.")]
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

pub mod aes;
pub mod curve;
pub mod ec;
pub mod ecdsa;
pub mod ecies;
pub mod eddsa;
pub mod gcm;
pub mod group;
pub mod hash;
pub mod hmac;
pub mod kdf;
pub mod keyfile;
pub mod random;
pub mod xdh;

mod bytes;
mod error;
mod generated;
mod primitive;
mod secret;

pub use bytes::Bytes;
pub use error::{Error, Result};
pub use generated::equal;
