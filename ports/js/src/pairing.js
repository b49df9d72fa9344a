// Pairings, and their groups G2 and GT. G1 is the `Point` of the pairing's curve.
import { stableBytes } from "./arguments.js";
import { wrapCurve } from "./curve.js";
import { check, live } from "./errors.js";
import * as core from "./generated/core.js";
import { pairingCheckPair } from "./generated/pairing.js";
import {
  Handle,
  Secret,
  changed,
  create,
  descriptorOf,
  stateOf,
  wrap,
  wrapDescriptor,
} from "./handle.js";
import { exactly } from "./outputs.js";
/** @import { Pairing as Descriptor } from "./generated/pairing_descriptor.js" */
/** @import { Point, Scalar } from "./group.js" */

/** A pairing, such as `bn254` of "mote/pairings". */
export class Pairing extends Handle {
  /** The curve whose points are G1, and whose scalars serve all three groups. */
  get curve() {
    return wrapCurve(core.pairingCurve(pairingOf(this)));
  }

  /** The length of a point of G2. */
  get g2Size() {
    return core.g2Size(pairingOf(this));
  }

  /** The length of an element of GT. */
  get gtSize() {
    return core.gtSize(pairingOf(this));
  }
}

/** A point of G2. Each operation gives a new one. */
export class G2Point extends Secret {
  /** @param {Pairing} pairing */
  static generator(pairing) {
    const point = new core.G2();
    core.g2Generator(point, pairingOf(pairing));
    return wrap(G2Point, point);
  }

  /**
   * Reads a point, and checks that it is in G2 and is not infinity.
   * @param {Pairing} pairing
   * @param {Uint8Array} encoded
   */
  static decode(pairing, encoded) {
    return create(G2Point, core.G2, (point) =>
      core.g2Decode(point, pairingOf(pairing), stableBytes(encoded, "encoded")),
    );
  }

  get pairing() {
    return wrapPairing(stateOf(this, core.G2).pairing);
  }

  /** Gives x and then y, each with its real part first. The point at infinity has no encoding. */
  encode() {
    return exactly(this.pairing.g2Size, (output) => core.g2Encode(output, liveG2(this)));
  }

  /**
   * @param {G2Point} other
   * @returns {G2Point}
   */
  add(other) {
    return changed(G2Point, core.G2, this, (sum) => core.g2Add(sum, liveG2(other)));
  }

  /** @returns {G2Point} */
  negate() {
    return changed(G2Point, core.G2, this, core.g2Negate);
  }

  /**
   * Multiplies in constant time.
   * @param {Scalar} scalar
   * @returns {G2Point}
   */
  multiply(scalar) {
    const factor = stateOf(scalar, core.Scalar);
    return changed(G2Point, core.G2, this, (copy) => core.g2Multiply(copy, factor));
  }

  /** @param {G2Point} other */
  equals(other) {
    return core.g2Equal(liveG2(this), liveG2(other));
  }

  isIdentity() {
    return core.g2IsIdentity(liveG2(this));
  }

  /** Does the part of a pairing that depends on this finite point alone. */
  prepare() {
    const point = liveG2(this);
    return create(PreparedG2Point, Prepared, (state) => {
      state.pairing = point.pairing;
      state.lines = new Uint8Array(core.g2PreparedSize(point.pairing));
      return core.g2Prepare(state.lines, point);
    });
  }
}

class Prepared {
  /** @type {Descriptor | null} */
  pairing = null;
  lines = new Uint8Array(0);

  wipe() {
    this.pairing = null;
    this.lines.fill(0);
  }
}

/** A point of G2 that is ready for many products. It is as secret as the point. */
export class PreparedG2Point extends Secret {
  get pairing() {
    return wrapPairing(stateOf(this, Prepared).pairing);
  }
}

/** An element of GT. Each operation gives a new one. */
export class GtElement extends Secret {
  /**
   * Reads an element, and checks that it is in GT and is not 1.
   * @param {Pairing} pairing
   * @param {Uint8Array} encoded
   */
  static decode(pairing, encoded) {
    return create(GtElement, core.Gt, (element) =>
      core.gtDecode(element, pairingOf(pairing), stableBytes(encoded, "encoded")),
    );
  }

  get pairing() {
    return wrapPairing(stateOf(this, core.Gt).pairing);
  }

  /** Gives `pairing.gtSize` bytes, as AMCL does. */
  encode() {
    return exactly(this.pairing.gtSize, (output) => core.gtEncode(output, liveGt(this)));
  }

  /**
   * @param {GtElement} other
   * @returns {GtElement}
   */
  multiply(other) {
    return changed(GtElement, core.Gt, this, (copy) => core.gtMultiply(copy, liveGt(other)));
  }

  /** @returns {GtElement} */
  invert() {
    return changed(GtElement, core.Gt, this, core.gtInvert);
  }

  /**
   * Raises to a power in constant time.
   * @param {Scalar} exponent
   * @returns {GtElement}
   */
  power(exponent) {
    const scalar = stateOf(exponent, core.Scalar);
    return changed(GtElement, core.Gt, this, (copy) => core.gtPower(copy, scalar));
  }

  /** @param {GtElement} other */
  equals(other) {
    return core.gtEqual(liveGt(this), liveGt(other));
  }

  isOne() {
    return core.gtIsOne(liveGt(this));
  }
}

/**
 * The pairing of p and q, which is 1 if either is at infinity.
 * @param {Point} p
 * @param {G2Point} q
 */
export function pair(p, q) {
  return create(GtElement, core.Gt, (result) =>
    core.pair(result, stateOf(p, core.Point), liveG2(q)),
  );
}

/** A product of pairings in progress, which is faster than multiplying their results. */
export class PairingProduct extends Secret {
  /** @param {Pairing} pairing */
  static start(pairing) {
    const product = new core.Product();
    core.productStart(product, pairingOf(pairing));
    return wrap(PairingProduct, product);
  }

  /**
   * Multiplies by the pairing of p and q. A prepared q is fastest just after a plain one.
   * @param {Point} p
   * @param {G2Point | PreparedG2Point} q
   */
  add(p, q) {
    const [product, point] = [stateOf(this, core.Product), stateOf(p, core.Point)];
    if (q instanceof PreparedG2Point) {
      const { pairing, lines } = stateOf(q, Prepared);
      check(pairingCheckPair(product.value.pairing, pairing));
      check(core.productAddPrepared(product, point, lines));
    } else {
      check(core.productAdd(product, point, liveG2(q)));
    }
    return this;
  }

  /** Gives the result, and wipes this object. */
  finish() {
    const product = stateOf(this, core.Product);
    return create(GtElement, core.Gt, (result) => core.productFinish(result, product));
  }
}

/** @param {G2Point} point */
function liveG2(point) {
  const state = stateOf(point, core.G2);
  live(state.pairing);
  return state;
}

/** @param {GtElement} element */
function liveGt(element) {
  const state = stateOf(element, core.Gt);
  live(state.pairing);
  return state;
}

/** @param {Descriptor | null} descriptor */
export function wrapPairing(descriptor) {
  return wrapDescriptor(Pairing, live(descriptor));
}

/**
 * @param {Pairing} pairing
 * @returns {Descriptor}
 */
export function pairingOf(pairing) {
  return descriptorOf(pairing, Pairing);
}
