// The entry point "mote". The curves are in "mote/curves".
export { AesCipher, AesKey, aesDecrypt, aesEncrypt } from "./aes.js";
export { Curve } from "./curve.js";
export { Drbg } from "./drbg.js";
export { EcPublicKey, EcSecretKey, signatureFromDer, signatureToDer } from "./ec.js";
export { eciesDecrypt, eciesEncrypt } from "./ecies.js";
export {
  EddsaPublicKey,
  EddsaScheme,
  EddsaSecretKey,
  EddsaSigner,
  EddsaVerifier,
  eddsaSchemeOf,
} from "./eddsa.js";
export { MoteError } from "./errors.js";
export { Gcm, gcmOpen, gcmOpenInPlace, gcmSeal, gcmSealInPlace } from "./gcm.js";
export * from "./generated/named_hashes.js";
export * from "./generated/named_schemes.js";
export { Point, Scalar } from "./group.js";
export { Hash, Hasher, hashByName } from "./hash.js";
export { Hmac, hmac, hmacVerify } from "./hmac.js";
export * from "./kdf.js";
export * from "./keyfile.js";
export { equal } from "./memory.js";
export { randomBytes } from "./random.js";
export * from "./xdh.js";

/** @typedef {import("./aes.js").AesMode} AesMode */
/** @typedef {import("./ecies.js").EciesOptions} EciesOptions */
/** @typedef {import("./errors.js").ErrorCode} ErrorCode */
/** @typedef {import("./gcm.js").GcmOptions} GcmOptions */
/** @typedef {import("./random.js").RandomSource} RandomSource */
