// M-Pin. Values that are normally random reach the library through its source of random bytes.
import * as mote from "mote";
import { Rejected, supported } from "./request.js";
/** @import { Operations, Request } from "./request.js" */

const SECONDS_A_DAY = 86400;

/** A request about one identity, with a store of its own. */
class Scene {
  store = new mote.MpinMemoryStore();

  /** @param {Request} r */
  constructor(r) {
    this.r = r;
    this.pairing = r.pairing();
    this.identity = mote.MpinIdentity.fromNameVartime(this.pairing, r.hash(), r.bytes());
  }

  /** A source that gives out a padded scalar, less its padding. */
  draw() {
    const [random, { fieldSize, scalarSize }] = [this.r.random(), this.pairing.curve];
    random(fieldSize - scalarSize);
    return random;
  }

  client() {
    const { r } = this;
    const [token, permit, date, pin] = [r.bytes(), r.bytes(), r.word32(), r.word32()];
    return mote.MpinClient.start(this.identity, token, pin, { permit, date, random: this.draw() });
  }

  /** Enrols the identity at a server whose clock is at the start of the date. */
  server(limits = {}) {
    const [secret, date] = [this.r.bytes(), this.r.word32()];
    const now = supported(date * SECONDS_A_DAY < 2 ** 32 ? date * SECONDS_A_DAY : undefined);
    this.store.enrol(this.identity);
    const options = { needsPermits: date !== 0, ...limits };
    return { server: mote.MpinServer.start(this.pairing, secret, options), now };
  }

  /** Takes C, y and V. */
  threePasses({ server, now } = this.server(), challengedAt = now) {
    const [commitment, random, proof] = [this.r.bytes(), this.draw(), this.r.bytes()];
    const challenge = server.challenge(this.identity, commitment, { now: challengedAt, random });
    return challenge.check(this.store, proof, { now });
  }

  /** Takes C, the time, the message and V. */
  onePass({ server, now } = this.server({ window: 2 ** 32 - 1, maxFailures: 1 })) {
    const { r } = this;
    const sent = { commitment: r.bytes(), time: r.word32(), message: r.bytes(), proof: r.bytes() };
    return server.verify(this.store, this.identity, sent, { now });
  }

  /** @param {mote.MpinServer} server */
  async event(server) {
    const event = this.r.choice("enrol", "unlock", "verify", "check");
    if (event === "enrol") {
      return this.store.enrol(this.identity);
    }
    if (event === "unlock") {
      return mote.mpinUnlock(this.store, this.identity);
    }
    const at = { server, now: this.r.word32() };
    return event === "verify" ? this.onePass(at) : this.threePasses(at, this.r.word32());
  }
}

/** @typedef {{ sent: Uint8Array, session: mote.MpinSession }} Side */

/** @param {Request} r */
function clientSide(r) {
  const scene = new Scene(r);
  const [client, challenge] = [scene.client(), r.bytes()];
  const sent = client.offer(scene.draw());
  client.respond(challenge);
  return { sent, session: client.agree(r.bytes()) };
}

/** @param {Request} r */
async function serverSide(r) {
  const scene = new Scene(r);
  const [login, omega] = [await scene.threePasses(), scene.draw()];
  const { reply, session } = login.agree(r.bytes(), omega);
  return { sent: reply, session };
}

/** @param {Side} side */
const unconfirmed = ({ sent, session }) => [sent, session.unconfirmedKey()];

/**
 * @param {Side} side
 * @param {Uint8Array} peerTag
 */
function confirmed({ sent, session }, peerTag) {
  const { sendingKey, receivingKey } = session.confirm(peerTag);
  return [sent, session.tag(), sendingKey, receivingKey];
}

/** @param {unknown} error */
function codeOf(error) {
  if (error instanceof mote.MoteError) {
    return error.code;
  }
  throw error;
}

/** @type {Operations} */
export const mpinOperations = {
  "mpin-share": (r) => mote.mpinGenerateShare(r.pairing(), r.random()),
  "mpin-hash": (r) => new Scene(r).identity.storeKey(),
  "mpin-issue"(r) {
    const [{ pairing, identity }, date] = [new Scene(r), r.word32()];
    const issue = (share = r.bytes()) => [
      mote.mpinIssueServerSecret(pairing, share),
      mote.mpinIssueClientSecret(identity, share),
      ...(date === 0 ? [] : [mote.mpinIssuePermit(identity, date, share)]),
    ];
    let sums = issue();
    while (r.hasMore()) {
      sums = issue().map((part, i) => mote.mpinCombine(pairing, sums[i], part));
    }
    return date === 0 ? [...sums, "-"] : sums;
  },
  "mpin-token": (r) => new Scene(r).identity.extractPin(r.bytes(), r.word32()),
  "mpin-change-pin": (r) => new Scene(r).identity.changePin(r.bytes(), r.word32(), r.word32()),
  "mpin-respond"(r) {
    const client = new Scene(r).client();
    return [client.pinCommitment(), client.commitment(), client.respond(r.bytes())];
  },
  "mpin-sign"(r) {
    const client = new Scene(r).client();
    return [client.pinCommitment(), client.commitment(), client.sign(r.word32(), r.bytes())];
  },
  "mpin-check": async (r) => void (await new Scene(r).threePasses()),
  "mpin-verify": async (r) => void (await new Scene(r).onePass()),
  async "mpin-pin-error"(r) {
    try {
      await new Scene(r).threePasses();
    } catch (error) {
      if (error instanceof mote.MpinLoginError) {
        return String(error.pinError(r.bytes()));
      }
      throw error;
    }
    throw new Rejected("invalid-state");
  },
  "mpin-client-key": (r) => unconfirmed(clientSide(r)),
  "mpin-server-key": async (r) => unconfirmed(await serverSide(r)),
  "mpin-client-confirm": (r) => confirmed(clientSide(r), r.bytes()),
  "mpin-server-confirm": async (r) => confirmed(await serverSide(r), r.bytes()),
  async "mpin-events"(r) {
    const [scene, secret, needsPermits] = [new Scene(r), r.bytes(), r.number() !== 0];
    const [window, maxFailures] = [r.word32(), r.word32()];
    const limits = window === 0 && maxFailures === 0 ? {} : { window, maxFailures };
    const server = mote.MpinServer.start(scene.pairing, secret, { needsPermits, ...limits });
    const outcomes = [];
    while (r.hasMore()) {
      outcomes.push(await scene.event(server).then(() => "ok", codeOf));
    }
    return outcomes;
  },
};
