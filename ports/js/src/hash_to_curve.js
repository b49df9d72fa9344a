// Hashing to curves, by RFC 9380's random-oracle suites with SHA-256, in constant time.
import { bytes } from "./arguments.js";
import * as core from "./generated/core.js";
import * as suites from "./generated/hash_to_curve.js";
import { Point } from "./group.js";
import { create } from "./handle.js";
import { G2Point } from "./pairing.js";

/**
 * The suite P256_XMD:SHA-256_SSWU_RO_.
 * @param {Uint8Array} tag Separates one protocol's hashes from another's, and is not empty.
 * @param {Uint8Array} message
 */
export function hashToP256(tag, message) {
  return create(Point, core.Point, (point) =>
    suites.hashToP256(point, bytes(tag, "tag"), bytes(message, "message")),
  );
}

/**
 * The suite BLS12381G1_XMD:SHA-256_SSWU_RO_.
 * @param {Uint8Array} tag Separates one protocol's hashes from another's, and is not empty.
 * @param {Uint8Array} message
 */
export function hashToBlsG1(tag, message) {
  return create(Point, core.Point, (point) =>
    suites.hashToBls12_381G1(point, bytes(tag, "tag"), bytes(message, "message")),
  );
}

/**
 * The suite BLS12381G2_XMD:SHA-256_SSWU_RO_.
 * @param {Uint8Array} tag Separates one protocol's hashes from another's, and is not empty.
 * @param {Uint8Array} message
 */
export function hashToBlsG2(tag, message) {
  return create(G2Point, core.G2, (point) =>
    suites.hashToBls12_381G2(point, bytes(tag, "tag"), bytes(message, "message")),
  );
}
