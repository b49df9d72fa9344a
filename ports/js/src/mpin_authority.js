// M-Pin's authorities. Every value here is secret: clear it with fill(0) after use.
import { ownBytes, stableBytes, word } from "./arguments.js";
import { check } from "./errors.js";
import * as core from "./generated/core.js";
import { pointFor } from "./mpin_identity.js";
import { exactly } from "./outputs.js";
import { pairingOf } from "./pairing.js";
import { randomBytes, withRandom } from "./random.js";
/** @import { MpinIdentity } from "./mpin_identity.js" */
/** @import { Pairing } from "./pairing.js" */

/**
 * Draws an authority's share of the master secret.
 * @param {Pairing} pairing
 * @param {import("./random.js").RandomSource} [random]
 */
export function mpinGenerateShare(pairing, random = randomBytes) {
  const descriptor = pairingOf(pairing);
  return exactly(pairing.curve.fieldSize, (share) =>
    withRandom(random, (source) => core.mpinGenerateShare(share, descriptor, source)),
  );
}

/**
 * Issues an authority's part of the server secret.
 * @param {Pairing} pairing
 * @param {Uint8Array} share
 */
export function mpinIssueServerSecret(pairing, share) {
  const descriptor = pairingOf(pairing);
  return exactly(pairing.g2Size, (part) =>
    core.mpinIssueServerSecret(part, descriptor, stableBytes(share, "share")),
  );
}

/**
 * Issues an authority's part of a client's secret.
 * @param {MpinIdentity} identity
 * @param {Uint8Array} share
 */
export function mpinIssueClientSecret(identity, share) {
  return pointFor(identity, (part, state) =>
    core.mpinIssueClientSecret(part, state, stableBytes(share, "share")),
  );
}

/**
 * Issues an authority's part of a client's permit.
 * @param {MpinIdentity} identity
 * @param {number} date What `mpinDate` gives.
 * @param {Uint8Array} share
 */
export function mpinIssuePermit(identity, date, share) {
  return pointFor(identity, (part, state) =>
    core.mpinIssuePermit(part, state, word(date, "date"), stableBytes(share, "share")),
  );
}

/**
 * Adds two parts of a server secret, a client secret or a permit.
 * @param {Pairing} pairing
 * @param {Uint8Array} first
 * @param {Uint8Array} second
 */
export function mpinCombine(pairing, first, second) {
  const [descriptor, part] = [pairingOf(pairing), stableBytes(second, "second")];
  const sum = ownBytes(first, "first");
  const status = core.mpinCombine(sum, descriptor, part);
  if (status !== core.Status.OK) {
    sum.fill(0);
  }
  check(status);
  return sum;
}
