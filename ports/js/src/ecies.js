// Public-key encryption in the format of AMCL's ECIES, on Weierstrass and Edwards curves.
import { EMPTY, bytes, count, only, stableBytes } from "./arguments.js";
import * as core from "./generated/core.js";
import { stateOf } from "./handle.js";
import { hashOf } from "./hash.js";
import { atMost, exactly } from "./outputs.js";
import { randomBytes, withRandom } from "./random.js";
/** @import { Hash } from "./hash.js" */

/**
 * What both sides agree on.
 * @typedef {object} EciesOptions
 * @property {Uint8Array} [kdfInfo] AMCL's P1.
 * @property {Uint8Array} [macInfo] AMCL's P2.
 * @property {number} [tagSize] From 12 to the length of a digest. The default is 16.
 */

/**
 * @param {EciesOptions} options
 * @returns {[number, Uint8Array, Uint8Array]}
 */
function agreed({ tagSize = core.ECIES_DEFAULT_TAG_SIZE, kdfInfo = EMPTY, macInfo = EMPTY }) {
  return [count(tagSize, "tagSize"), bytes(kdfInfo, "kdfInfo"), bytes(macInfo, "macInfo")];
}

/**
 * Gives an ephemeral point, the AES-128-CBC text and a tag, joined.
 * @param {import("./ec.js").EcPublicKey} recipient
 * @param {Hash} hash
 * @param {Uint8Array} message
 * @param {EciesOptions & { random?: import("./random.js").RandomSource }} [options]
 */
export function eciesEncrypt(recipient, hash, message, options = {}) {
  const { random = randomBytes } = only(options, ["kdfInfo", "macInfo", "tagSize", "random"]);
  const key = stateOf(recipient, core.EcPublicKey);
  const setting = agreed(options);
  const { length } = bytes(message, "message");
  return exactly(core.eciesCiphertextSize(key.point.curve, length, setting[0]), (ciphertext) =>
    withRandom(random, (source) =>
      core.eciesEncrypt(ciphertext, key, hashOf(hash), ...setting, message, source),
    ),
  );
}

/**
 * Checks the tag, and only then decrypts.
 * @param {import("./ec.js").EcSecretKey} key
 * @param {Hash} hash
 * @param {Uint8Array} ciphertext
 * @param {EciesOptions} [options]
 */
export function eciesDecrypt(key, hash, ciphertext, options = {}) {
  const secret = stateOf(key, core.EcSecretKey);
  const setting = agreed(only(options, ["kdfInfo", "macInfo", "tagSize"]));
  const input = stableBytes(ciphertext, "ciphertext");
  return atMost(input.length, (message, written) =>
    core.eciesDecrypt(message, written, secret, hashOf(hash), ...setting, input),
  );
}
