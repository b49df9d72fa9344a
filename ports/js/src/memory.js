import { bytes } from "./arguments.js";
import * as core from "./generated/core.js";

/**
 * Compares two byte strings, in a time that depends only on their lengths.
 * @param {Uint8Array} a
 * @param {Uint8Array} b
 */
export function equal(a, b) {
  return core.equal(bytes(a, "a"), bytes(b, "b"));
}
