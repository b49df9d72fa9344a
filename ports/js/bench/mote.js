// Mote's cases, on every curve.
import { allCurves } from "../src/curves.js";
import * as mote from "../src/index.js";
import { bySize, onCurve } from "./inputs.js";

const { sha256, randomBytes } = mote;

/** Gives each entry of a table a new pair of keys, and binds the call that it names. */
function withKeys(type, owner, table) {
  const entries = Object.entries(table).map(([operation, prepare]) => [
    operation,
    (message) => {
      const key = type.generate(owner);
      return prepare({ key, own: key.publicKey(), message });
    },
  ]);
  return Object.fromEntries(entries);
}

const agree = ({ key, own }) => key.agree.bind(key, own);
const publicKey = ({ key }) => key.publicKey.bind(key);

const plain = {
  public: publicKey,
  validate: ({ own }) => mote.EcPublicKey.decode.bind(null, own.curve, own.encode()),
  ecdh: agree,
};

const withGroupLaw = {
  "ecdsa-sign": ({ key, message }) => key.sign.bind(key, sha256, message),
  "ecdsa-verify": ({ key, own, message }) =>
    own.verify.bind(own, sha256, message, key.sign(sha256, message)),
  "ecies-encrypt": ({ own, message }) => mote.eciesEncrypt.bind(null, own, sha256, message),
  "ecies-decrypt": ({ key, own, message }) =>
    mote.eciesDecrypt.bind(null, key, sha256, mote.eciesEncrypt(own, sha256, message)),
};

const eddsa = {
  "eddsa-sign": ({ key, message }) => key.sign.bind(key, message),
  "eddsa-verify": ({ key, own, message }) => own.verify.bind(own, message, key.sign(message)),
};

function curveCases(curve) {
  const scheme = mote.eddsaSchemeOf(curve);
  const hasXdh = ["curve25519", "curve448"].includes(curve.name);
  return onCurve(curve.name, "mote", {
    ...(hasXdh && withKeys(mote.XdhSecretKey, curve, { xdh: agree, "xdh-public": publicKey })),
    ...(scheme && withKeys(mote.EddsaSecretKey, scheme, eddsa)),
    ...withKeys(mote.EcSecretKey, curve, plain),
    ...(curve.form !== "montgomery" && withKeys(mote.EcSecretKey, curve, withGroupLaw)),
  });
}

export function moteCases() {
  const [key, longKey] = [16, 32].map((size) => mote.AesKey.expand(randomBytes(size)));
  const [nonce, iv] = [randomBytes(12), randomBytes(16)];
  const symmetric = {
    sha256: (message) => sha256.digest(message),
    sha512: (message) => mote.sha512.digest(message),
    "hmac-sha256": (message) => mote.hmac(sha256, iv, message),
    "aes-128-gcm": (message) => mote.gcmSeal(key, nonce, message),
    "aes-256-gcm": (message) => mote.gcmSeal(longKey, nonce, message),
    "aes-128-ctr": (message) => mote.aesEncrypt(key, "ctr", iv, message),
    "aes-128-cbc": (message) => mote.aesEncrypt(key, "cbc", iv, message),
  };
  return [...allCurves().flatMap(curveCases), ...bySize("mote", symmetric)];
}
