// Hashes, HMAC, key derivation, the seeded generator, AES and GCM.
import * as mote from "mote";
/** @import { Operations, Request } from "./request.js" */

/**
 * @param {Request} r
 * @returns {[mote.AesKey, mote.AesMode, Uint8Array]}
 */
function aesSetting(r) {
  const mode = r.choice("ecb", "cbc", "ctr", "cfb8", "cfb128", "ofb");
  return [mote.AesKey.expand(r.bytes()), mode, r.bytes()];
}

/**
 * @param {Request} r
 * @param {typeof mote.AesCipher.startEncrypt} start
 */
function aesChunks(r, start) {
  const cut = r.cutter();
  const cipher = start(...aesSetting(r));
  const parts = cut(r.bytes()).map((chunk) => cipher.update(chunk));
  cipher.finish();
  return Buffer.concat(parts);
}

/** @param {Request} r */
function gcmArguments(r) {
  r.choice("aes-gcm");
  const key = mote.AesKey.expand(r.bytes());
  return { key, nonce: r.bytes(), aad: r.bytes(), text: r.bytes(), tagSize: r.number() };
}

/**
 * @param {Request} r
 * @param {typeof mote.gcmSeal} call
 */
function gcm(r, call) {
  const { key, nonce, text, ...options } = gcmArguments(r);
  return call(key, nonce, text, options);
}

/** @param {Request} r */
function startGcm(r) {
  const cut = r.cutter();
  const { key, nonce, aad, text, tagSize } = gcmArguments(r);
  const context = mote.Gcm.start(key, nonce);
  cut(aad).forEach((chunk) => context.addAad(chunk));
  return { context, cut, text, tagSize };
}

/** @type {Operations} */
export const symmetricOperations = {
  hash: (r) => r.hash().digest(r.bytes()),
  "hash-chunks"(r) {
    const [cut, hasher] = [r.cutter(), r.hash().start()];
    cut(r.bytes()).forEach((chunk) => hasher.update(chunk));
    return hasher.finish();
  },
  hmac: (r) => mote.hmac(r.hash(), r.bytes(), r.bytes()),
  "hmac-chunks"(r) {
    const [cut, hmac] = [r.cutter(), mote.Hmac.start(r.hash(), r.bytes())];
    cut(r.bytes()).forEach((chunk) => hmac.update(chunk));
    return hmac.finish();
  },
  "hmac-verify": (r) => mote.hmacVerify(r.hash(), r.bytes(), r.bytes(), r.bytes()),
  hkdf(r) {
    const [hash, secret, salt, info] = [r.hash(), r.bytes(), r.bytes(), r.bytes()];
    return mote.hkdf(hash, secret, r.number(), { salt, info });
  },
  "hkdf-extract": (r) => mote.hkdfExtract(r.hash(), r.bytes(), r.bytes()),
  "hkdf-expand"(r) {
    const [hash, prk, info] = [r.hash(), r.bytes(), r.bytes()];
    return mote.hkdfExpand(hash, prk, r.number(), info);
  },
  kdf2(r) {
    const [hash, secret, info] = [r.hash(), r.bytes(), r.bytes()];
    return mote.kdf2(hash, secret, r.number(), info);
  },
  pbkdf2(r) {
    const [hash, password, salt, iterations] = [r.hash(), r.bytes(), r.bytes(), r.number()];
    return mote.pbkdf2(hash, password, r.number(), { salt, iterations });
  },
  "hmac-drbg"(r) {
    const drbg = mote.Drbg.seed(r.hash(), r.bytes(), Buffer.concat([r.bytes(), r.bytes()]));
    const size = r.number();
    drbg.generate(size);
    return drbg.generate(size);
  },
  "hmac-drbg-reseed"(r) {
    const drbg = mote.Drbg.seed(r.hash(), r.bytes(), r.bytes());
    drbg.reseed(r.bytes(), r.bytes());
    return drbg.generate(r.number());
  },
  "aes-encrypt": (r) => mote.aesEncrypt(...aesSetting(r), r.bytes()),
  "aes-decrypt": (r) => mote.aesDecrypt(...aesSetting(r), r.bytes()),
  "aes-encrypt-chunks": (r) => aesChunks(r, mote.AesCipher.startEncrypt),
  "aes-decrypt-chunks": (r) => aesChunks(r, mote.AesCipher.startDecrypt),
  seal: (r) => gcm(r, mote.gcmSeal),
  open: (r) => gcm(r, mote.gcmOpen),
  "seal-chunks"(r) {
    const { context, cut, text, tagSize } = startGcm(r);
    const parts = cut(text).map((chunk) => context.encrypt(chunk));
    return Buffer.concat([...parts, context.finish(tagSize)]);
  },
  "open-chunks"(r) {
    const { context, cut, text, tagSize } = startGcm(r);
    const size = Math.max(text.length - tagSize, 0);
    const parts = cut(text.subarray(0, size)).map((chunk) => context.decryptUnauthenticated(chunk));
    context.verify(text.subarray(size));
    return Buffer.concat(parts);
  },
};
