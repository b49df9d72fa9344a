// RSA (RFC 8017): PSS and PKCS #1 v1.5 signatures, and OAEP. One hash serves MGF1 too.
import { EMPTY, MAX_SIZE, bytes, count, only, stableBytes } from "./arguments.js";
import { check } from "./errors.js";
import * as core from "./generated/core.js";
import { Handle, Secret, create, exclusively, stateOf } from "./handle.js";
import { hashOf } from "./hash.js";
import { atMost, exactly } from "./outputs.js";
import { randomBytes, withRandom } from "./random.js";
/** @import { Hash } from "./hash.js" */
/** @import { RandomSource } from "./random.js" */

/** An RSA secret key with two primes. */
export class RsaSecretKey extends Secret {
  /**
   * Draws a key with the exponent 65537. It takes seconds, so a server should use a worker.
   * @param {number} bits A multiple of 32, from 2048.
   * @param {RandomSource} [random]
   */
  static generate(bits, random = randomBytes) {
    const size = Math.min(count(bits, "bits"), MAX_SIZE);
    return create(RsaSecretKey, core.RsaSecretKey, (key) =>
      withRandom(random, (source) => core.rsaGenerate(key, size, source)),
    );
  }

  /**
   * Reads an RSAPrivateKey, and checks that its numbers belong together.
   * @param {Uint8Array} der
   */
  static decode(der) {
    return create(RsaSecretKey, core.RsaSecretKey, (key) =>
      core.rsaSecretKeyDecode(key, stableBytes(der, "der")),
    );
  }

  /** Gives the secret, as `decode` reads it. */
  encode() {
    return atMost(core.RSA_MAX_SECRET_DER_SIZE, (der, written) =>
      core.rsaSecretKeyEncode(der, written, stateOf(this, core.RsaSecretKey)),
    );
  }

  publicKey() {
    const key = stateOf(this, core.RsaSecretKey);
    return create(RsaPublicKey, core.RsaPublicKey, (own) => core.rsaPublicKeyOf(own, key));
  }

  /**
   * Signs with PSS, and a random salt as long as the digest.
   * @param {Hash} hash
   * @param {Uint8Array} message
   * @param {RandomSource} [random]
   */
  signPss(hash, message, random = randomBytes) {
    return signSalted(core.rsaPssSign, this, hash, bytes(message, "message"), random);
  }

  /**
   * Signs the digest that the hash gave for a message, with PSS.
   * @param {Hash} hash
   * @param {Uint8Array} digest
   * @param {RandomSource} [random]
   */
  signPssDigest(hash, digest, random = randomBytes) {
    return signSalted(core.rsaPssSignDigest, this, hash, bytes(digest, "digest"), random);
  }

  /**
   * Signs with PKCS #1 v1.5.
   * @param {Hash} hash
   * @param {Uint8Array} message
   */
  signPkcs1(hash, message) {
    return signed(this, (signature, key) =>
      core.rsaPkcs1Sign(signature, key, hashOf(hash), bytes(message, "message")),
    );
  }

  /**
   * Signs the digest that the hash gave for a message, with PKCS #1 v1.5.
   * @param {Hash} hash
   * @param {Uint8Array} digest
   */
  signPkcs1Digest(hash, digest) {
    return signed(this, (signature, key) =>
      core.rsaPkcs1SignDigest(signature, key, hashOf(hash), bytes(digest, "digest")),
    );
  }

  /**
   * Decrypts with OAEP. Every bad ciphertext gives "decryption-failed".
   * @param {Hash} hash
   * @param {Uint8Array} ciphertext
   * @param {{ label?: Uint8Array }} [options]
   */
  decrypt(hash, ciphertext, options = {}) {
    const label = bytes(only(options, ["label"]).label ?? EMPTY, "label");
    const [key, input] = [stateOf(this, core.RsaSecretKey), stableBytes(ciphertext, "ciphertext")];
    return atMost(core.rsaSecretKeySize(key), (message, written) =>
      core.rsaOaepDecrypt(message, written, key, hashOf(hash), label, input),
    );
  }
}

/**
 * @param {RsaSecretKey} key
 * @param {(signature: Uint8Array, key: core.RsaSecretKey) => number} sign
 */
function signed(key, sign) {
  return exclusively(key, core.RsaSecretKey, (state) =>
    exactly(core.rsaSecretKeySize(state), (signature) => sign(signature, state)),
  );
}

/**
 * @param {typeof core.rsaPssSign} sign
 * @param {RsaSecretKey} key
 * @param {Hash} hash
 * @param {Uint8Array} input
 * @param {RandomSource} random
 */
