// Curves, and the sizes of their encodings.
import { wordFor } from "./arguments.js";
import { live } from "./errors.js";
import * as core from "./generated/core.js";
import { Handle, descriptorOf, wrapDescriptor } from "./handle.js";
/** @import { Curve as Descriptor } from "./generated/curve_descriptor.js" */

/** A curve, such as `p256` of "mote/curves". */
export class Curve extends Handle {
  /** The name that `curveByName` knows. */
  get name() {
    return core.curveName(curveOf(this));
  }

  /** The shape of the curve's equation. */
  get form() {
    const form = wordFor(core.Form, core.curveForm(curveOf(this)));
    return /** @type {"weierstrass" | "edwards" | "montgomery"} */ (form);
  }

  /** The length of a coordinate, and so of an ECDH secret. */
  get fieldSize() {
    return core.curveFieldSize(curveOf(this));
  }

  /** The length of a scalar or a secret key. */
  get scalarSize() {
    return core.curveScalarSize(curveOf(this));
  }

  /** The length of a point or a public key: 04, x and y, or x alone on a Montgomery curve. */
  get pointSize() {
    return core.curvePointSize(curveOf(this));
  }
}

/** @param {Descriptor | null} descriptor */
export function wrapCurve(descriptor) {
  return wrapDescriptor(Curve, live(descriptor));
}

/**
 * @param {Curve} curve
 * @returns {Descriptor}
 */
export function curveOf(curve) {
  return descriptorOf(curve, Curve);
}
