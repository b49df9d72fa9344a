// The entry point "mote/x509": validating chains with every algorithm. Revocation is not checked.
import { flag, joined, nameBytes, only, seconds, stableBytes } from "./arguments.js";
import { KEY_USAGES, PURPOSES, bitsOf } from "./certificate_uses.js";
import { check } from "./errors.js";
import * as core from "./generated/core.js";
import { X509_ALL_ALGORITHMS } from "./generated/x509_all_algorithms.js";

export * from "./certificate.js";

/** @typedef {import("./certificate_uses.js").KeyUsage} KeyUsage */
/** @typedef {import("./certificate_uses.js").Purpose} Purpose */

/**
 * @typedef {object} ChainOptions
 * @property {Uint8Array[]} roots The trusted certificates, in DER.
 * @property {Uint8Array[]} [intermediates] Others that may lead to a root, in any order.
 * @property {import("./arguments.js").Time} [time] By default, now.
 * @property {boolean} [hasNoClock] In place of a time: no date is checked, so an expired certificate passes.
 * @property {Purpose[]} [purposes] What every certificate of the chain must allow.
 * @property {KeyUsage[]} [keyUsage] What the leaf must allow.
 */

/**
 * Throws unless a valid chain leads from the leaf to a root. No name of the leaf is checked.
 * @param {Uint8Array} leaf A DER certificate.
 * @param {ChainOptions} options
 */
export function verifyChain(leaf, options) {
  const { rules, intermediates, roots } = read(options);
  check(
    core.x509Verify(X509_ALL_ALGORITHMS, rules, stableBytes(leaf, "leaf"), intermediates, roots),
  );
}

/**
 * As `verifyChain`, and the leaf must be for this host. With no purpose given, it is "server".
 * @param {string} host A DNS name in ASCII, or an IP address.
 * @param {Uint8Array} leaf A DER certificate.
 * @param {ChainOptions} options
 */
export function verifyHost(host, leaf, options) {
  const { rules, intermediates, roots } = read(options);
  const [name, der] = [nameBytes(host, "host"), stableBytes(leaf, "leaf")];
  check(core.x509VerifyHost(X509_ALL_ALGORITHMS, rules, name, der, intermediates, roots));
}

/** @param {ChainOptions} options */
function read(options) {
  only(options, ["roots", "intermediates", "time", "hasNoClock", "purposes", "keyUsage"]);
  const { roots, intermediates = [], hasNoClock = false, purposes = [], keyUsage = [] } = options;
  const time = seconds(options.time ?? (hasNoClock ? 0 : new Date()), "time");
  const rules = new core.X509Options();
  rules.timeHigh = Math.floor(time / 2 ** 32);
  rules.timeLow = time | 0;
  rules.hasNoClock = flag(hasNoClock, "hasNoClock");
  rules.purposes = bitsOf(PURPOSES, purposes, "purposes");
  rules.keyUsage = bitsOf(KEY_USAGES, keyUsage, "keyUsage");
  return {
    rules,
    intermediates: joined(intermediates, "intermediates"),
    roots: joined(roots, "roots"),
  };
}
