// RSA and its key files.
import {
  RsaPublicKey,
  RsaSecretKey,
  exportRsaKey,
  importRsaPublicKey,
  importRsaSecretKey,
} from "mote";
/** @import { Operations, Request } from "./request.js" */

/** @param {Request} r */
const secret = (r) => ({ hash: r.hash(), key: RsaSecretKey.decode(r.bytes()) });
/** @param {Request} r */
const known = (r) => ({ hash: r.hash(), key: RsaPublicKey.decode(r.bytes()) });

/** @type {Operations} */
export const rsaOperations = {
  "rsa-generate": (r) => RsaSecretKey.generate(r.number(), r.random()).encode(),
  "rsa-public": (r) => RsaSecretKey.decode(r.bytes()).publicKey().encode(),
  "rsa-sign"(r) {
    r.choice("pkcs1");
    const { hash, key } = secret(r);
    return key.signPkcs1(hash, r.bytes());
  },
  "rsa-verify"(r) {
    r.choice("pkcs1");
    const { hash, key } = known(r);
    key.verifyPkcs1(hash, r.bytes(), r.bytes());
  },
  "rsa-sign-pss"(r) {
    const { hash, key } = secret(r);
    return key.signPss(hash, r.bytes(), r.random());
  },
  "rsa-verify-pss"(r) {
    const { hash, key } = known(r);
    key.verifyPss(hash, r.bytes(), r.bytes(), { saltSize: r.hasMore() ? r.number() : "any" });
  },
  "rsa-encrypt"(r) {
    const [{ hash, key }, label] = [known(r), r.bytes()];
    return key.encrypt(hash, r.bytes(), { label, random: r.random() });
  },
  "rsa-decrypt"(r) {
    const [{ hash, key }, label] = [secret(r), r.bytes()];
    return key.decrypt(hash, r.bytes(), { label });
  },
  "rsa-export"(r) {
    const [type, format] = [r.isSecret() ? RsaSecretKey : RsaPublicKey, r.format()];
    return exportRsaKey(type.decode(r.bytes()), format);
  },
  "rsa-import": (r) => (r.isSecret() ? importRsaSecretKey : importRsaPublicKey)(r.bytes()).encode(),
};
