//! Curves: the group, keys, key agreement, signatures and encryption.

use mote::curve::Curve;
use mote::ecies::Ecies;
use mote::eddsa::Scheme;
use mote::group::{Point, Scalar};
use mote::hash::Hash;
use mote::{ec, ecdsa, eddsa, xdh};

use crate::request::{Operation, Outcome, Request, buffer};

pub const OPERATIONS: &[Operation] = &[
    ("mul", multiply),
    ("point-subtract", point_subtract),
    ("point-compress", point_compress),
    ("point-kind", point_kind),
    ("scalar-arithmetic", scalar_arithmetic),
    ("scalar-invert", scalar_invert),
    ("generate", generate),
    ("public", public),
    ("validate", validate),
    ("ecdh", ecdh),
    ("ecdsa-sign", |r| ecdsa_sign(r, ec::SecretKey::sign)),
    ("ecdsa-sign-digest", |r| ecdsa_sign(r, ec::SecretKey::sign_digest)),
    ("ecdsa-verify", ecdsa_verify),
    ("ecdsa-verify-digest", ecdsa_verify_digest),
    ("ecies-encrypt", ecies_encrypt),
    ("ecies-decrypt", ecies_decrypt),
    ("eddsa-sign", eddsa_sign),
    ("eddsa-verify", eddsa_verify),
    ("eddsa-sign-chunks", eddsa_sign_chunks),
    ("eddsa-verify-chunks", eddsa_verify_chunks),
];

fn has_xdh(curve: &'static Curve) -> bool {
    matches!(curve.name(), "curve25519" | "curve448")
}

/// Takes a number and a point, and multiplies them. This is how a request names the identity.
fn multiple(r: &mut Request, curve: &'static Curve) -> Outcome<Point> {
    let (scalar, point) = (Scalar::reduce(curve, &r.bytes()?), r.bytes()?);
    if point.is_empty() {
        return Ok(Point::multiply_generator(&scalar));
    }
    Ok(Point::from_bytes(curve, &point)?.multiply(&scalar)?)
}

fn curve_and_multiple(r: &mut Request) -> Outcome<Point> {
    let curve = r.curve()?;
    multiple(r, curve)
}

fn multiply(r: &mut Request) -> Outcome {
    let point = curve_and_multiple(r)?;
    r.give(&point.to_bytes())
}

fn point_subtract(r: &mut Request) -> Outcome {
    let point = curve_and_multiple(r)?;
    let other = multiple(r, point.curve())?;
    r.give(&point.add(&other.negate()?)?.to_bytes())
}

fn point_compress(r: &mut Request) -> Outcome {
    let point = curve_and_multiple(r)?;
    r.give(&point.to_compressed_bytes()?)
}

fn point_kind(r: &mut Request) -> Outcome {
    match curve_and_multiple(r)? {
        point if point.is_identity() => r.give_word("identity"),
        point if point == Point::generator(point.curve()) => r.give_word("generator"),
        _ => r.give_word("other"),
    }
}

fn scalar_arithmetic(r: &mut Request) -> Outcome {
    let a = Scalar::from_bytes(r.curve()?, &r.bytes()?)?;
    let b = Scalar::from_bytes(a.curve(), &r.bytes()?)?;
    [a.add(&b)?, a.subtract(&b)?, a.multiply(&b)?].iter().try_for_each(|x| r.give(&x.to_bytes()))
}

fn scalar_invert(r: &mut Request) -> Outcome {
    let scalar = Scalar::from_bytes(r.curve()?, &r.bytes()?)?;
    r.give(&scalar.invert()?.to_bytes())
}

fn generate(r: &mut Request) -> Outcome {
    let (curve, random) = (r.curve()?, &mut r.random()?);
    match Scheme::of(curve) {
        Some(scheme) => r.give(&eddsa::SecretKey::generate_with(scheme, random)?.to_bytes()),
        None if has_xdh(curve) => r.give(&xdh::SecretKey::generate_with(curve, random)?.to_bytes()),
        None => r.give(&ec::SecretKey::generate_with(curve, random)?.to_bytes()),
    }
}

fn public(r: &mut Request) -> Outcome {
    let (curve, secret) = (r.curve()?, r.bytes()?);
    if let Some(scheme) = Scheme::of(curve) {
        r.give(&eddsa::SecretKey::from_bytes(scheme, &secret)?.public_key().to_bytes())
    } else if has_xdh(curve) {
        r.give(&xdh::SecretKey::from_bytes(curve, &secret)?.public_key().to_bytes())
    } else {
        r.give(&ec::SecretKey::from_bytes(curve, &secret)?.public_key().to_bytes())
    }
}

