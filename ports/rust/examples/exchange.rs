//! Alice and Bob agree on a key, and Alice sends Bob a signed and encrypted message.

use mote::curve::CURVE25519;
use mote::eddsa::ED25519;
use mote::gcm::{self, Gcm};
use mote::hash::SHA256;
use mote::keyfile::Format;
use mote::random::{Random, SystemRandom};
use mote::{eddsa, kdf, xdh};

fn cipher(own: &xdh::SecretKey, peer: &xdh::PublicKey) -> mote::Result<Gcm> {
    let mut key = zeroize::Zeroizing::new([0; 32]);
    kdf::hkdf(&mut *key, &SHA256, &own.agree(peer)?, b"", b"mote example")?;
    Gcm::new(&*key)
}

fn main() -> mote::Result<()> {
    let alice = xdh::SecretKey::generate(&CURVE25519)?;
    let bob = xdh::SecretKey::generate(&CURVE25519)?;
    let identity = eddsa::SecretKey::generate(&ED25519)?;
    let pem = identity.public_key().export(Format::Pem)?;
    print!("{}", String::from_utf8_lossy(&pem));

    let message = b"Meet at noon.";
    let mut nonce = [0; gcm::NONCE_SIZE];
    SystemRandom.fill(&mut nonce)?;
    let mut sealed = vec![0; message.len() + gcm::TAG_SIZE];
    cipher(&alice, &bob.public_key())?.seal(&mut sealed, &nonce, b"", message)?;
    let signature = identity.sign(&sealed);

    eddsa::PublicKey::import(&ED25519, &pem)?.verify(&sealed, &signature)?;
    let opened = cipher(&bob, &alice.public_key())?.open_in_place(&mut sealed, &nonce, b"")?;
    println!("Bob reads: {}", String::from_utf8_lossy(opened));
    Ok(())
}
