// HMAC, to RFC 2104.
import { bytes } from "./arguments.js";
import { check, live } from "./errors.js";
import * as core from "./generated/core.js";
import { Secret, copyOf, stateOf, wrap } from "./handle.js";
import { hashOf } from "./hash.js";
import { exactly } from "./outputs.js";
/** @import { Hash } from "./hash.js" */

/**
 * A message's tag, which is as long as a digest. The key has any length.
 * @param {Hash} hash
 * @param {Uint8Array} key
 * @param {Uint8Array} message
 */
export function hmac(hash, key, message) {
  return exactly(core.hashSize(hashOf(hash)), (tag) =>
    core.hmac(tag, hashOf(hash), bytes(key, "key"), bytes(message, "message")),
  );
}

/**
 * Throws unless the tag is the message's whole tag. Compares in constant time.
 * @param {Hash} hash
 * @param {Uint8Array} key
 * @param {Uint8Array} message
 * @param {Uint8Array} tag
 */
export function hmacVerify(hash, key, message, tag) {
  check(
    core.hmacVerify(hashOf(hash), bytes(key, "key"), bytes(message, "message"), bytes(tag, "tag")),
  );
}

/** An HMAC in progress. */
export class Hmac extends Secret {
  /**
   * Starts to authenticate a message in chunks.
   * @param {Hash} hash
   * @param {Uint8Array} key
   */
  static start(hash, key) {
    const context = new core.HmacContext();
    core.hmacStart(context, hashOf(hash), bytes(key, "key"));
    return wrap(Hmac, context);
  }

  /**
   * Takes the next chunk.
   * @param {Uint8Array} chunk
   */
  update(chunk) {
    const context = stateOf(this, core.HmacContext);
    live(context.inner.hash);
    core.hmacUpdate(context, bytes(chunk, "chunk"));
    return this;
  }

  /**
   * A copy that carries on from the same point, which saves setting up the key again.
   * @returns {Hmac}
   */
  clone() {
    return wrap(Hmac, copyOf(this, core.HmacContext));
  }

  /** Gives the tag, and wipes this object. */
  finish() {
    const context = stateOf(this, core.HmacContext);
    return exactly(core.hashSize(context.inner.hash), (tag) => core.hmacFinish(tag, context));
  }

  /**
   * Throws unless the tag is right, and wipes this object whatever the verdict.
   * @param {Uint8Array} tag
   */
  verify(tag) {
    check(core.hmacFinishVerify(stateOf(this, core.HmacContext), bytes(tag, "tag")));
  }
}
