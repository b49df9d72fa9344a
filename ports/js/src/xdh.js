// Key agreement to RFC 7748: X25519 on curve25519 and X448 on curve448.
import { bytes } from "./arguments.js";
import { curveOf, wrapCurve } from "./curve.js";
import { MoteError } from "./errors.js";
import * as core from "./generated/core.js";
import { Handle, Secret, create, stateOf } from "./handle.js";
import { exactly } from "./outputs.js";
import { randomBytes, withRandom } from "./random.js";
/** @import { Curve } from "./curve.js" */

/** An X25519 or X448 secret key. */
export class XdhSecretKey extends Secret {
  /**
   * @param {Curve} curve
   * @param {import("./random.js").RandomSource} [random]
   */
  static generate(curve, random = randomBytes) {
    return create(XdhSecretKey, core.XdhSecretKey, (key) =>
      withRandom(random, (source) => core.xdhGenerate(key, curveOf(curve), source)),
    );
  }

  /**
   * @param {Curve} curve
   * @param {Uint8Array} encoded Any `curve.fieldSize` bytes.
   */
  static decode(curve, encoded) {
    return create(XdhSecretKey, core.XdhSecretKey, (key) =>
      core.xdhSecretKeyDecode(key, curveOf(curve), bytes(encoded, "encoded")),
    );
  }

  get curve() {
    return wrapCurve(stateOf(this, core.XdhSecretKey).curve);
  }

  /** Gives the secret, as `decode` reads it. */
  encode() {
    const key = stateOf(this, core.XdhSecretKey);
    return exactly(this.curve.fieldSize, (output) => core.xdhSecretKeyEncode(output, key));
  }

  /** Computes the public key. */
  publicKey() {
    const key = stateOf(this, core.XdhSecretKey);
    return create(XdhPublicKey, core.XdhPublicKey, (own) => core.xdhPublicKeyOf(own, key));
  }

  /**
   * Gives the shared secret, or refuses a peer's key of small order. Pass the secret through a key
   * derivation function before use.
   * @param {XdhPublicKey} peer
   */
  agree(peer) {
    return exactly(this.curve.fieldSize, (shared) =>
      core.xdh(shared, stateOf(this, core.XdhSecretKey), stateOf(peer, core.XdhPublicKey)),
    );
  }
}

/** An X25519 or X448 public key. */
export class XdhPublicKey extends Handle {
  /**
   * @param {Curve} curve
   * @param {Uint8Array} encoded Any `curve.fieldSize` bytes.
   */
  static decode(curve, encoded) {
    return create(XdhPublicKey, core.XdhPublicKey, (key) =>
      core.xdhPublicKeyDecode(key, curveOf(curve), bytes(encoded, "encoded")),
    );
  }

  get curve() {
    return wrapCurve(stateOf(this, core.XdhPublicKey).curve);
  }

  encode() {
    const key = stateOf(this, core.XdhPublicKey);
    return exactly(this.curve.fieldSize, (output) => core.xdhPublicKeyEncode(output, key));
  }
}

/**
 * In C, the type of these arrays gives their length.
 * @param {Uint8Array} key
 * @param {string} name
 */
function x25519Key(key, name) {
  if (bytes(key, name).length !== core.X25519_SIZE) {
    throw new MoteError(core.Status.WRONG_LENGTH);
  }
  return key;
}

/**
 * The X25519 public key of 32 secret random bytes.
 * @param {Uint8Array} secret
 */
export function x25519PublicKey(secret) {
  const key = new Uint8Array(core.X25519_SIZE);
  core.x25519PublicKey(key, x25519Key(secret, "secret"));
  return key;
}

/**
 * X25519 on bytes. Refuses a peer's key of small order.
 * @param {Uint8Array} secret
 * @param {Uint8Array} peer
 */
export function x25519(secret, peer) {
  return exactly(core.X25519_SIZE, (shared) =>
    core.x25519(shared, x25519Key(secret, "secret"), x25519Key(peer, "peer")),
  );
}
