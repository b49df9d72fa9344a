//! MIRACL Core, the dalek crates and RustCrypto.

use std::array::from_fn;

use aes_gcm::{AeadInOut, Aes128Gcm, KeyInit};
use miracl_core::rand::{RAND, RAND_impl};
use p256::ecdsa::signature::{Signer, Verifier};
use sha2::Digest;

use crate::suite::{INPUTS, SIZES, Suite, inputs};

fn miracl_random() -> RAND_impl {
    let mut random = RAND_impl::new();
    random.seed(32, &[1; 32]);
    random
}

/// MIRACL has a module for each curve, with the same functions in each. It gives the key pairs.
macro_rules! add_miracl_agreement {
    ($suite:ident, $operation:literal, $curve:literal, $module:ident) => {{
        use miracl_core::$module::ecdh;
        let mut random = miracl_random();
        let pairs: [_; INPUTS] = from_fn(|_| {
            let (mut secret, mut public) = ([0; ecdh::EGS], [0; 2 * ecdh::EFS + 1]);
            assert_eq!(ecdh::key_pair_generate(Some(&mut random), &mut secret, &mut public), 0);
            (secret, public)
        });
        $suite.add($operation, $curve, "miracl", move |i| {
            let (mut shared, peer) = ([0; ecdh::EFS], &pairs[(i + 1) % INPUTS].1);
            assert_eq!(ecdh::ecpsvdp_dh(&pairs[i].0, peer, &mut shared, 0), 0);
            shared
        });
        pairs
    }};
}

fn add_miracl(suite: &mut Suite) {
    use miracl_core::nist256::ecdh;
    add_miracl_agreement!(suite, "xdh", "curve25519", c25519);
    add_miracl_agreement!(suite, "xdh", "curve448", x448);
    add_miracl_agreement!(suite, "ecdh", "p384", nist384);
    add_miracl_agreement!(suite, "ecdh", "brainpoolp256t1", brainpool);
    let pairs = add_miracl_agreement!(suite, "ecdh", "p256", nist256);
    let (mut random, messages) = (miracl_random(), inputs());
    let mut sign = move |i: usize| {
        let (mut r, mut s) = ([0; 32], [0; 32]);
        assert_eq!(ecdh::ecpsp_dsa(32, &mut random, &pairs[i].0, &messages[i], &mut r, &mut s), 0);
        (r, s)
    };
    let signatures: [_; INPUTS] = from_fn(&mut sign);
    suite.add("ecdsa-sign", "p256", "miracl", sign);
    suite.add("ecdsa-verify", "p256", "miracl", move |i| {
        let (r, s) = &signatures[i];
        assert_eq!(ecdh::ecpvp_dsa(32, &pairs[i].1, &messages[i], r, s), 0);
    });
}

/// Adds `family-sign` and `family-verify`, for keys that have RustCrypto's traits.
fn add_signatures<S: 'static, K: Signer<S> + 'static, V: Verifier<S> + 'static>(
    suite: &mut Suite,
    [family, curve, implementation]: [&'static str; 3],
    keys: [K; INPUTS],
    public_key: fn(&K) -> V,
) {
    let messages = inputs();
    let signed: [_; INPUTS] = from_fn(|i| (public_key(&keys[i]), keys[i].sign(&messages[i])));
    suite
        .add(&format!("{family}-sign"), curve, implementation, move |i| keys[i].sign(&messages[i]));
    suite.add(&format!("{family}-verify"), curve, implementation, move |i| {
        signed[i].0.verify(&messages[i], &signed[i].1).unwrap();
    });
}

fn add_dalek(suite: &mut Suite) {
    use ed25519_dalek::SigningKey;
    let keys = inputs().map(x25519_dalek::StaticSecret::from);
    let peers = keys.each_ref().map(x25519_dalek::PublicKey::from);
    suite.add("xdh", "curve25519", "dalek", move |i| {
        keys[i].diffie_hellman(&peers[(i + 1) % INPUTS])
    });
    let keys = inputs().map(SigningKey::from);
    add_signatures(suite, ["eddsa", "ed25519", "dalek"], keys, SigningKey::verifying_key);
}

fn add_rust_crypto(suite: &mut Suite) {
    use p256::ecdsa::{Signature, SigningKey};
    let keys = inputs().map(|bytes| p256::SecretKey::from_slice(&bytes).unwrap());
    let peers = keys.each_ref().map(p256::SecretKey::public_key);
    let signing = keys.each_ref().map(SigningKey::from);
    suite.add("ecdh", "p256", "rustcrypto", move |i| {
        p256::ecdh::diffie_hellman(keys[i].to_nonzero_scalar(), peers[(i + 1) % INPUTS].as_affine())
    });
    let names = ["ecdsa", "p256", "rustcrypto"];
    add_signatures::<Signature, _, _>(suite, names, signing, |key| *key.verifying_key());

    for (label, size) in SIZES {
        let message: &[u8] = vec![1; size].leak();
        suite.add("sha256", label, "rustcrypto", move |_| sha2::Sha256::digest(message));
        suite.add("sha512", label, "rustcrypto", move |_| sha2::Sha512::digest(message));
        let (gcm, mut buffer) = (Aes128Gcm::new(&[2; 16].into()), vec![0; size]);
        suite.add("aes-128-gcm", label, "rustcrypto", move |_| {
            gcm.encrypt_inout_detached(&[3; 12].into(), b"", buffer.as_mut_slice().into()).unwrap()
        });
    }
}

pub fn add(suite: &mut Suite) {
    add_miracl(suite);
    add_dalek(suite);
    add_rust_crypto(suite);
}
