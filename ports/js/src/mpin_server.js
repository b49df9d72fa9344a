// The server of an M-Pin login.
import { EMPTY, flag, only, ownBytes, stableBytes, word } from "./arguments.js";
import { MoteError, check } from "./errors.js";
import * as core from "./generated/core.js";
import { Secret, create, exclusively, stateOf, wrap } from "./handle.js";
import { identityOf, timeOf } from "./mpin_identity.js";
import { MpinSession } from "./mpin_session.js";
import { withStore } from "./mpin_store.js";
import { exactly } from "./outputs.js";
import { pairingOf } from "./pairing.js";
import { randomBytes, withRandom } from "./random.js";
/** @import { Time } from "./arguments.js" */
/** @import { MpinStore as Capability } from "./generated/mpin_server.js" */
/** @import { MpinIdentity } from "./mpin_identity.js" */
/** @import { MpinStore } from "./mpin_store.js" */
/** @import { RandomSource } from "./random.js" */

/** A login's state, and whose it is. */
class Attempt {
  login = new core.MpinLogin();

  /**
   * @param {MpinServer} server
   * @param {MpinIdentity} identity
   */
  constructor(server, identity) {
    stateOf(server, core.MpinServer);
    identityOf(identity);
    this.server = server;
    this.identity = identity;
  }

  wipe() {
    this.login.wipe();
  }
}

/** A login that has yet to get its proof. */
class Challenged extends Attempt {
  challenge = EMPTY;
}

/** A server's secret and its rules. Any number of logins may use it at once. */
export class MpinServer extends Secret {
  /**
   * @param {import("./pairing.js").Pairing} pairing
   * @param {Uint8Array} secret The sum of the authorities' parts.
   * @param {object} [options]
   * @param {boolean} [options.needsPermits] By default it does not.
   * @param {number} [options.window] How many seconds a proof's time or a challenge may be from the
   *   server's clock. The default is 30.
   * @param {number} [options.maxFailures] How many failures lock an identity. The default is 3.
   */
  static start(pairing, secret, options = {}) {
    const {
      needsPermits = false,
      window = core.MPIN_DEFAULT_WINDOW,
      maxFailures = core.MPIN_DEFAULT_MAX_FAILURES,
    } = only(options, ["needsPermits", "window", "maxFailures"]);
    const [span, limit] = [word(window, "window"), word(maxFailures, "maxFailures")];
    const [encoded, permits] = [stableBytes(secret, "secret"), flag(needsPermits, "needsPermits")];
    return create(MpinServer, core.MpinServer, (server) => {
      check(core.mpinServerStart(server, pairingOf(pairing), encoded, permits));
      const status = core.mpinServerSetLimits(server, span, limit);
      if (status !== core.Status.OK) {
        server.wipe();
      }
      return status;
    });
  }

  /**
   * Starts a three-pass login from a client's commitment.
   * @param {MpinIdentity} identity
   * @param {Uint8Array} commitment
   * @param {{ now?: Time, random?: RandomSource }} [options]
   */
  challenge(identity, commitment, options = {}) {
    const { now = new Date(), random = randomBytes } = only(options, ["now", "random"]);
    const attempt = new Challenged(this, identity);
    const [server, who] = [stateOf(this, core.MpinServer), identityOf(identity)];
    const [point, clock] = [stableBytes(commitment, "commitment"), timeOf(now, "now")];
    attempt.challenge = exactly(identity.pairing.curve.fieldSize, (output) =>
      withRandom(random, (source) =>
        core.mpinServerChallenge(output, attempt.login, server, who, point, clock, source),
      ),
    );
    return wrap(MpinChallenge, attempt);
  }

