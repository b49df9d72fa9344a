// Hash functions.
import { bytes, nameBytes } from "./arguments.js";
import { live } from "./errors.js";
import * as core from "./generated/core.js";
import { Handle, Secret, copyOf, descriptorOf, stateOf, wrap, wrapDescriptor } from "./handle.js";
import { exactly } from "./outputs.js";
/** @import { Hash as Descriptor } from "./generated/hash_descriptor.js" */

/** A hash function, such as `sha256`. */
export class Hash extends Handle {
  /** The length of a digest. */
  get size() {
    return core.hashSize(hashOf(this));
  }

  /**
   * Hashes a message.
   * @param {Uint8Array} message
   */
  digest(message) {
    const hash = hashOf(this);
    return exactly(this.size, (digest) => core.hashDigest(digest, hash, bytes(message, "message")));
  }

  /** Starts to hash a message in chunks. */
  start() {
    const context = new core.HashContext();
    core.hashStart(context, hashOf(this));
    return wrap(Hasher, context);
  }
}

/** A hash in progress. */
export class Hasher extends Secret {
  /**
   * Takes the next chunk.
   * @param {Uint8Array} chunk
   */
  update(chunk) {
    const context = stateOf(this, core.HashContext);
    live(context.hash);
    core.hashUpdate(context, bytes(chunk, "chunk"));
    return this;
  }

  /**
   * A copy that carries on from the same point.
   * @returns {Hasher}
   */
  clone() {
    return wrap(Hasher, copyOf(this, core.HashContext));
  }

  /** Gives the digest, and wipes this object. */
  finish() {
    const context = stateOf(this, core.HashContext);
    return exactly(core.hashSize(context.hash), (digest) => core.hashFinish(digest, context));
  }
}

/**
 * The hash with this name, such as "sha256", in any letter case. It bundles every hash.
 * @param {string} name
 */
export function hashByName(name) {
  const hash = core.hashByName(nameBytes(name));
  return hash ? wrapHash(hash) : undefined;
}

/** @param {Descriptor} descriptor */
export function wrapHash(descriptor) {
  return wrapDescriptor(Hash, descriptor);
}

/**
 * @param {Hash} hash
 * @returns {Descriptor}
 */
export function hashOf(hash) {
  return descriptorOf(hash, Hash);
}
