//! M-Pin. Values that are normally random reach the library through its source of random bytes.

use std::convert::Infallible;

use mote::Error;
use mote::mpin::{
    self, Attempt, Identity, Limits, LoginError, MemoryStore, OnePass, Permit, Permits, Server,
    Session, Value,
};
use mote::random::Random;

use crate::request::{Failure, Operation, Outcome, Request, Scripted};

pub const OPERATIONS: &[Operation] = &[
    ("mpin-share", share),
    ("mpin-hash", hash),
    ("mpin-issue", issue),
    ("mpin-token", token),
    ("mpin-change-pin", change_pin),
    ("mpin-respond", |r| prove(r, |r, attempt| Ok(attempt.respond(&r.bytes()?)?))),
    ("mpin-sign", |r| prove(r, |r, attempt| Ok(attempt.sign(r.number()?, &r.bytes()?)?))),
    ("mpin-check", check),
    ("mpin-verify", verify),
    ("mpin-pin-error", pin_error),
    ("mpin-client-key", |r| unconfirmed_key(r, client_session)),
    ("mpin-server-key", |r| unconfirmed_key(r, server_session)),
    ("mpin-client-confirm", |r| confirm(r, client_session)),
    ("mpin-server-confirm", |r| confirm(r, server_session)),
    ("mpin-events", events),
];

const SECONDS_A_DAY: u64 = 86400;

type Verdict = mpin::Verdict<Infallible>;

impl From<LoginError<Infallible>> for Failure {
    fn from(error: LoginError<Infallible>) -> Self {
        Self::Rejected(error.kind())
    }
}

fn identity(r: &mut Request) -> Outcome<Identity> {
    Ok(Identity::new_vartime(r.pairing()?, r.hash()?, &r.bytes()?)?)
}

/// A source that gives out a padded scalar, less its padding.
fn unpadded(mut random: Scripted, identity: &Identity) -> mote::Result<Scripted> {
    let curve = identity.pairing().curve();
    random.fill(&mut vec![0; curve.field_size() - curve.scalar_size()])?;
    Ok(random)
}

fn share(r: &mut Request) -> Outcome {
    let share = mpin::generate_share_with(r.pairing()?, &mut r.random()?)?;
    r.give(&share)
}

fn hash(r: &mut Request) -> Outcome {
    let identity = identity(r)?;
    r.give(&identity.digest())
}

/// The server secret, the client secret and any permit of one share.
fn parts(identity: &Identity, date: u32, share: &[u8]) -> Outcome<Vec<Value>> {
    let mut parts = vec![
        mpin::issue_server_secret(identity.pairing(), share)?,
        mpin::issue_client_secret(identity, share)?,
    ];
    if date != 0 {
        parts.push(mpin::issue_permit(identity, date, share)?);
    }
    Ok(parts)
}

fn issue(r: &mut Request) -> Outcome {
    let (identity, date) = (identity(r)?, r.number()?);
    let mut sums = parts(&identity, date, &r.bytes()?)?;
    while r.has_argument() {
        for (sum, part) in sums.iter_mut().zip(parts(&identity, date, &r.bytes()?)?) {
            *sum = mpin::combine(identity.pairing(), sum, &part)?;
        }
    }
    (0..3).try_for_each(|i| r.give(sums.get(i).map_or(&[], |sum| sum)))
}

fn token(r: &mut Request) -> Outcome {
    let token = mpin::extract_pin(&identity(r)?, &r.bytes()?, r.number()?)?;
    r.give(&token)
}

fn change_pin(r: &mut Request) -> Outcome {
    let token = mpin::change_pin(&identity(r)?, &r.bytes()?, r.number()?, r.number()?)?;
    r.give(&token)
}

fn attempt(r: &mut Request, identity: &Identity) -> Outcome<Attempt> {
    let (token, bytes, date, pin) = (r.bytes()?, &r.bytes()?, r.number()?, r.number()?);
    let permit = (date != 0 || !bytes.is_empty()).then_some(Permit { date, bytes });
    Ok(Attempt::start_with(identity, &token, pin, permit, &mut unpadded(r.random()?, identity)?)?)
}

fn prove(r: &mut Request, answer: fn(&mut Request, Attempt) -> Outcome<Value>) -> Outcome {
    let identity = identity(r)?;
    let attempt = attempt(r, &identity)?;
    let outputs = [attempt.pin_commitment(), attempt.commitment(), answer(r, attempt)?];
    outputs.iter().try_for_each(|output| r.give(output))
}

fn client_session(r: &mut Request) -> Outcome<Session> {
    let identity = identity(r)?;
    let (attempt, challenge) = (attempt(r, &identity)?, r.bytes()?);
    let (offer, attempt) = attempt.offer_with(&mut unpadded(r.random()?, &identity)?)?;
    r.give(&offer)?;
    Ok(attempt.respond(&challenge)?.1.agree(&r.bytes()?)?)
}

