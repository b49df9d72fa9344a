// HMAC-DRBG, to NIST SP 800-90A.
import { EMPTY, bytes } from "./arguments.js";
import { check } from "./errors.js";
import * as core from "./generated/core.js";
import { Secret, create, stateOf } from "./handle.js";
import { hashOf } from "./hash.js";
import { exactly } from "./outputs.js";

/** A generator that the caller seeds. As a source, it is `(size) => drbg.generate(size)`. */
export class Drbg extends Secret {
  /**
   * @param {import("./hash.js").Hash} hash
   * @param {Uint8Array} entropy At least 32 secret random bytes.
   * @param {Uint8Array} [personalization] The standard's nonce and then its personalization string.
   */
  static seed(hash, entropy, personalization = EMPTY) {
    const extra = bytes(personalization, "personalization");
    return create(Drbg, core.Drbg, (drbg) =>
      core.drbgSeed(drbg, hashOf(hash), bytes(entropy, "entropy"), extra),
    );
  }

  /**
   * Mixes in fresh entropy.
   * @param {Uint8Array} entropy At least 32 secret random bytes.
   * @param {Uint8Array} [additional]
   */
  reseed(entropy, additional = EMPTY) {
    const drbg = stateOf(this, core.Drbg);
    check(core.drbgReseed(drbg, bytes(entropy, "entropy"), bytes(additional, "additional")));
  }

  /**
   * Gives random bytes. After 2^48 calls the generator must be reseeded.
   * @param {number} size At most 65,536.
   */
  generate(size) {
    return exactly(size, (output) => core.drbgGenerate(output, stateOf(this, core.Drbg)));
  }
}
