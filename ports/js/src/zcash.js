// ZCash's compressed encoding of the points of BLS12-381, which most other libraries use.
import { stableBytes } from "./arguments.js";
import * as core from "./generated/core.js";
import * as zcash from "./generated/zcash.js";
import { Point } from "./group.js";
import { create, stateOf } from "./handle.js";
import { exactly } from "./outputs.js";
import { G2Point } from "./pairing.js";

/**
 * Gives 48 bytes.
 * @param {Point} point
 */
export function zcashEncodeG1(point) {
  const state = stateOf(point, core.Point);
  return exactly(core.ZCASH_G1_SIZE, (output) => zcash.zcashG1Encode(output, state));
}

/**
 * Reads a public point, and checks that it is in G1 and is not infinity.
 * @param {Uint8Array} encoded
 */
export function zcashDecodeG1Vartime(encoded) {
  return create(Point, core.Point, (point) =>
    zcash.zcashG1DecodeVartime(point, stableBytes(encoded, "encoded")),
  );
}

/**
 * Gives 96 bytes.
 * @param {G2Point} point
 */
export function zcashEncodeG2(point) {
  const state = stateOf(point, core.G2);
  return exactly(core.ZCASH_G2_SIZE, (output) => zcash.zcashG2Encode(output, state));
}

/**
 * Reads a public point, and checks that it is in G2 and is not infinity.
 * @param {Uint8Array} encoded
 */
export function zcashDecodeG2Vartime(encoded) {
  return create(G2Point, core.G2, (point) =>
    zcash.zcashG2DecodeVartime(point, stableBytes(encoded, "encoded")),
  );
}