function signSalted(sign, key, hash, input, random) {
  return signed(key, (signature, state) =>
    withRandom(random, (source) => sign(signature, state, hashOf(hash), input, source)),
  );
}

/**
 * @typedef {object} PssOptions
 * @property {number | "any"} [saltSize] The salt's length, which by default is the digest's.
 */

/** An RSA public key. */
export class RsaPublicKey extends Handle {
  /**
   * Reads an RSAPublicKey.
   * @param {Uint8Array} der
   */
  static decode(der) {
    return create(RsaPublicKey, core.RsaPublicKey, (key) =>
      core.rsaPublicKeyDecode(key, stableBytes(der, "der")),
    );
  }

  /** The length of the modulus in bits. */
  get bits() {
    return core.rsaBits(stateOf(this, core.RsaPublicKey));
  }

  /** The length of a signature or a ciphertext. */
  get size() {
    return core.rsaSize(stateOf(this, core.RsaPublicKey));
  }

  /** Gives an RSAPublicKey in DER. */
  encode() {
    return atMost(core.RSA_MAX_PUBLIC_DER_SIZE, (der, written) =>
      core.rsaPublicKeyEncode(der, written, stateOf(this, core.RsaPublicKey)),
    );
  }

  /**
   * Throws unless the PSS signature is valid.
   * @param {Hash} hash
   * @param {Uint8Array} message
   * @param {Uint8Array} signature
   * @param {PssOptions} [options]
   */
  verifyPss(hash, message, signature, options = {}) {
    verifySalted(core.rsaPssVerify, this, hash, bytes(message, "message"), signature, options);
  }

  /**
   * As `verifyPss`, for the digest that the hash gave for the message.
   * @param {Hash} hash
   * @param {Uint8Array} digest
   * @param {Uint8Array} signature
   * @param {PssOptions} [options]
   */
  verifyPssDigest(hash, digest, signature, options = {}) {
    verifySalted(core.rsaPssVerifyDigest, this, hash, bytes(digest, "digest"), signature, options);
  }

  /**
   * Throws unless the PKCS #1 v1.5 signature is valid.
   * @param {Hash} hash
   * @param {Uint8Array} message
   * @param {Uint8Array} signature
   */
  verifyPkcs1(hash, message, signature) {
    const [key, raw] = [stateOf(this, core.RsaPublicKey), stableBytes(signature, "signature")];
    check(core.rsaPkcs1Verify(key, hashOf(hash), bytes(message, "message"), raw));
  }

  /**
   * As `verifyPkcs1`, for the digest that the hash gave for the message.
   * @param {Hash} hash
   * @param {Uint8Array} digest
   * @param {Uint8Array} signature
   */
  verifyPkcs1Digest(hash, digest, signature) {
    const [key, raw] = [stateOf(this, core.RsaPublicKey), stableBytes(signature, "signature")];
    check(core.rsaPkcs1VerifyDigest(key, hashOf(hash), bytes(digest, "digest"), raw));
  }

  /**
   * The length of the longest message that `encrypt` takes.
   * @param {Hash} hash
   */
  maxMessageSize(hash) {
    return core.rsaOaepMaxMessageSize(stateOf(this, core.RsaPublicKey), hashOf(hash));
  }

  /**
   * Encrypts with OAEP.
   * @param {Hash} hash
   * @param {Uint8Array} message
   * @param {{ label?: Uint8Array, random?: RandomSource }} [options]
   */
  encrypt(hash, message, options = {}) {
    const { label = EMPTY, random = randomBytes } = only(options, ["label", "random"]);
    const [key, input] = [stateOf(this, core.RsaPublicKey), bytes(message, "message")];
    return exactly(this.size, (output) =>
      withRandom(random, (source) =>
        core.rsaOaepEncrypt(output, key, hashOf(hash), bytes(label, "label"), input, source),
      ),
    );
  }
}

/**
 * @param {typeof core.rsaPssVerify} verify
 * @param {RsaPublicKey} key
 * @param {Hash} hash
 * @param {Uint8Array} input
 * @param {Uint8Array} signature
 * @param {PssOptions} options
 */
function verifySalted(verify, key, hash, input, signature, options) {
  const descriptor = hashOf(hash);
  const { saltSize = hash.size } = only(options, ["saltSize"]);
  const size =
    saltSize === "any" ? core.RSA_ANY_SALT_SIZE : Math.min(count(saltSize, "saltSize"), MAX_SIZE);
  const raw = stableBytes(signature, "signature");
  check(verify(stateOf(key, core.RsaPublicKey), descriptor, size, input, raw));
}