  /**
   * Resolves only if a one-pass proof is valid for its time and message, fresh, and new.
   * @param {MpinStore} store
   * @param {MpinIdentity} identity
   * @param {{ commitment: Uint8Array, proof: Uint8Array, time: Time, message?: Uint8Array }} sent
   * @param {{ now?: Time }} [options]
   */
  async verify(store, identity, sent, options = {}) {
    const {
      commitment,
      proof,
      time,
      message = EMPTY,
    } = only(sent, ["commitment", "proof", "time", "message"]);
    const { now = new Date() } = only(options, ["now"]);
    const [c, v] = [ownBytes(commitment, "commitment"), ownBytes(proof, "proof")];
    const [signed, when, clock] = [
      ownBytes(message, "message"),
      timeOf(time, "time"),
      timeOf(now, "now"),
    ];
    return judge(store, new Attempt(this, identity), (login, server, answers) =>
      core.mpinServerVerify(
        login,
        server,
        answers,
        identityOf(identity),
        c,
        v,
        when,
        signed,
        clock,
      ),
    );
  }
}

/** A three-pass login that waits for its proof. It cannot be copied, and takes one proof. */
export class MpinChallenge extends Secret {
  /** The challenge to send. */
  encode() {
    return stateOf(this, Challenged).challenge.slice();
  }

  /**
   * Resolves only if the proof answers the challenge, which it spends at once.
   * @param {MpinStore} store
   * @param {Uint8Array} proof
   * @param {{ now?: Time }} [options]
   */
  async check(store, proof, options = {}) {
    const { now = new Date() } = only(options, ["now"]);
    const [v, clock] = [ownBytes(proof, "proof"), timeOf(now, "now")];
    const waiting = stateOf(this, Challenged);
    const taken = waiting.login;
    waiting.login = new core.MpinLogin();
    return judge(store, new Attempt(waiting.server, waiting.identity), (login, server, answers) => {
      login.copyFrom(taken);
      return core.mpinServerCheck(login, server, answers, v, clock);
    }).finally(() => taken.wipe());
  }
}

/**
 * @param {MpinStore} store
 * @param {Attempt} attempt
 * @param {(login: core.MpinLogin, server: core.MpinServer, answers: Capability) => number} call
 */
async function judge(store, attempt, call) {
  const server = stateOf(attempt.server, core.MpinServer);
  const status = await withStore(store, attempt.identity, (answers) =>
    call(attempt.login, server, answers),
  );
  if (status === core.Status.LOGIN_FAILED) {
    throw new MpinLoginError(attempt);
  }
  check(status);
  return wrap(MpinLogin, attempt);
}

/** A login that was accepted. */
export class MpinLogin extends Secret {
  get identity() {
    return stateOf(this, Attempt).identity;
  }

  /**
   * Ends M-Pin Full, once: takes the client's offer Z, and gives the reply W to send.
   * @param {Uint8Array} offer
   * @param {RandomSource} [random]
   */
  agree(offer, random = randomBytes) {
    const [z, session] = [stableBytes(offer, "offer"), new core.MpinSession()];
    const reply = exclusively(this, Attempt, ({ login, server, identity }) =>
      exclusively(server, core.MpinServer, (state) =>
        exactly(identity.pairing.curve.pointSize, (output) =>
          withRandom(random, (source) =>
            core.mpinServerAgree(output, session, login, state, z, source),
          ),
        ),
      ),
    );
    return { reply, session: wrap(MpinSession, session) };
  }
}

/** The error "login-failed": the PIN, token, permit or message is wrong. */
export class MpinLoginError extends MoteError {
  #attempt;

  /** @param {unknown} attempt Only the library has one. */
  constructor(attempt) {
    super(core.Status.LOGIN_FAILED);
    if (!(attempt instanceof Attempt)) {
      throw new TypeError("MpinLoginError is not made with new");
    }
    this.#attempt = attempt;
  }

  /**
   * Finds the entered PIN less the right one. Never tell the client: it would then know the PIN.
   * @param {Uint8Array} pinCommitment The client's U.
   */
  pinError(pinCommitment) {
    const { login, server } = this.#attempt;
    const [difference, u] = [new Int32Array(1), stableBytes(pinCommitment, "pinCommitment")];
    check(core.mpinServerPinError(difference, login, stateOf(server, core.MpinServer), u));
    return difference[0];
  }
}
