//! Certificates.

use mote::Error;
use mote::x509::{self, Certificate, Clock, Field, KeyUsage, Policy, Purposes};

use crate::request::{Operation, Outcome, Request};

pub const OPERATIONS: &[Operation] = &[
    ("x509-verify", verify),
    ("x509-check", |r| check(r, None)),
    ("x509-check-host", check_host),
    ("x509-import", import),
    ("x509-fields", fields),
];

fn verify(r: &mut Request) -> Outcome {
    let (clock, roots, leaf) = (Clock::At(r.number()?), r.bytes()?, r.bytes()?);
    Ok(Policy::new(&roots, clock).verify(&leaf, &r.rest(Request::bytes)?.concat())?)
}

fn check(r: &mut Request, host: Option<&str>) -> Outcome {
    let clock = match (r.number()?, r.number::<u64>()?) {
        (time, 0) => Clock::At(time),
        (0, _) => Clock::Absent,
        // The type rules out a time together with no clock.
        _ => return Err(Error::InvalidParameter.into()),
    };
    let (purposes, key_usage) =
        (Purposes::from_bits(r.number()?), KeyUsage::from_bits(r.number()?));
    let (roots, leaf, intermediates) = (r.bytes()?, r.bytes()?, r.bytes()?);
    let policy = Policy { purposes, key_usage, ..Policy::new(&roots, clock) };
    Ok(match host {
        Some(host) => policy.verify_host(host, &leaf, &intermediates),
        None => policy.verify(&leaf, &intermediates),
    }?)
}

fn check_host(r: &mut Request) -> Outcome {
    let host = r.bytes()?;
    check(r, Some(&String::from_utf8_lossy(&host)))
}

fn import(r: &mut Request) -> Outcome {
    let file = r.bytes()?;
    let mut buffer = vec![0; file.len()];
    let bundle = x509::import_bundle(&mut buffer, &file)?;
    let all: Vec<_> =
        x509::split_bundle(bundle).map(Certificate::parse).collect::<Result<_, _>>()?;
    r.give(bundle)?;
    r.give_word(&all.len().to_string())
}

fn name_lines(label: &str, name: Field) -> Outcome<String> {
    let mut lines = format!("{label} {name}\n");
    for attribute in name.attributes() {
        lines += &format!("attribute {} {}\n", attribute.oid, attribute.value.text()?);
    }
    Ok(lines)
}

fn fields(r: &mut Request) -> Outcome {
    let der = r.bytes()?;
    let found = Certificate::parse(&der)?;
    let or_absent = |number: Option<u32>| number.map_or(-1, i64::from);
    let mut lines = vec![
        format!("version {}\n", found.version()),
        format!("serial {}\n", found.serial()),
        format!("signature-algorithm {}\n", found.signature_algorithm()),
        name_lines("issuer", found.issuer())?,
        name_lines("subject", found.subject())?,
        format!("not-before {}\n", found.not_before()),
        format!("not-after {}\n", found.not_after()),
        format!("key-algorithm {}\n", found.key_algorithm()),
        format!("public-key {}\n", found.public_key()),
        format!("ca {}\n", u8::from(found.is_ca())),
        format!("path-length {}\n", or_absent(found.path_length())),
        format!("key-usage {}\n", or_absent(found.key_usage().map(KeyUsage::bits))),
        format!("purposes {}\n", found.purposes().bits()),
        format!("name-constraints {}\n", u8::from(found.name_constraints().is_some())),
        format!("unknown-critical {}\n", u8::from(found.has_unknown_critical_extension())),
    ];
    lines.extend(found.extended_key_usage().map(|purpose| format!("purpose {purpose}\n")));
    for name in found.alternative_names() {
        lines.push(format!("{} {name}\n", format!("{:?}", name.kind()).to_lowercase()));
    }
    r.give(lines.concat().as_bytes())
}
