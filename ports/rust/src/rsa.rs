//! RSA (RFC 8017): PSS and PKCS #1 v1.5 signatures, and OAEP encryption.
//!
//! PSS and OAEP use their one hash for MGF1 too. [`keyfile`](crate::keyfile) has the keys' files.

use core::fmt;

use crate::error::infallible;
use crate::generated as raw;
use crate::hash::Hash;
use crate::random::Random;
#[cfg(feature = "getrandom")]
use crate::random::SystemRandom;
use crate::secret::{Secret, output};
use crate::{Bytes, Result};

pub use raw::{
    RSA_ANY_SALT_SIZE as ANY_SALT_SIZE, RSA_MAX_BITS as MAX_BITS,
    RSA_MAX_PUBLIC_DER_SIZE as MAX_PUBLIC_DER_SIZE, RSA_MAX_SECRET_DER_SIZE as MAX_SECRET_DER_SIZE,
    RSA_MAX_SIZE as MAX_SIZE, RSA_MIN_BITS as MIN_BITS,
};

/// A signature or a ciphertext, which is as long as the modulus, or a decrypted message.
pub type Block = Bytes<MAX_SIZE>;

/// A secret key with two primes.
#[derive(Clone, Debug)]
pub struct SecretKey(pub(crate) Secret<raw::RsaSecretKey>);

impl SecretKey {
    /// As [`Self::generate_with`], from the system's generator.
    #[cfg(feature = "getrandom")]
    pub fn generate(bits: usize) -> Result<Self> {
        Self::generate_with(bits, &mut SystemRandom)
    }

    /// Draws a new key as FIPS 186-5 does, with the exponent 65537. `bits` is a multiple of 32, from
    /// [`MIN_BITS`] to [`MAX_BITS`].
    pub fn generate_with(bits: usize, random: &mut dyn Random) -> Result<Self> {
        Secret::try_new(|key| raw::rsa_generate(key, bits, random)).map(Self)
    }

    /// Reads an `RSAPrivateKey`, and checks that its numbers belong together.
    pub fn from_pkcs1_der(der: &[u8]) -> Result<Self> {
        Secret::try_new(|key| raw::rsa_secret_key_decode(key, der)).map(Self)
    }

    /// The key as an `RSAPrivateKey`.
    pub fn to_pkcs1_der(&self) -> Bytes<MAX_SECRET_DER_SIZE> {
        infallible(Bytes::up_to(|der, written| raw::rsa_secret_key_encode(der, written, &self.0)))
    }

    /// The length of the modulus in bytes.
    pub fn size(&self) -> usize {
        raw::rsa_secret_key_size(&self.0)
    }

    /// A copy of the public key.
    pub fn public_key(&self) -> PublicKey {
        PublicKey(infallible(output(|key| raw::rsa_public_key_of(key, &self.0))))
    }

    /// Signs a message with PKCS #1 v1.5.
    pub fn sign_pkcs1(&self, hash: &'static Hash, message: &[u8]) -> Result<Block> {
        Block::try_exact(self.size(), |signature| {
            raw::rsa_pkcs1_sign(signature, &self.0, Some(hash), message)
        })
    }

    /// Signs the digest that `hash` gave for a message, with PKCS #1 v1.5.
    pub fn sign_pkcs1_digest(&self, hash: &'static Hash, digest: &[u8]) -> Result<Block> {
        Block::try_exact(self.size(), |signature| {
            raw::rsa_pkcs1_sign_digest(signature, &self.0, Some(hash), digest)
        })
    }

    /// As [`Self::sign_pss_with`], with a salt from the system's generator.
    #[cfg(feature = "getrandom")]
    pub fn sign_pss(&self, hash: &'static Hash, message: &[u8]) -> Result<Block> {
        self.sign_pss_with(hash, message, &mut SystemRandom)
    }

    /// Signs a message with PSS, and a random salt as long as the digest.
    pub fn sign_pss_with(
        &self,
        hash: &'static Hash,
        message: &[u8],
        random: &mut dyn Random,
    ) -> Result<Block> {
        Block::try_exact(self.size(), |signature| {
            raw::rsa_pss_sign(signature, &self.0, Some(hash), message, random)
        })
    }

    /// As [`Self::sign_pss_digest_with`], with a salt from the system's generator.
    #[cfg(feature = "getrandom")]
    pub fn sign_pss_digest(&self, hash: &'static Hash, digest: &[u8]) -> Result<Block> {
        self.sign_pss_digest_with(hash, digest, &mut SystemRandom)
    }

