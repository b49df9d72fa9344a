// Pairings, their groups, and hashing to curves.
import { G2Point, GtElement, PairingProduct, Point, Scalar, pair } from "mote";
import * as pairings from "mote/pairings";
/** @import { Operations, Request } from "./request.js" */

/**
 * Takes a pairing, and gives readers of its elements.
 * @param {Request} r
 */
function groups(r) {
  const pairing = r.pairing();
  return {
    pairing,
    scalar: () => Scalar.reduce(pairing.curve, r.bytes()),
    g1: (bytes = r.bytes()) =>
      bytes.length === 0 ? Point.generator(pairing.curve) : Point.decode(pairing.curve, bytes),
    g2: (bytes = r.bytes()) =>
      bytes.length === 0 ? G2Point.generator(pairing) : G2Point.decode(pairing, bytes),
    gt: () => GtElement.decode(pairing, r.bytes()),
  };
}

/** @param {boolean} isEqual */
const verdict = (isEqual) => (isEqual ? "equal" : "unequal");

/** @type {Operations} */
export const pairingOperations = {
  pairing(r) {
    const { g1, g2 } = groups(r);
    return pair(g1(), g2()).encode();
  },
  "pairing-product"(r) {
    const { pairing, scalar, g1, g2 } = groups(r);
    const [product, plainCount] = [PairingProduct.start(pairing), r.number()];
    for (let i = 0; r.hasMore(); i++) {
      const [k, p, q] = [scalar(), g1(), g2()];
      product.add(p.multiply(k), i < plainCount ? q : q.prepare());
    }
    return product.finish().encode();
  },
  "g2-mul"(r) {
    const { scalar, g2 } = groups(r);
    const k = scalar();
    return g2().multiply(k).encode();
  },
  "g2-subtract"(r) {
    const { g2 } = groups(r);
    const [a, b] = [g2(), g2()];
    const difference = a.add(b.negate());
    return [verdict(a.equals(b)), difference.isIdentity() ? "identity" : difference.encode()];
  },
  "gt-power"(r) {
    const { scalar, gt } = groups(r);
    const k = scalar();
    return gt().power(k).encode();
  },
  "gt-divide"(r) {
    const { gt } = groups(r);
    const [a, b] = [gt(), gt()];
    const quotient = a.multiply(b.invert());
    return [verdict(a.equals(b)), quotient.isOne() ? "identity" : quotient.encode()];
  },
  "pairing-check"(r) {
    r.choice("alt-bn128");
    return pairings.eip197Check(r.bytes()) ? "1" : "0";
  },
  "hash-to-curve"(r) {
    const suite = r.choice("p256", "bls12-381-g1", "bls12-381-g2");
    const [tag, message] = [r.bytes(), r.bytes()];
    if (suite === "p256") {
      return pairings.hashToP256(tag, message).encode();
    }
    return suite === "bls12-381-g1"
      ? pairings.zcashEncodeG1(pairings.hashToBlsG1(tag, message))
      : pairings.zcashEncodeG2(pairings.hashToBlsG2(tag, message));
  },
  "zcash-g1": (r) => pairings.zcashDecodeG1Vartime(r.bytes()).encode(),
  "zcash-g2": (r) => pairings.zcashDecodeG2Vartime(r.bytes()).encode(),
};
