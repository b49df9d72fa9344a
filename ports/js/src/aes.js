// AES, and the modes of NIST SP 800-38A. They neither pad nor authenticate: prefer GCM.
import { bytes, choice } from "./arguments.js";
import { check } from "./errors.js";
import * as core from "./generated/core.js";
import { Secret, create, stateOf } from "./handle.js";
import { atMost, exactly } from "./outputs.js";

/**
 * ECB and CBC take a whole number of blocks in all. The IV has 16 bytes, or none for ECB.
 * @typedef {"ecb" | "cbc" | "ctr" | "cfb8" | "cfb128" | "ofb"} AesMode
 */

/** An expanded key, for any number of messages. */
export class AesKey extends Secret {
  /** @param {Uint8Array} secret 16, 24 or 32 bytes. */
  static expand(secret) {
    return create(AesKey, core.AesKey, (key) => core.aesKeyExpand(key, bytes(secret, "secret")));
  }
}

/**
 * @param {AesKey} key
 * @param {AesMode} mode
 * @param {Uint8Array} iv
 * @returns {[core.AesKey, number, Uint8Array]}
 */
function setting(key, mode, iv) {
  return [stateOf(key, core.AesKey), choice(core.AesMode, mode, "mode"), bytes(iv, "iv")];
}

/**
 * Encrypts a whole message, without authenticating it.
 * @param {AesKey} key
 * @param {AesMode} mode
 * @param {Uint8Array} iv
 * @param {Uint8Array} message
 */
export function aesEncrypt(key, mode, iv, message) {
  return exactly(bytes(message, "message").length, (output) =>
    core.aesEncrypt(output, ...setting(key, mode, iv), message),
  );
}

/**
 * Decrypts a whole message, which an attacker may have changed.
 * @param {AesKey} key
 * @param {AesMode} mode
 * @param {Uint8Array} iv
 * @param {Uint8Array} ciphertext
 */
export function aesDecrypt(key, mode, iv, ciphertext) {
  return exactly(bytes(ciphertext, "ciphertext").length, (output) =>
    core.aesDecrypt(output, ...setting(key, mode, iv), ciphertext),
  );
}

/** An encryption or decryption in chunks, with its own copy of the key. */
export class AesCipher extends Secret {
  /**
   * @param {AesKey} key
   * @param {AesMode} mode
   * @param {Uint8Array} iv
   */
  static startEncrypt(key, mode, iv) {
    return create(AesCipher, core.AesContext, (context) =>
      core.aesStartEncrypt(context, ...setting(key, mode, iv)),
    );
  }

  /**
   * @param {AesKey} key
   * @param {AesMode} mode
   * @param {Uint8Array} iv
   */
  static startDecrypt(key, mode, iv) {
    return create(AesCipher, core.AesContext, (context) =>
      core.aesStartDecrypt(context, ...setting(key, mode, iv)),
    );
  }

  /**
   * Takes a chunk of any length. ECB and CBC give the blocks that it completes, and keep the rest.
   * @param {Uint8Array} chunk
   */
  update(chunk) {
    return atMost(bytes(chunk, "chunk").length + core.AES_BLOCK_SIZE - 1, (output, written) =>
      core.aesUpdate(output, written, stateOf(this, core.AesContext), chunk),
    );
  }

  /** Wipes this object. Throws if ECB or CBC was left with part of a block. */
  finish() {
    check(core.aesFinish(stateOf(this, core.AesContext)));
  }
}