    /// Signs the digest that `hash` gave for a message, with PSS.
    pub fn sign_pss_digest_with(
        &self,
        hash: &'static Hash,
        digest: &[u8],
        random: &mut dyn Random,
    ) -> Result<Block> {
        Block::try_exact(self.size(), |signature| {
            raw::rsa_pss_sign_digest(signature, &self.0, Some(hash), digest, random)
        })
    }

    /// Decrypts with OAEP. Every bad ciphertext gives the same error.
    pub fn decrypt(&self, hash: &'static Hash, label: &[u8], ciphertext: &[u8]) -> Result<Block> {
        Block::up_to(|message, written| {
            raw::rsa_oaep_decrypt(message, written, &self.0, Some(hash), label, ciphertext)
        })
    }
}

/// A public key. Its exponent is odd, at least 3, and below 2^256.
#[derive(Clone)]
pub struct PublicKey(pub(crate) raw::RsaPublicKey);

impl PublicKey {
    /// Reads an `RSAPublicKey`.
    pub fn from_pkcs1_der(der: &[u8]) -> Result<Self> {
        output(|key| raw::rsa_public_key_decode(key, der)).map(Self)
    }

    /// The key as an `RSAPublicKey`.
    pub fn to_pkcs1_der(&self) -> Bytes<MAX_PUBLIC_DER_SIZE> {
        infallible(Bytes::up_to(|der, written| raw::rsa_public_key_encode(der, written, &self.0)))
    }

    /// The length of the modulus in bits.
    pub fn bits(&self) -> usize {
        raw::rsa_bits(&self.0)
    }

    /// The length of the modulus in bytes.
    pub fn size(&self) -> usize {
        raw::rsa_size(&self.0)
    }

    /// Succeeds only if the PKCS #1 v1.5 signature is valid.
    pub fn verify_pkcs1(
        &self,
        hash: &'static Hash,
        message: &[u8],
        signature: &[u8],
    ) -> Result<()> {
        raw::rsa_pkcs1_verify(&self.0, Some(hash), message, signature)
    }

    /// Verifies a PKCS #1 v1.5 signature against the digest that `hash` gave for the message.
    pub fn verify_pkcs1_digest(
        &self,
        hash: &'static Hash,
        digest: &[u8],
        signature: &[u8],
    ) -> Result<()> {
        raw::rsa_pkcs1_verify_digest(&self.0, Some(hash), digest, signature)
    }

    /// Succeeds only if the PSS signature is valid and its salt has `salt_size` bytes. That is
    /// usually [`Hash::size`], and may be [`ANY_SALT_SIZE`].
    pub fn verify_pss(
        &self,
        hash: &'static Hash,
        salt_size: usize,
        message: &[u8],
        signature: &[u8],
    ) -> Result<()> {
        raw::rsa_pss_verify(&self.0, Some(hash), salt_size, message, signature)
    }

    /// Verifies a PSS signature against the digest that `hash` gave for the message.
    pub fn verify_pss_digest(
        &self,
        hash: &'static Hash,
        salt_size: usize,
        digest: &[u8],
        signature: &[u8],
    ) -> Result<()> {
        raw::rsa_pss_verify_digest(&self.0, Some(hash), salt_size, digest, signature)
    }

    /// The length of the longest message that OAEP takes.
    pub fn max_message_size(&self, hash: &'static Hash) -> usize {
        raw::rsa_oaep_max_message_size(&self.0, Some(hash))
    }

    /// As [`Self::encrypt_with`], with a seed from the system's generator.
    #[cfg(feature = "getrandom")]
    pub fn encrypt(&self, hash: &'static Hash, label: &[u8], message: &[u8]) -> Result<Block> {
        self.encrypt_with(hash, label, message, &mut SystemRandom)
    }

    /// Encrypts with OAEP. The label may be empty.
    pub fn encrypt_with(
        &self,
        hash: &'static Hash,
        label: &[u8],
        message: &[u8],
        random: &mut dyn Random,
    ) -> Result<Block> {
        Block::try_exact(self.size(), |ciphertext| {
            raw::rsa_oaep_encrypt(ciphertext, &self.0, Some(hash), label, message, random)
        })
    }
}

impl PartialEq for PublicKey {
    fn eq(&self, other: &Self) -> bool {
        self.to_pkcs1_der() == other.to_pkcs1_der()
    }
}

impl Eq for PublicKey {}

impl fmt::Debug for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PublicKey(rsa{}, {:x})", self.bits(), self.to_pkcs1_der())
    }
}
