// Signatures to RFC 8032. Verification is cofactored, and refuses every non-canonical encoding.
import { bytes, stableBytes } from "./arguments.js";
import { curveOf, wrapCurve } from "./curve.js";
import { check, live } from "./errors.js";
import * as core from "./generated/core.js";
import { Handle, Secret, create, descriptorOf, stateOf, wrapDescriptor } from "./handle.js";
import { exactly } from "./outputs.js";
import { randomBytes, withRandom } from "./random.js";
/** @import { EddsaScheme as Descriptor } from "./generated/eddsa.js" */

/** A curve and its hash, such as `ed25519`. */
export class EddsaScheme extends Handle {
  get curve() {
    return wrapCurve(core.eddsaCurve(schemeOf(this)));
  }

  /** The length of a secret or public key. */
  get keySize() {
    return core.eddsaKeySize(schemeOf(this));
  }

  get signatureSize() {
    return 2 * this.keySize;
  }
}

/** An EdDSA secret key, which holds its own public key. */
export class EddsaSecretKey extends Secret {
  /**
   * @param {EddsaScheme} scheme
   * @param {import("./random.js").RandomSource} [random]
   */
  static generate(scheme, random = randomBytes) {
    return create(EddsaSecretKey, core.EddsaSecretKey, (key) =>
      withRandom(random, (source) => core.eddsaGenerate(key, schemeOf(scheme), source)),
    );
  }

  /**
   * @param {EddsaScheme} scheme
   * @param {Uint8Array} seed `scheme.keySize` bytes.
   */
  static decode(scheme, seed) {
    return create(EddsaSecretKey, core.EddsaSecretKey, (key) =>
      core.eddsaSecretKeyDecode(key, schemeOf(scheme), stableBytes(seed, "seed")),
    );
  }

  get scheme() {
    return wrapScheme(stateOf(this, core.EddsaSecretKey).scheme);
  }

  /** Gives the seed. */
  encode() {
    const key = stateOf(this, core.EddsaSecretKey);
    return exactly(this.scheme.keySize, (seed) => core.eddsaSecretKeyEncode(seed, key));
  }

  publicKey() {
    const key = stateOf(this, core.EddsaSecretKey);
    return create(EddsaPublicKey, core.EddsaPublicKey, (own) => core.eddsaPublicKeyOf(own, key));
  }

  /** @param {Uint8Array} message */
  sign(message) {
    const key = stateOf(this, core.EddsaSecretKey);
    return exactly(this.scheme.signatureSize, (signature) =>
      core.eddsaSign(signature, key, stableBytes(message, "message")),
    );
  }

  /** Starts to sign in chunks: give the whole message, rewind, give it again, and finish. */
  startSign() {
    const key = stateOf(this, core.EddsaSecretKey);
    return create(EddsaSigner, core.EddsaSigner, (signer) => core.eddsaSignStart(signer, key));
  }
}

/** A validated EdDSA public key. */
export class EddsaPublicKey extends Handle {
  /**
   * Reads a key, and refuses one of small order.
   * @param {EddsaScheme} scheme
   * @param {Uint8Array} encoded
   */
  static decode(scheme, encoded) {
    return create(EddsaPublicKey, core.EddsaPublicKey, (key) =>
      core.eddsaPublicKeyDecode(key, schemeOf(scheme), bytes(encoded, "encoded")),
    );
  }

  get scheme() {
    return wrapScheme(stateOf(this, core.EddsaPublicKey).scheme);
  }

  encode() {
    const key = stateOf(this, core.EddsaPublicKey);
    return exactly(this.scheme.keySize, (output) => core.eddsaPublicKeyEncode(output, key));
  }

  /**
   * Throws unless the signature is valid.
   * @param {Uint8Array} message
   * @param {Uint8Array} signature
   */
  verify(message, signature) {
    const key = stateOf(this, core.EddsaPublicKey);
    check(core.eddsaVerify(key, bytes(message, "message"), bytes(signature, "signature")));
  }

  /**
   * Starts to verify a message in chunks.
   * @param {Uint8Array} signature
   */
  startVerify(signature) {
    const key = stateOf(this, core.EddsaPublicKey);
    return create(EddsaVerifier, core.EddsaVerifier, (verifier) =>
      core.eddsaVerifyStart(verifier, key, bytes(signature, "signature")),
    );
  }
}

/** Signing of a message that is read twice, in chunks. */
export class EddsaSigner extends Secret {
  /**
   * Takes the next chunk, in either pass.
   * @param {Uint8Array} chunk
   */
  update(chunk) {
    const signer = stateOf(this, core.EddsaSigner);
    live(signer.key.scheme);
    core.eddsaSignUpdate(signer, stableBytes(chunk, "chunk"));
    return this;
  }

  /** Ends the first pass and starts the second. */
  rewind() {
    check(core.eddsaSignRewind(stateOf(this, core.EddsaSigner)));
    return this;
  }

  /** Gives the signature and wipes this object. Throws if the two passes differed. */
  finish() {
    const signer = stateOf(this, core.EddsaSigner);
    return exactly(wrapScheme(signer.key.scheme).signatureSize, (signature) =>
      core.eddsaSignFinish(signature, signer),
    );
  }
}

/** Verification of a message that arrives in chunks. */
export class EddsaVerifier extends Handle {
  /**
   * Takes the next chunk.
   * @param {Uint8Array} chunk
   */
  update(chunk) {
    const verifier = stateOf(this, core.EddsaVerifier);
    live(verifier.challenge.hash);
    core.eddsaVerifyUpdate(verifier, bytes(chunk, "chunk"));
    return this;
  }

  /** Throws unless the signature is valid for all the chunks. */
  finish() {
    check(core.eddsaVerifyFinish(stateOf(this, core.EddsaVerifier)));
  }
}

/**
 * The scheme on a curve, if it has one. It bundles every scheme.
 * @param {import("./curve.js").Curve} curve
 */
export function eddsaSchemeOf(curve) {
  const scheme = core.eddsaSchemeOf(curveOf(curve));
  return scheme ? wrapScheme(scheme) : undefined;
}

/** @param {Descriptor | null} descriptor */
export function wrapScheme(descriptor) {
  return wrapDescriptor(EddsaScheme, live(descriptor));
}

/**
 * @param {EddsaScheme} scheme
 * @returns {Descriptor}
 */
export function schemeOf(scheme) {
  return descriptorOf(scheme, EddsaScheme);
}
