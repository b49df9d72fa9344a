// Curves: the group, keys, key agreement, signatures and encryption.
import * as mote from "mote";
import { hasXdh, usualFamily } from "./families.js";
/** @import { Operations, Request } from "./request.js" */

/**
 * Takes a number and a point, and multiplies them.
 * @param {Request} r
 */
function multiple(r, curve = r.curve()) {
  const scalar = mote.Scalar.reduce(curve, r.bytes());
  const point = r.bytes();
  return point.length === 0
    ? mote.Point.multiplyGenerator(scalar)
    : mote.Point.decode(curve, point).multiply(scalar);
}

/**
 * Takes a curve, a hash and a key.
 * @template Key
 * @param {Request} r
 * @param {{ decode(curve: mote.Curve, bytes: Uint8Array): Key }} type
 */
function hashAndKey(r, type) {
  const curve = r.curve();
  return { hash: r.hash(), key: type.decode(curve, r.bytes()) };
}

/** @param {Request} r */
function eciesOptions(r) {
  return { kdfInfo: r.bytes(), macInfo: r.bytes(), tagSize: r.number() };
}

/** @type {Operations} */
export const curveOperations = {
  mul: (r) => multiple(r).encode(),
  "point-subtract"(r) {
    const point = multiple(r);
    return point.add(multiple(r, point.curve).negate()).encode();
  },
  "point-compress": (r) => multiple(r).encodeCompressed(),
  "point-kind"(r) {
    const point = multiple(r);
    if (point.isIdentity()) {
      return "identity";
    }
    return point.equals(mote.Point.generator(point.curve)) ? "generator" : "other";
  },
  "scalar-arithmetic"(r) {
    const a = mote.Scalar.decode(r.curve(), r.bytes());
    const b = mote.Scalar.decode(a.curve, r.bytes());
    return [a.add(b), a.subtract(b), a.multiply(b)].map((each) => each.encode());
  },
  "scalar-invert": (r) => mote.Scalar.decode(r.curve(), r.bytes()).invert().encode(),
  generate: (r) => usualFamily(r.curve()).generate(r.random()).encode(),
  public: (r) => usualFamily(r.curve()).secret.decode(r.bytes()).publicKey().encode(),
  validate: (r) => void usualFamily(r.curve()).public.decode(r.bytes()),
  ecdh(r) {
    const [curve, secret, peer] = [r.curve(), r.bytes(), r.bytes()];
    return hasXdh(curve)
      ? mote.XdhSecretKey.decode(curve, secret).agree(mote.XdhPublicKey.decode(curve, peer))
      : mote.EcSecretKey.decode(curve, secret).agree(mote.EcPublicKey.decode(curve, peer));
  },
  "ecdsa-sign"(r) {
    const { hash, key } = hashAndKey(r, mote.EcSecretKey);
    return key.sign(hash, r.bytes());
  },
  "ecdsa-sign-digest"(r) {
    const { hash, key } = hashAndKey(r, mote.EcSecretKey);
    return key.signDigest(hash, r.bytes());
  },
  "ecdsa-verify"(r) {
    const { hash, key } = hashAndKey(r, mote.EcPublicKey);
    key.verify(hash, r.bytes(), r.bytes());
  },
  "ecdsa-verify-digest": (r) =>
    mote.EcPublicKey.decode(r.curve(), r.bytes()).verifyDigest(r.bytes(), r.bytes()),
  "ecies-encrypt"(r) {
    const { hash, key } = hashAndKey(r, mote.EcPublicKey);
    const options = eciesOptions(r);
    return mote.eciesEncrypt(key, hash, r.bytes(), { ...options, random: r.random() });
  },
  "ecies-decrypt"(r) {
    const { hash, key } = hashAndKey(r, mote.EcSecretKey);
    const options = eciesOptions(r);
    return mote.eciesDecrypt(key, hash, Buffer.concat([r.bytes(), r.bytes(), r.bytes()]), options);
  },
  "eddsa-sign": (r) => mote.EddsaSecretKey.decode(r.scheme(), r.bytes()).sign(r.bytes()),
  "eddsa-verify": (r) =>
    mote.EddsaPublicKey.decode(r.scheme(), r.bytes()).verify(r.bytes(), r.bytes()),
  "eddsa-sign-chunks"(r) {
    const signer = mote.EddsaSecretKey.decode(r.scheme(), r.bytes()).startSign();
    signer.update(r.bytes()).rewind();
    r.rest().forEach((chunk) => signer.update(chunk));
    return signer.finish();
  },
  "eddsa-verify-chunks"(r) {
    const verifier = mote.EddsaPublicKey.decode(r.scheme(), r.bytes()).startVerify(r.bytes());
    r.rest().forEach((chunk) => verifier.update(chunk));
    verifier.finish();
  },
};
