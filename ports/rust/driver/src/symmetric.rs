//! Hashes, HMAC, key derivation, the seeded generator, AES and GCM.

use std::num::NonZeroUsize;

use mote::aes::{Aes, Mode};
use mote::gcm::Gcm;
use mote::hash::{Hash, Hasher};
use mote::hmac::{self, Hmac};
use mote::kdf;
use mote::random::Drbg;

use crate::request::{Operation, Outcome, Request};

pub const OPERATIONS: &[Operation] = &[
    ("hash", hash),
    ("hash-chunks", hash_chunks),
    ("hmac", hmac_tag),
    ("hmac-chunks", hmac_chunks),
    ("hmac-verify", hmac_verify),
    ("hkdf", hkdf),
    ("hkdf-extract", hkdf_extract),
    ("hkdf-expand", |r| derive(r, kdf::hkdf_expand)),
    ("kdf2", |r| derive(r, kdf::kdf2)),
    ("pbkdf2", pbkdf2),
    ("hmac-drbg", drbg),
    ("hmac-drbg-reseed", drbg_reseed),
    ("aes-encrypt", |r| aes(r, Aes::encrypt)),
    ("aes-decrypt", |r| aes(r, Aes::decrypt)),
    ("aes-encrypt-chunks", |r| aes_chunks(r, Aes::start_encrypt)),
    ("aes-decrypt-chunks", |r| aes_chunks(r, Aes::start_decrypt)),
    ("seal", seal),
    ("open", open),
    ("seal-chunks", seal_chunks),
    ("open-chunks", open_chunks),
];

const MODES: &[(&str, Mode)] = &[
    ("ecb", Mode::Ecb),
    ("cbc", Mode::Cbc),
    ("ctr", Mode::Ctr),
    ("cfb8", Mode::Cfb8),
    ("cfb128", Mode::Cfb128),
    ("ofb", Mode::Ofb),
];

fn step(r: &mut Request) -> Outcome<usize> {
    r.number().map(NonZeroUsize::get)
}

fn hash(r: &mut Request) -> Outcome {
    let digest = r.hash()?.digest(&r.bytes()?);
    r.give(&digest)
}

fn hash_chunks(r: &mut Request) -> Outcome {
    let (step, mut hasher) = (step(r)?, Hasher::new(r.hash()?));
    r.bytes()?.chunks(step).for_each(|chunk| hasher.update(chunk));
    r.give(&hasher.finish())
}

fn hmac_tag(r: &mut Request) -> Outcome {
    let tag = hmac::tag(r.hash()?, &r.bytes()?, &r.bytes()?);
    r.give(&tag)
}

fn hmac_chunks(r: &mut Request) -> Outcome {
    let (step, mut hmac) = (step(r)?, Hmac::new(r.hash()?, &r.bytes()?));
    r.bytes()?.chunks(step).for_each(|chunk| hmac.update(chunk));
    r.give(&hmac.finish())
}

fn hmac_verify(r: &mut Request) -> Outcome {
    Ok(hmac::verify(r.hash()?, &r.bytes()?, &r.bytes()?, &r.bytes()?)?)
}

fn hkdf(r: &mut Request) -> Outcome {
    let (hash, secret, salt, info) = (r.hash()?, r.bytes()?, r.bytes()?, r.bytes()?);
    let size = r.number()?;
    r.give_filled(size, |key| kdf::hkdf(key, hash, &secret, &salt, &info))
}

fn hkdf_extract(r: &mut Request) -> Outcome {
    let prk = kdf::hkdf_extract(r.hash()?, &r.bytes()?, &r.bytes()?);
    r.give(&prk)
}

