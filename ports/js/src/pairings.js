// The entry point "mote/pairings": each pairing by its name, and the calls that name their own.
import { stableBytes } from "./arguments.js";
import { curveOf } from "./curve.js";
import { check } from "./errors.js";
import { eip197Check as checkPairs } from "./generated/eip197.js";
import { pairingOf as lookUp } from "./generated/pairing_lookup.js";
import { pairingAt } from "./generated/pairing_registry.js";
import { listed } from "./outputs.js";
import { wrapPairing } from "./pairing.js";

export * from "./generated/named_pairings.js";
export * from "./hash_to_curve.js";
export * from "./zcash.js";

/** Every pairing. It bundles them all. */
export function allPairings() {
  return listed(pairingAt).map(wrapPairing);
}

/**
 * The pairing on this curve, if it has one. It bundles every pairing.
 * @param {import("./curve.js").Curve} curve
 */
export function pairingOn(curve) {
  const pairing = lookUp(curveOf(curve));
  return pairing ? wrapPairing(pairing) : undefined;
}

/**
 * Ethereum's EIP-197 on alt-bn128: whether the product of the pairings of the input's pairs is 1.
 * Bad input is an error, not a false result.
 * @param {Uint8Array} input 192 bytes for each pair.
 */
export function eip197Check(input) {
  const isOne = [false];
  check(checkPairs(isOne, stableBytes(input, "input")));
  return isOne[0];
}
