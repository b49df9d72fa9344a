//! AES, and the modes of NIST SP 800-38A. They neither pad nor authenticate: prefer
//! [`gcm`](crate::gcm).

use crate::Result;
use crate::generated as raw;
use crate::secret::{Secret, output};

pub use raw::{AES_BLOCK_SIZE as BLOCK_SIZE, AesMode as Mode};

/// An expanded key, for any number of messages.
#[derive(Clone, Debug)]
pub struct Aes(pub(crate) Secret<raw::AesKey>);

impl Aes {
    /// Expands a key of 16, 24 or 32 bytes.
    pub fn new(key: &[u8]) -> Result<Self> {
        Secret::try_new(|expanded| raw::aes_key_expand(expanded, key)).map(Self)
    }

    /// Encrypts a whole message into an output of the same length.
    pub fn encrypt(&self, output: &mut [u8], mode: Mode, iv: &[u8], input: &[u8]) -> Result<()> {
        raw::aes_encrypt(output, &self.0, mode, iv, input)
    }

    /// Decrypts a whole message into an output of the same length.
    pub fn decrypt(&self, output: &mut [u8], mode: Mode, iv: &[u8], input: &[u8]) -> Result<()> {
        raw::aes_decrypt(output, &self.0, mode, iv, input)
    }

    /// Starts to encrypt a message in chunks.
    pub fn start_encrypt(&self, mode: Mode, iv: &[u8]) -> Result<Stream> {
        Secret::try_new(|context| raw::aes_start_encrypt(context, &self.0, mode, iv)).map(Stream)
    }

    /// Starts to decrypt a message in chunks.
    pub fn start_decrypt(&self, mode: Mode, iv: &[u8]) -> Result<Stream> {
        Secret::try_new(|context| raw::aes_start_decrypt(context, &self.0, mode, iv)).map(Stream)
    }
}

/// An encryption or decryption in progress, with its own copy of the key.
#[derive(Debug)]
pub struct Stream(Secret<raw::AesContext>);

impl Stream {
    /// Takes a chunk of any length, and returns how much it wrote. ECB and CBC write the blocks that
    /// the chunk completes, at most 15 bytes more than its length. The other modes write its length.
    pub fn update(&mut self, text: &mut [u8], chunk: &[u8]) -> Result<usize> {
        output(|written| raw::aes_update(text, written, &mut self.0, chunk))
    }

    /// Fails if ECB or CBC was left with part of a block.
    pub fn finish(mut self) -> Result<()> {
        raw::aes_finish(&mut self.0)
    }
}
