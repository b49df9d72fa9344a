//! Pairings, their groups, and hashing to curves.

use mote::group::{Point, Scalar};
use mote::pairing::{self, G2, Gt, Pairing, Product};
use mote::{hash_to_curve, zcash};

use crate::request::{Operation, Outcome, Request};

pub const OPERATIONS: &[Operation] = &[
    ("pairing", pair),
    ("pairing-product", product),
    ("g2-mul", g2_multiply),
    ("g2-subtract", g2_subtract),
    ("gt-power", gt_power),
    ("gt-divide", gt_divide),
    ("pairing-check", check),
    ("hash-to-curve", hash),
    ("zcash-g1", zcash_g1),
    ("zcash-g2", zcash_g2),
];

fn scalar(r: &mut Request, pairing: &'static Pairing) -> Outcome<Scalar> {
    Ok(Scalar::reduce(pairing.curve(), &r.bytes()?))
}

fn g1(r: &mut Request, pairing: &'static Pairing) -> Outcome<Point> {
    let (curve, bytes) = (pairing.curve(), r.bytes()?);
    Ok(if bytes.is_empty() { Point::generator(curve) } else { Point::from_bytes(curve, &bytes)? })
}

fn g2(r: &mut Request, pairing: &'static Pairing) -> Outcome<G2> {
    let bytes = r.bytes()?;
    Ok(if bytes.is_empty() { G2::generator(pairing) } else { G2::from_bytes(pairing, &bytes)? })
}

fn gt(r: &mut Request, pairing: &'static Pairing) -> Outcome<Gt> {
    Ok(Gt::from_bytes(pairing, &r.bytes()?)?)
}

fn pair(r: &mut Request) -> Outcome {
    let pairing = r.pairing()?;
    let result = pairing::pair(&g1(r, pairing)?, &g2(r, pairing)?)?;
    r.give(&result.to_bytes())
}

fn product(r: &mut Request) -> Outcome {
    let (pairing, plain_count) = (r.pairing()?, r.number::<usize>()?);
    let pairs = r.rest(|r| Ok((scalar(r, pairing)?, g1(r, pairing)?, g2(r, pairing)?)))?;
    let mut product = Product::new(pairing);
    for (i, (k, p, q)) in pairs.iter().enumerate() {
        if i < plain_count {
            product.add(&p.multiply(k)?, q)?;
        } else {
            product.add_prepared(&p.multiply(k)?, &q.prepare(vec![0; pairing.prepared_size()])?)?;
        }
    }
    r.give(&product.finish().to_bytes())
}

fn g2_multiply(r: &mut Request) -> Outcome {
    let pairing = r.pairing()?;
    let (k, q) = (scalar(r, pairing)?, g2(r, pairing)?);
    r.give(&q.multiply(&k)?.to_bytes()?)
}

fn g2_subtract(r: &mut Request) -> Outcome {
    let pairing = r.pairing()?;
    let (a, b) = (g2(r, pairing)?, g2(r, pairing)?);
    r.give_word(if a == b { "equal" } else { "unequal" })?;
    match a.add(&b.negate())? {
        difference if difference.is_identity() => r.give_word("identity"),
        difference => r.give(&difference.to_bytes()?),
    }
}

fn gt_power(r: &mut Request) -> Outcome {
    let pairing = r.pairing()?;
    let (k, f) = (scalar(r, pairing)?, gt(r, pairing)?);
    r.give(&f.power(&k)?.to_bytes())
}

fn gt_divide(r: &mut Request) -> Outcome {
    let pairing = r.pairing()?;
    let (f, g) = (gt(r, pairing)?, gt(r, pairing)?);
    r.give_word(if f == g { "equal" } else { "unequal" })?;
    match f.multiply(&g.invert())? {
        quotient if quotient.is_one() => r.give_word("identity"),
        quotient => r.give(&quotient.to_bytes()),
    }
}

fn check(r: &mut Request) -> Outcome {
    r.choice(&[("alt-bn128", ())])?;
    let is_one = pairing::eip197_check(&r.bytes()?)?;
    r.give_word(if is_one { "1" } else { "0" })
}

type Suite = fn(&[u8], &[u8]) -> mote::Result<Vec<u8>>;

const SUITES: &[(&str, Suite)] = &[
    ("p256", |tag, message| Ok(hash_to_curve::p256(tag, message)?.to_bytes().to_vec())),
    ("bls12-381-g1", |tag, message| {
        Ok(zcash::encode_g1(&hash_to_curve::bls12_381_g1(tag, message)?)?.to_vec())
    }),
    ("bls12-381-g2", |tag, message| {
        Ok(zcash::encode_g2(&hash_to_curve::bls12_381_g2(tag, message)?)?.to_vec())
    }),
];

fn hash(r: &mut Request) -> Outcome {
    let point = r.choice(SUITES)?(&r.bytes()?, &r.bytes()?)?;
    r.give(&point)
}

fn zcash_g1(r: &mut Request) -> Outcome {
    let point = zcash::decode_g1_vartime(&r.bytes()?)?;
    r.give(&point.to_bytes())
}

fn zcash_g2(r: &mut Request) -> Outcome {
    let point = zcash::decode_g2_vartime(&r.bytes()?)?;
    r.give(&point.to_bytes()?)
}