fn derive(
    r: &mut Request,
    function: impl Fn(&mut [u8], &'static Hash, &[u8], &[u8]) -> mote::Result<()>,
) -> Outcome {
    let (hash, secret, info, size) = (r.hash()?, r.bytes()?, r.bytes()?, r.number()?);
    r.give_filled(size, |key| function(key, hash, &secret, &info))
}

fn pbkdf2(r: &mut Request) -> Outcome {
    let (hash, password, salt) = (r.hash()?, r.bytes()?, r.bytes()?);
    let (iterations, size) = (r.number()?, r.number()?);
    r.give_filled(size, |key| kdf::pbkdf2(key, hash, &password, &salt, iterations))
}

fn drbg(r: &mut Request) -> Outcome {
    let mut drbg = Drbg::new(r.hash()?, &r.bytes()?, &[r.bytes()?, r.bytes()?].concat())?;
    let size = r.number()?;
    r.give_filled(size, |bytes| drbg.generate(bytes).and_then(|()| drbg.generate(bytes)))
}

fn drbg_reseed(r: &mut Request) -> Outcome {
    let mut drbg = Drbg::new(r.hash()?, &r.bytes()?, &r.bytes()?)?;
    drbg.reseed(&r.bytes()?, &r.bytes()?)?;
    let size = r.number()?;
    r.give_filled(size, |bytes| drbg.generate(bytes))
}

fn aes(
    r: &mut Request,
    apply: impl Fn(&Aes, &mut [u8], Mode, &[u8], &[u8]) -> mote::Result<()>,
) -> Outcome {
    let (mode, key, iv, text) = (r.choice(MODES)?, Aes::new(&r.bytes()?)?, r.bytes()?, r.bytes()?);
    r.give_filled(text.len(), |output| apply(&key, output, mode, &iv, &text))
}

fn aes_chunks(
    r: &mut Request,
    start: impl Fn(&Aes, Mode, &[u8]) -> mote::Result<mote::aes::Stream>,
) -> Outcome {
    let step = step(r)?;
    aes(r, |key, output, mode, iv, text| {
        let (mut stream, mut done) = (start(key, mode, iv)?, 0);
        for chunk in text.chunks(step) {
            done += stream.update(&mut output[done..], chunk)?;
        }
        stream.finish()
    })
}

struct GcmRequest {
    gcm: Gcm,
    nonce: Vec<u8>,
    aad: Vec<u8>,
    text: Vec<u8>,
}

impl GcmRequest {
    fn take(r: &mut Request) -> Outcome<Self> {
        r.choice(&[("aes-gcm", ())])?;
        let (key, nonce, aad, text) = (r.bytes()?, r.bytes()?, r.bytes()?, r.bytes()?);
        Ok(Self { gcm: Gcm::with_tag_size(&key, r.number()?)?, nonce, aad, text })
    }

    fn message_size(&self) -> usize {
        self.text.len().saturating_sub(self.gcm.tag_size())
    }

    /// Passes the associated data and then the first `size` bytes of the text through a stream.
    fn stream(
        &self,
        step: usize,
        size: usize,
        apply: impl Fn(&mut mote::gcm::Stream, &mut [u8], &[u8]) -> mote::Result<()>,
    ) -> Outcome<(mote::gcm::Stream, Vec<u8>)> {
        let (mut stream, mut output) = (self.gcm.start(&self.nonce)?, vec![0; size]);
        self.aad.chunks(step).try_for_each(|chunk| stream.add_aad(chunk))?;
        for (part, chunk) in output.chunks_mut(step).zip(self.text[..size].chunks(step)) {
            apply(&mut stream, part, chunk)?;
        }
        Ok((stream, output))
    }
}

fn seal(r: &mut Request) -> Outcome {
    let GcmRequest { gcm, nonce, aad, text } = GcmRequest::take(r)?;
    r.give_filled(text.len() + gcm.tag_size(), |sealed| gcm.seal(sealed, &nonce, &aad, &text))
}

fn open(r: &mut Request) -> Outcome {
    let given = GcmRequest::take(r)?;
    let GcmRequest { gcm, nonce, aad, text } = &given;
    r.give_filled(given.message_size(), |message| gcm.open(message, nonce, aad, text))
}

fn seal_chunks(r: &mut Request) -> Outcome {
    let (step, given) = (step(r)?, GcmRequest::take(r)?);
    let (stream, text) = given.stream(step, given.text.len(), mote::gcm::Stream::encrypt)?;
    r.give(&[&text, &stream.finish()?[..]].concat())
}

fn open_chunks(r: &mut Request) -> Outcome {
    let (step, given) = (step(r)?, GcmRequest::take(r)?);
    let size = given.message_size();
    let (stream, text) = given.stream(step, size, mote::gcm::Stream::decrypt_unauthenticated)?;
    stream.verify(&given.text[size..])?;
    r.give(&text)
}
