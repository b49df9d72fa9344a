//! The calls of RSA that the conformance driver does not make.
#![cfg(feature = "getrandom")]

use mote::hash::SHA256;
use mote::keyfile::{self, Family, Format};
use mote::random::Drbg;
use mote::rsa::{PublicKey, SecretKey};
use mote::{Error, Result};

#[test]
fn a_new_key_signs_digests_and_decrypts() -> Result<()> {
    let key = SecretKey::generate_with(2048, &mut Drbg::new(&SHA256, &[7; 32], b"")?)?;
    assert_eq!(format!("{key:?}"), "SecretKey(..)");
    let file = key.public_key().export(Format::Pem)?;
    let (info, public_key) = (keyfile::identify(&file)?, PublicKey::import(&file)?);
    assert_eq!((info.family, info.curve, public_key.bits()), (Family::Rsa, None, 2048));
    assert_eq!(public_key, key.public_key());

    let digest = SHA256.digest(b"a");
    let signature = key.sign_pkcs1_digest(&SHA256, &digest)?;
    assert_eq!(signature, key.sign_pkcs1(&SHA256, b"a")?);
    public_key.verify_pkcs1_digest(&SHA256, &digest, &signature)?;
    assert_eq!(key.sign_pkcs1_digest(&SHA256, &digest[1..]), Err(Error::WrongLength));

    let salted = [key.sign_pss(&SHA256, b"a")?, key.sign_pss_digest(&SHA256, &digest)?];
    assert_ne!(salted[0], salted[1]);
    public_key.verify_pss_digest(&SHA256, 32, &digest, &salted[0])?;
    public_key.verify_pss(&SHA256, 32, b"a", &salted[1])?;
    assert!(public_key.verify_pss(&SHA256, usize::MAX, b"a", &salted[1]).is_err());

    let longest = vec![1; public_key.max_message_size(&SHA256)];
    assert_eq!(key.decrypt(&SHA256, b"", &public_key.encrypt(&SHA256, b"", &longest)?)?, longest);
    assert_eq!(public_key.encrypt(&SHA256, b"", &[1; 191]), Err(Error::TooLong));
    Ok(())
}

#[test]
fn a_size_past_the_limits_is_refused() {
    for bits in [0, 1024, 8224, usize::MAX - 31] {
        assert_eq!(SecretKey::generate(bits).err(), Some(Error::UnsupportedKeySize));
    }
}
