// Points and scalars of a curve's prime-order group, for building protocols.
import { bytes } from "./arguments.js";
import { curveOf, wrapCurve } from "./curve.js";
import { live } from "./errors.js";
import * as core from "./generated/core.js";
import { Secret, changed, create, stateOf, wrap } from "./handle.js";
import { atMost, exactly } from "./outputs.js";
import { randomBytes, withRandom } from "./random.js";
/** @import { Curve } from "./curve.js" */

/** A number modulo the group's order. Each operation gives a new one, in constant time. */
export class Scalar extends Secret {
  /**
   * Reads `curve.scalarSize` big-endian bytes, and refuses a number not below the order.
   * @param {Curve} curve
   * @param {Uint8Array} encoded
   */
  static decode(curve, encoded) {
    return create(Scalar, core.Scalar, (scalar) =>
      core.scalarDecode(scalar, curveOf(curve), bytes(encoded, "encoded")),
    );
  }

  /**
   * Reduces a big-endian number of any length modulo the order.
   * @param {Curve} curve
   * @param {Uint8Array} number
   */
  static reduce(curve, number) {
    const scalar = new core.Scalar();
    core.scalarReduce(scalar, curveOf(curve), bytes(number, "number"));
    return wrap(Scalar, scalar);
  }

  /**
   * Draws a uniform scalar that is not zero.
   * @param {Curve} curve
   * @param {import("./random.js").RandomSource} [random]
   */
  static generate(curve, random = randomBytes) {
    return create(Scalar, core.Scalar, (scalar) =>
      withRandom(random, (source) => core.scalarGenerate(scalar, curveOf(curve), source)),
    );
  }

  get curve() {
    return wrapCurve(stateOf(this, core.Scalar).curve);
  }

  /** Gives `curve.scalarSize` big-endian bytes. */
  encode() {
    const scalar = stateOf(this, core.Scalar);
    return exactly(this.curve.scalarSize, (output) => core.scalarEncode(output, scalar));
  }

  /** @param {Scalar} other */
  add(other) {
    return changedScalar(this, (sum) => core.scalarAdd(sum, stateOf(other, core.Scalar)));
  }

  /** @param {Scalar} other */
  subtract(other) {
    return changedScalar(this, (rest) => core.scalarSubtract(rest, stateOf(other, core.Scalar)));
  }

  /** @param {Scalar} other */
  multiply(other) {
    return changedScalar(this, (copy) => core.scalarMultiply(copy, stateOf(other, core.Scalar)));
  }

  /** The inverse. Zero has none. */
  invert() {
    return changedScalar(this, core.scalarInvert);
  }
}

/** An element of the group. Each operation gives a new one. */
export class Point extends Secret {
  /** @param {Curve} curve */
  static generator(curve) {
    const point = new core.Point();
    core.pointGenerator(point, curveOf(curve));
    return wrap(Point, point);
  }

  /**
   * A multiple of the generator, in constant time.
   * @param {Scalar} scalar
   */
  static multiplyGenerator(scalar) {
    return create(Point, core.Point, (point) =>
      core.pointMultiplyGenerator(point, stateOf(scalar, core.Scalar)),
    );
  }

  /**
   * Reads a point, and checks that it is on the curve and has the group's order, so the identity is
   * refused. Weierstrass curves also read the compressed form.
   * @param {Curve} curve
   * @param {Uint8Array} encoded
   */
  static decode(curve, encoded) {
    return create(Point, core.Point, (point) =>
      core.pointDecode(point, curveOf(curve), bytes(encoded, "encoded")),
    );
  }

  get curve() {
    return wrapCurve(livePoint(this).curve);
  }

  /** Gives 04, x and y, or x alone on a Montgomery curve. The point at infinity is one zero. */
  encode() {
    return atMost(this.curve.pointSize, (output, written) =>
      core.pointEncode(output, written, livePoint(this)),
    );
  }

  /** Gives a Weierstrass point as 02 or 03 and x. The point at infinity is one zero. */
  encodeCompressed() {
    return atMost(1 + this.curve.fieldSize, (output, written) =>
      core.pointEncodeCompressed(output, written, livePoint(this)),
    );
  }

  /**
   * Montgomery curves, whose points have no y, do not have this.
   * @param {Point} other
   */
  add(other) {
    return changedPoint(this, (sum) => core.pointAdd(sum, livePoint(other)));
  }

  negate() {
    return changedPoint(this, core.pointNegate);
  }

  /**
   * Multiplies in constant time.
   * @param {Scalar} scalar
   */
  multiply(scalar) {
    return changedPoint(this, (copy) => core.pointMultiply(copy, stateOf(scalar, core.Scalar)));
  }

  /** @param {Point} other */
  equals(other) {
    return core.pointEqual(livePoint(this), livePoint(other));
  }

  isIdentity() {
    return core.pointIsIdentity(livePoint(this));
  }
}

/** @param {Point} point */
function livePoint(point) {
  const state = stateOf(point, core.Point);
  live(state.curve);
  return state;
}

/**
 * @param {Scalar} scalar
 * @param {(copy: core.Scalar) => number} change
 * @returns {Scalar}
 */
function changedScalar(scalar, change) {
  return changed(Scalar, core.Scalar, scalar, change);
}

/**
 * @param {Point} point
 * @param {(copy: core.Point) => number} change
 * @returns {Point}
 */
function changedPoint(point, change) {
  return changed(Point, core.Point, point, change);
}