fn validate(r: &mut Request) -> Outcome {
    let (curve, key) = (r.curve()?, r.bytes()?);
    Ok(match Scheme::of(curve) {
        Some(scheme) => eddsa::PublicKey::from_bytes(scheme, &key).map(drop),
        None if has_xdh(curve) => xdh::PublicKey::from_bytes(curve, &key).map(drop),
        None => ec::PublicKey::from_bytes(curve, &key).map(drop),
    }?)
}

fn ecdh(r: &mut Request) -> Outcome {
    let (curve, key, peer) = (r.curve()?, r.bytes()?, r.bytes()?);
    let shared = if has_xdh(curve) {
        xdh::SecretKey::from_bytes(curve, &key)?.agree(&xdh::PublicKey::from_bytes(curve, &peer)?)
    } else {
        ec::SecretKey::from_bytes(curve, &key)?.agree(&ec::PublicKey::from_bytes(curve, &peer)?)
    };
    r.give(&shared?)
}

fn ecdsa_sign(
    r: &mut Request,
    sign: impl Fn(&ec::SecretKey, &'static Hash, &[u8]) -> mote::Result<ecdsa::Signature>,
) -> Outcome {
    let (curve, hash) = (r.curve()?, r.hash()?);
    let signature = sign(&ec::SecretKey::from_bytes(curve, &r.bytes()?)?, hash, &r.bytes()?)?;
    r.give(&signature)
}

fn ecdsa_verify(r: &mut Request) -> Outcome {
    let (curve, hash) = (r.curve()?, r.hash()?);
    Ok(ec::PublicKey::from_bytes(curve, &r.bytes()?)?.verify(hash, &r.bytes()?, &r.bytes()?)?)
}

fn ecdsa_verify_digest(r: &mut Request) -> Outcome {
    let key = ec::PublicKey::from_bytes(r.curve()?, &r.bytes()?)?;
    Ok(key.verify_digest(&r.bytes()?, &r.bytes()?)?)
}

fn ecies_encrypt(r: &mut Request) -> Outcome {
    let (curve, hash) = (r.curve()?, r.hash()?);
    let key = ec::PublicKey::from_bytes(curve, &r.bytes()?)?;
    let ecies = Ecies { hash, kdf_info: &r.bytes()?, mac_info: &r.bytes()?, tag_size: r.number()? };
    let (message, mut random) = (r.bytes()?, r.random()?);
    // With no size, the call itself says what is wrong.
    let size = ecies.ciphertext_size(curve, message.len()).unwrap_or(0);
    r.give_filled(size, |ciphertext| ecies.encrypt_with(ciphertext, &key, &message, &mut random))
}

fn ecies_decrypt(r: &mut Request) -> Outcome {
    let (curve, hash) = (r.curve()?, r.hash()?);
    let key = ec::SecretKey::from_bytes(curve, &r.bytes()?)?;
    let ecies = Ecies { hash, kdf_info: &r.bytes()?, mac_info: &r.bytes()?, tag_size: r.number()? };
    let ciphertext = [r.bytes()?, r.bytes()?, r.bytes()?].concat();
    r.give(ecies.decrypt(&mut buffer(ciphertext.len())?, &key, &ciphertext)?)
}

fn eddsa_sign(r: &mut Request) -> Outcome {
    let signature = eddsa::SecretKey::from_bytes(r.scheme()?, &r.bytes()?)?.sign(&r.bytes()?);
    r.give(&signature)
}

fn eddsa_verify(r: &mut Request) -> Outcome {
    Ok(eddsa::PublicKey::from_bytes(r.scheme()?, &r.bytes()?)?.verify(&r.bytes()?, &r.bytes()?)?)
}

fn eddsa_sign_chunks(r: &mut Request) -> Outcome {
    let mut signer = eddsa::SecretKey::from_bytes(r.scheme()?, &r.bytes()?)?.start_sign();
    signer.update(&r.bytes()?);
    signer.rewind()?;
    while r.has_argument() {
        signer.update(&r.bytes()?);
    }
    r.give(&signer.finish()?)
}

fn eddsa_verify_chunks(r: &mut Request) -> Outcome {
    let key = eddsa::PublicKey::from_bytes(r.scheme()?, &r.bytes()?)?;
    let mut verifier = key.start_verify(&r.bytes()?)?;
    while r.has_argument() {
        verifier.update(&r.bytes()?);
    }
    Ok(verifier.finish()?)
}
