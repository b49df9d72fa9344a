//! MIRACL Core, the dalek crates, arkworks and RustCrypto.

use std::array::from_fn;

use aes_gcm::{AeadInOut, Aes128Gcm, KeyInit};
use miracl_core::rand::{RAND, RAND_impl};
use p256::ecdsa::signature::{Signer, Verifier};
use sha2::Digest;

use crate::suite::{INPUTS, SIZES, Suite, each, inputs, random};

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

macro_rules! add_miracl_pairing {
    ($suite:ident, $curve:literal, $module:ident) => {{
        use miracl_core::$module::{big::BIG, ecp::ECP, ecp2::ECP2, pair};
        let pairs = each(|i| {
            let k = BIG::new_int(i as isize + 2);
            let (mut p, mut q) = (ECP::generator().mul(&k), ECP2::generator().mul(&k));
            p.affine();
            q.affine();
            (p, q)
        });
        $suite
            .add("pairing", $curve, "miracl", |i| pair::fexp(&pair::ate(&pairs[i].1, &pairs[i].0)));
    }};
}

/// MIRACL has no one-pass login, so a fixed challenge stands for its hash.
macro_rules! add_miracl_mpin {
    ($suite:ident, $curve:literal, $module:ident) => {{
        use miracl_core::$module::mpin::{self, EFS, EGS};
        const POINT: usize = 2 * EFS + 1;
        let (mut random, names) = (miracl_random(), inputs());
        let identify = move |i: usize| {
            let mut point = [0; POINT];
            mpin::encode_to_curve(b"bench", &names[i], &mut point);
            point
        };
        let (mut share, mut y, mut secret) = ([0; EGS], [0; EGS], [0; 4 * EFS + 1]);
        mpin::random_generate(&mut random, &mut share);
        mpin::random_generate(&mut random, &mut y);
        mpin::get_server_secret(&share, &mut secret);
        let tokens = each(|i| {
            let mut token = [0; POINT];
            mpin::get_client_secret(&mut share, &identify(i), &mut token);
            mpin::extract_pin(&identify(i), 1234, &mut token);
            token
        });
        let mut prove = move |i: usize| {
            let (mut x, mut u, mut v) = ([0; EGS], [0; POINT], [0; POINT]);
            let random = Some(&mut random);
            mpin::client_1(&identify(i), random, &mut x, 1234, &tokens[i], &mut v, &mut u);
            mpin::client_2(&x, &y, &mut v);
            (u, v)
        };
        let proofs = each(&mut prove);
        $suite.add("mpin-client", $curve, "miracl", prove);
        $suite.add("mpin-server", $curve, "miracl", move |i| {
            assert_eq!(mpin::server(&identify(i), &y, &secret, &proofs[i].0, &proofs[i].1), 0);
        });
    }};
}

fn add_miracl_rsa(suite: &mut Suite) {
    use miracl_core::rsa2048::rsa;
    let (mut secret, mut public) = (rsa::new_private_key(), rsa::new_public_key());
    rsa::key_pair(&mut miracl_random(), 65537, &mut secret, &mut public);
    // MIRACL pads only a message, so the padding is not timed.
    let blocks = inputs().map(|message| {
        let mut block = [0; 256];
        assert!(miracl_core::hmac::pkcs15(32, &message, &mut block, 256));
        block
    });
    let sign = move |i: usize| {
        let mut signature = [0; 256];
        rsa::decrypt(&secret, &blocks[i], &mut signature);
        signature
    };
    let signatures = each(&sign);
    suite.add("rsa-sign", 2048, "miracl", sign);
    suite.add("rsa-verify", 2048, "miracl", move |i| {
        let mut block = [0; 256];
        rsa::encrypt(&public, &signatures[i], &mut block);
        assert_eq!(block, blocks[i]);
    });
}

fn add_arkworks<E: ark_ec::pairing::Pairing>(suite: &mut Suite, curve: &str) {
    use ark_ec::{CurveGroup, PrimeGroup};
    let pairs = each(|i| {
        let k = [i as u64 + 2];
        let (p, q) = (E::G1::generator().mul_bigint(k), E::G2::generator().mul_bigint(k));
        (p.into_affine(), q.into_affine())
    });
    suite.add("pairing", curve, "arkworks", |i| E::pairing(pairs[i].0, pairs[i].1));
}

fn add_rust_crypto_rsa(suite: &mut Suite) {
    use rsa::pkcs1::DecodeRsaPrivateKey;
    let der = mote::rsa::SecretKey::generate_with(2048, &mut random()).unwrap().to_pkcs1_der();
    let (key, digests) = (rsa::PrivateKey::from_pkcs1_der(&der).unwrap(), inputs());
    let (public, scheme) = (key.to_public_key(), rsa::Pkcs1v15Sign::new::<sha2::Sha256>);
    let sign = move |i: usize| key.sign(scheme(), &digests[i]).unwrap();
    let signatures = each(&sign);
    suite.add("rsa-sign", 2048, "rustcrypto", sign);
    suite.add("rsa-verify", 2048, "rustcrypto", move |i| {
        public.verify(scheme(), &digests[i], &signatures[i]).unwrap();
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
    add_miracl_pairing!(suite, "bn254", bn254);
    add_miracl_pairing!(suite, "bls12-381", bls12381);
    add_miracl_mpin!(suite, "bn254", bn254);
    add_miracl_mpin!(suite, "bls12-381", bls12381);
    add_miracl_rsa(suite);
    add_dalek(suite);
    add_arkworks::<ark_bn254::Bn254>(suite, "alt-bn128");
    add_arkworks::<ark_bls12_381::Bls12_381>(suite, "bls12-381");
    add_rust_crypto(suite);
    add_rust_crypto_rsa(suite);
}
