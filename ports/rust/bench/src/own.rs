//! Mote's operations, on every curve of the build.

use mote::aes::{Aes, Mode};
use mote::curve::{Curve, Form};
use mote::ecies::Ecies;
use mote::eddsa::Scheme;
use mote::gcm::{self, Gcm};
use mote::hash::{SHA256, SHA512};
use mote::{ec, eddsa, hmac, rsa, xdh};

use crate::suite::{INPUTS, MOTE, SIZES, Suite, each, inputs, random};

fn add_xdh(suite: &mut Suite, curve: &'static Curve) {
    let mut random = random();
    if xdh::SecretKey::generate_with(curve, &mut random).is_err() {
        return;
    }
    let keys = each(|_| xdh::SecretKey::generate_with(curve, &mut random).unwrap());
    let peers = each(|i| keys[(i + 1) % INPUTS].public_key());
    suite.add("xdh", curve, MOTE, |i| keys[i].agree(&peers[i]).unwrap());
    suite.add("xdh-public", curve, MOTE, |i| keys[i].public_key());
}

fn add_eddsa(suite: &mut Suite, scheme: &'static Scheme) {
    let (mut random, messages, curve) = (random(), inputs(), scheme.curve());
    let keys = each(|_| eddsa::SecretKey::generate_with(scheme, &mut random).unwrap());
    let signed = each(|i| (keys[i].public_key(), keys[i].sign(&messages[i])));
    suite.add("eddsa-sign", curve, MOTE, move |i| keys[i].sign(&messages[i]));
    suite.add("eddsa-verify", curve, MOTE, move |i| {
        signed[i].0.verify(&messages[i], &signed[i].1).unwrap();
    });
}

fn add_plain(suite: &mut Suite, curve: &'static Curve) {
    let (mut random, messages) = (random(), inputs());
    let keys = each(|_| ec::SecretKey::generate_with(curve, &mut random).unwrap());
    let public = each(|i| keys[i].public_key());
    let encoded = each(|i| public[i].to_bytes());
    suite.add("public", curve, MOTE, |i| keys[i].public_key());
    suite.add("validate", curve, MOTE, move |i| {
        ec::PublicKey::from_bytes(curve, &encoded[i]).unwrap()
    });
    suite.add("ecdh", curve, MOTE, |i| keys[i].agree(&public[(i + 1) % INPUTS]).unwrap());
    if curve.form() == Form::Montgomery {
        return;
    }

    let sign = move |i: usize| keys[i].sign(&SHA256, &messages[i]).unwrap();
    let signatures = each(sign);
    suite.add("ecdsa-sign", curve, MOTE, sign);
    suite.add("ecdsa-verify", curve, MOTE, move |i| {
        public[i].verify(&SHA256, &messages[i], &signatures[i]).unwrap();
    });

    let ecies = Ecies::new(&SHA256);
    let mut encrypt = move |i: usize| {
        let mut ciphertext = vec![0; ecies.ciphertext_size(curve, 32).unwrap()];
        ecies.encrypt_with(&mut ciphertext, &public[i], &messages[i], &mut random).unwrap();
        ciphertext
    };
    let ciphertexts = each(&mut encrypt);
    suite.add("ecies-encrypt", curve, MOTE, encrypt);
    suite.add("ecies-decrypt", curve, MOTE, move |i| {
        ecies.decrypt(&mut [0; 32], &keys[i], &ciphertexts[i]).unwrap().len()
    });
}

fn add_rsa(suite: &mut Suite) {
    let (key, digests) = (rsa::SecretKey::generate_with(2048, &mut random()).unwrap(), inputs());
    let public = key.public_key();
    let sign = move |i: usize| key.sign_pkcs1_digest(&SHA256, &digests[i]).unwrap();
    let signatures = each(&sign);
    suite.add("rsa-sign", 2048, MOTE, sign);
    suite.add("rsa-verify", 2048, MOTE, move |i| {
        public.verify_pkcs1_digest(&SHA256, &digests[i], &signatures[i]).unwrap();
    });
}

fn add_symmetric(suite: &mut Suite, label: &str, size: usize) {
    let message: &[u8] = vec![1; size].leak();
    suite.add("sha256", label, MOTE, |_| SHA256.digest(message));
    suite.add("sha512", label, MOTE, |_| SHA512.digest(message));
    suite.add("hmac-sha256", label, MOTE, |_| hmac::tag(&SHA256, &[2; 32], message));
    for (name, key) in [("aes-128-gcm", &[2; 16][..]), ("aes-256-gcm", &[2; 32])] {
        let (gcm, mut buffer) = (Gcm::new(key).unwrap(), vec![0; size + gcm::TAG_SIZE]);
        suite.add(name, label, MOTE, move |_| {
            gcm.seal_in_place(&mut buffer, &[3; 12], b"").unwrap()
        });
    }
    for (name, mode) in [("aes-128-ctr", Mode::Ctr), ("aes-128-cbc", Mode::Cbc)] {
        let (aes, mut output) = (Aes::new(&[2; 16]).unwrap(), vec![0; size]);
        suite.add(name, label, MOTE, move |_| {
            aes.encrypt(&mut output, mode, &[3; 16], message).unwrap();
        });
    }
}

pub fn add(suite: &mut Suite) {
    for curve in Curve::all() {
        add_xdh(suite, curve);
        if let Some(scheme) = Scheme::of(curve) {
            add_eddsa(suite, scheme);
        }
        add_plain(suite, curve);
    }
    add_rsa(suite);
    for (label, size) in SIZES {
        add_symmetric(suite, label, size);
    }
}
