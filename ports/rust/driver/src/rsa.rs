//! RSA and its key files.

use mote::rsa::{ANY_SALT_SIZE, PublicKey, SecretKey};

use crate::keyfile::{FORMATS, IS_SECRET};
use crate::request::{Operation, Outcome, Request};

pub const OPERATIONS: &[Operation] = &[
    ("rsa-generate", generate),
    ("rsa-public", public),
    ("rsa-sign", sign),
    ("rsa-verify", verify),
    ("rsa-sign-pss", sign_pss),
    ("rsa-verify-pss", verify_pss),
    ("rsa-encrypt", encrypt),
    ("rsa-decrypt", decrypt),
    ("rsa-export", export),
    ("rsa-import", import),
];

const PKCS1: &[(&str, ())] = &[("pkcs1", ())];

fn secret_key(r: &mut Request) -> Outcome<SecretKey> {
    Ok(SecretKey::from_pkcs1_der(&r.bytes()?)?)
}

fn public_key(r: &mut Request) -> Outcome<PublicKey> {
    Ok(PublicKey::from_pkcs1_der(&r.bytes()?)?)
}

fn generate(r: &mut Request) -> Outcome {
    let key = SecretKey::generate_with(r.number()?, &mut r.random()?)?;
    r.give(&key.to_pkcs1_der())
}

fn public(r: &mut Request) -> Outcome {
    let key = secret_key(r)?.public_key();
    r.give(&key.to_pkcs1_der())
}

fn sign(r: &mut Request) -> Outcome {
    r.choice(PKCS1)?;
    let hash = r.hash()?;
    let signature = secret_key(r)?.sign_pkcs1(hash, &r.bytes()?)?;
    r.give(&signature)
}

fn verify(r: &mut Request) -> Outcome {
    r.choice(PKCS1)?;
    let hash = r.hash()?;
    Ok(public_key(r)?.verify_pkcs1(hash, &r.bytes()?, &r.bytes()?)?)
}

fn sign_pss(r: &mut Request) -> Outcome {
    let hash = r.hash()?;
    let signature = secret_key(r)?.sign_pss_with(hash, &r.bytes()?, &mut r.random()?)?;
    r.give(&signature)
}

fn verify_pss(r: &mut Request) -> Outcome {
    let (hash, key, message, signature) = (r.hash()?, public_key(r)?, r.bytes()?, r.bytes()?);
    let salt_size = if r.has_argument() { r.number()? } else { ANY_SALT_SIZE };
    Ok(key.verify_pss(hash, salt_size, &message, &signature)?)
}

fn encrypt(r: &mut Request) -> Outcome {
    let (hash, key) = (r.hash()?, public_key(r)?);
    let ciphertext = key.encrypt_with(hash, &r.bytes()?, &r.bytes()?, &mut r.random()?)?;
    r.give(&ciphertext)
}

fn decrypt(r: &mut Request) -> Outcome {
    let hash = r.hash()?;
    let message = secret_key(r)?.decrypt(hash, &r.bytes()?, &r.bytes()?)?;
    r.give(&message)
}

fn export(r: &mut Request) -> Outcome {
    let file = match (r.choice(IS_SECRET)?, r.choice(FORMATS)?) {
        (true, format) => secret_key(r)?.export(format),
        (false, format) => public_key(r)?.export(format),
    };
    r.give(&file?)
}

fn import(r: &mut Request) -> Outcome {
    match (r.choice(IS_SECRET)?, r.bytes()?) {
        (true, file) => r.give(&SecretKey::import(&file)?.to_pkcs1_der()),
        (false, file) => r.give(&PublicKey::import(&file)?.to_pkcs1_der()),
    }
}
