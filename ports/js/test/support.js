import assert from "node:assert/strict";
import { Drbg, sha256 } from "mote";

/** A source that gives the same bytes on every run. */
export function seeded() {
  const drbg = Drbg.seed(sha256, new Uint8Array(32));
  return (/** @type {number} */ size) => drbg.generate(size);
}

/**
 * @param {import("mote").ErrorCode} code
 * @param {() => unknown} call
 */
export function refuses(code, call) {
  assert.throws(call, { name: "MoteError", code });
}

/** @param {Uint8Array} bytes */
export function hex(bytes) {
  return Buffer.from(bytes).toString("hex");
}