/// A server, its store and its clock, and the one identity that logs in.
struct Site {
    identity: Identity,
    server: Server,
    store: MemoryStore,
    now: u64,
}

impl Site {
    /// Takes an identity, a secret, and a date, which turns permits on unless it is 0.
    fn new(r: &mut Request) -> Outcome<Self> {
        let (identity, secret, date) = (identity(r)?, r.bytes()?, r.number::<u32>()?);
        let permits = if date == 0 { Permits::Unused } else { Permits::Required };
        let server = Server::new(identity.pairing(), &secret, permits)?;
        Ok(Self {
            identity,
            server,
            store: MemoryStore::new(),
            now: u64::from(date) * SECONDS_A_DAY,
        })
    }

    fn enrolled(r: &mut Request) -> Outcome<Self> {
        Self::new(r).inspect(|site| site.store.enrol(&site.identity))
    }

    /// Takes C, y and V.
    fn three_passes(&self, r: &mut Request, challenged_at: u64) -> Outcome<Verdict> {
        let (c, y, v) = (r.bytes()?, r.random()?, r.bytes()?);
        let Self { identity, server, store, now } = self;
        let challenge = unpadded(y, identity)
            .and_then(|mut y| server.challenge_with(identity, &c, challenged_at, &mut y));
        Ok(match challenge {
            Ok(challenge) => server.check(store, challenge, &v, *now),
            Err(error) => Err(error.into()),
        })
    }

    /// Takes C, the time, the message and V.
    fn one_pass(&self, r: &mut Request) -> Outcome<Verdict> {
        let received = OnePass {
            commitment: &r.bytes()?,
            time: r.number()?,
            message: &r.bytes()?,
            proof: &r.bytes()?,
        };
        Ok(self.server.verify(&self.store, &self.identity, received, self.now))
    }
}

fn check(r: &mut Request) -> Outcome {
    let site = Site::enrolled(r)?;
    site.three_passes(r, site.now)??;
    Ok(())
}

fn verify(r: &mut Request) -> Outcome {
    let mut site = Site::enrolled(r)?;
    site.server.set_limits(Limits { window: u32::MAX, max_failures: 1 })?;
    site.one_pass(r)??;
    Ok(())
}

fn pin_error(r: &mut Request) -> Outcome {
    let site = Site::enrolled(r)?;
    let difference = match site.three_passes(r, site.now)? {
        Err(LoginError::Failed(login)) => site.server.pin_error(&login, &r.bytes()?),
        Err(error) => Err(error.kind()),
        // The types rule out the PIN error of a good login.
        Ok(_) => Err(Error::InvalidState),
    };
    r.give_word(&difference?.to_string())
}

fn server_session(r: &mut Request) -> Outcome<Session> {
    let site = Site::enrolled(r)?;
    let login = site.three_passes(r, site.now)??;
    let mut omega = unpadded(r.random()?, &site.identity)?;
    let (reply, session) = site.server.agree_with(login, &r.bytes()?, &mut omega)?;
    r.give(&reply)?;
    Ok(session)
}

fn unconfirmed_key(r: &mut Request, session: fn(&mut Request) -> Outcome<Session>) -> Outcome {
    let key = session(r)?.unconfirmed_key();
    r.give(&key)
}

fn confirm(r: &mut Request, session: fn(&mut Request) -> Outcome<Session>) -> Outcome {
    let session = session(r)?;
    r.give(&session.tag())?;
    let keys = session.confirm(&r.bytes()?)?;
    r.give(&keys.sending)?;
    r.give(&keys.receiving)
}

type Event = fn(&mut Request, &mut Site) -> Outcome<Option<LoginError<Infallible>>>;

const EVENTS: &[(&str, Event)] = &[
    ("enrol", |_, site| {
        site.store.enrol(&site.identity);
        Ok(None)
    }),
    ("unlock", |_, site| Ok(mpin::unlock(&site.store, &site.identity).err())),
    ("verify", |r, site| {
        site.now = r.number()?;
        Ok(site.one_pass(r)?.err())
    }),
    ("check", |r, site| {
        site.now = r.number()?;
        let challenged_at = r.number()?;
        Ok(site.three_passes(r, challenged_at)?.err())
    }),
];

fn events(r: &mut Request) -> Outcome {
    // The flag for permits stands where other requests have the date.
    let mut site = Site::new(r)?;
    match (r.number()?, r.number()?) {
        (0, 0) => {}
        (window, max_failures) => site.server.set_limits(Limits { window, max_failures })?,
    }
    while r.has_argument() {
        let failure = r.choice(EVENTS)?(r, &mut site)?;
        r.give_word(failure.map_or("ok", |error| error.kind().name()))?;
    }
    Ok(())
}
