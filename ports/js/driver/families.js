// The three families of keys, each tied to a curve and behind one shape.
import * as mote from "mote";
import { supported } from "./request.js";

/**
 * @template Owner, Secret, Public
 * @param {Owner} owner
 * @param {{ decode(owner: Owner, bytes: Uint8Array): Secret, generate(owner: Owner, random: mote.RandomSource): Secret }} secretType
 * @param {{ decode(owner: Owner, bytes: Uint8Array): Public }} publicType
 * @param {(owner: Owner, file: Uint8Array) => Secret} importSecret
 * @param {(owner: Owner, file: Uint8Array) => Public} importPublic
 */
function tie(owner, secretType, publicType, importSecret, importPublic) {
  return {
    generate: secretType.generate.bind(secretType, owner),
    secret: {
      decode: secretType.decode.bind(secretType, owner),
      import: importSecret.bind(null, owner),
    },
    public: {
      decode: publicType.decode.bind(publicType, owner),
      import: importPublic.bind(null, owner),
    },
  };
}

export const families = {
  /** @param {mote.Curve} curve */
  ec: (curve) =>
    tie(curve, mote.EcSecretKey, mote.EcPublicKey, mote.importEcSecretKey, mote.importEcPublicKey),
  /** @param {mote.Curve} curve */
  xdh: (curve) =>
    tie(
      curve,
      mote.XdhSecretKey,
      mote.XdhPublicKey,
      mote.importXdhSecretKey,
      mote.importXdhPublicKey,
    ),
  /** @param {mote.Curve} curve */
  eddsa: (curve) =>
    tie(
      supported(mote.eddsaSchemeOf(curve)),
      mote.EddsaSecretKey,
      mote.EddsaPublicKey,
      mote.importEddsaSecretKey,
      mote.importEddsaPublicKey,
    ),
};

/** @param {mote.Curve} curve */
export function hasXdh(curve) {
  return ["curve25519", "curve448"].includes(curve.name);
}

/** @param {mote.Curve} curve */
export function usualFamily(curve) {
  return families[mote.eddsaSchemeOf(curve) ? "eddsa" : hasXdh(curve) ? "xdh" : "ec"](curve);
}
