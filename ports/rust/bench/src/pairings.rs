//! Mote's pairings, M-Pin and BLS signatures.

use std::convert::Infallible;

use mote::bls;
use mote::group::{Point, Scalar};
use mote::hash::SHA256;
use mote::mpin::{self, Attempt, Identity, OnePass, Permits, Record, Server, Store};
use mote::pairing::{BLS12_381, BN254, G2, Pairing, pair};

use crate::suite::{MOTE, Suite, each, inputs, random};

const PIN: u32 = 1234;
const NOW: u64 = 1_800_000_000;

fn add_groups(suite: &mut Suite, pairing: &'static Pairing) {
    let (mut random, curve) = (random(), pairing.curve());
    let k = each(|_| Scalar::generate_with(curve, &mut random).unwrap());
    let p = each(|i| Point::multiply_generator(&k[i]));
    let q = each(|i| G2::generator(pairing).multiply(&k[i]).unwrap());
    let f = pair(&p[0], &q[0]).unwrap();
    suite.add("pairing", curve, MOTE, |i| pair(&p[i], &q[i]).unwrap());
    suite.add("g2-mul", curve, MOTE, |i| q[i].multiply(&k[i]).unwrap());
    suite.add("gt-power", curve, MOTE, move |i| f.power(&k[i]).unwrap());
}

/// A store that forgets, so that one proof can be timed again and again.
struct Forgetful;

impl Store for Forgetful {
    type Error = Infallible;

    fn load(&self, _: &[u8]) -> Result<Option<Record>, Infallible> {
        Ok(Some(mpin::NEW_RECORD))
    }

    fn replace(&self, _: &[u8], _: &Record, _: &Record) -> Result<bool, Infallible> {
        Ok(true)
    }
}

fn add_mpin(suite: &mut Suite, pairing: &'static Pairing) {
    let (mut random, names) = (random(), inputs());
    let identify = move |i: usize| Identity::new_vartime(pairing, &SHA256, &names[i]).unwrap();
    let share = mpin::generate_share_with(pairing, &mut random).unwrap();
    let tokens = each(|i| {
        let secret = mpin::issue_client_secret(&identify(i), &share).unwrap();
        mpin::extract_pin(&identify(i), &secret, PIN).unwrap()
    });
    let mut prove = move |i: usize| {
        let attempt =
            Attempt::start_with(&identify(i), &tokens[i], PIN, None, &mut random).unwrap();
        (attempt.commitment(), attempt.sign(NOW, b"").unwrap())
    };
    let proofs = each(&mut prove);
    let secret = mpin::issue_server_secret(pairing, &share).unwrap();
    let server = Server::new(pairing, &secret, Permits::Unused).unwrap();
    suite.add("mpin-client", pairing.curve(), MOTE, prove);
    suite.add("mpin-server", pairing.curve(), MOTE, move |i| {
        let (commitment, proof) = &proofs[i];
        let received = OnePass { commitment, proof, time: NOW, message: b"" };
        server.verify(&Forgetful, &identify(i), received, NOW).unwrap()
    });
}

fn add_bls(suite: &mut Suite) {
    let (messages, curve) = (inputs(), BLS12_381.curve());
    let keys = each(|i| bls::SecretKey::derive(&messages[i], b"").unwrap());
    let signed = each(|i| (keys[i].public_key(), keys[i].sign(&messages[i])));
    suite.add("bls-sign", curve, MOTE, move |i| keys[i].sign(&messages[i]));
    suite.add("bls-verify", curve, MOTE, move |i| {
        signed[i].0.verify(&messages[i], &signed[i].1).unwrap();
    });
}

pub fn add(suite: &mut Suite) {
    Pairing::all().for_each(|pairing| add_groups(suite, pairing));
    add_mpin(suite, &BN254);
    add_mpin(suite, &BLS12_381);
    add_bls(suite);
}
