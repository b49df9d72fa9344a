// Certificates.
import { importCertificates, parseCertificate, verifyChain, verifyHost } from "mote/x509";
import { Rejected } from "./request.js";
/** @import { ChainOptions, DistinguishedName, KeyUsage, Purpose } from "mote/x509" */
/** @import { Operations, Request } from "./request.js" */

/** @type {Purpose[]} In the order of their bits. */
const PURPOSES = ["server", "client", "code-signing", "email", "time-stamping", "ocsp-signing"];
/** @type {KeyUsage[]} */
const KEY_USAGES = [
  "digital-signature",
  "content-commitment",
  "key-encipherment",
  "data-encipherment",
  "key-agreement",
  "certificate-signing",
  "crl-signing",
  "encipher-only",
  "decipher-only",
];

/**
 * @template T
 * @param {T[]} known
 * @param {number} bits
 */
function wordsOf(known, bits) {
  if (bits >= 2 ** known.length) {
    throw new Rejected("invalid-parameter");
  }
  return known.filter((_, i) => (bits >> i) & 1);
}

/**
 * @param {string[]} known
 * @param {string[] | undefined} words
 */
function bitsOf(known, words) {
  return words?.reduce((bits, each) => bits | (1 << known.indexOf(each)), 0) ?? -1;
}

/**
 * @param {Request} r
 * @returns {[Uint8Array, ChainOptions]}
 */
function chain(r) {
  const [time, hasNoClock] = [r.number(), r.number() !== 0];
  const [purposes, keyUsage] = [wordsOf(PURPOSES, r.number()), wordsOf(KEY_USAGES, r.number())];
  const [roots, leaf, intermediates] = [[r.bytes()], r.bytes(), [r.bytes()]];
  return [leaf, { time, hasNoClock, purposes, keyUsage, roots, intermediates }];
}

/**
 * @param {string} label
 * @param {DistinguishedName} name
 */
function nameLines(label, { text, attributes }) {
  return [
    `${label} ${text}`,
    ...attributes.map(({ oid, value }) => `attribute ${oid} ${value.text}`),
  ];
}

/** @type {Operations} */
export const x509Operations = {
  "x509-verify"(r) {
    const [time, roots] = [r.number(), [r.bytes()]];
    verifyChain(r.bytes(), { time, roots, intermediates: r.rest() });
  },
  "x509-check": (r) => verifyChain(...chain(r)),
  "x509-check-host": (r) => verifyHost(Buffer.from(r.bytes()).toString("latin1"), ...chain(r)),
  "x509-import"(r) {
    const certificates = importCertificates(r.bytes());
    return [Buffer.concat(certificates), String(certificates.map(parseCertificate).length)];
  },
  "x509-fields"(r) {
    const found = parseCertificate(r.bytes());
    const lines = [
      `version ${found.version}`,
      `serial ${found.serial.text}`,
      `signature-algorithm ${found.signatureAlgorithm}`,
      ...nameLines("issuer", found.issuer),
      ...nameLines("subject", found.subject),
      `not-before ${found.notBefore.getTime() / 1000}`,
      `not-after ${found.notAfter.getTime() / 1000}`,
      `key-algorithm ${found.keyAlgorithm}`,
      `public-key ${found.publicKey.text}`,
      `ca ${Number(found.isCa)}`,
      `path-length ${found.pathLength ?? -1}`,
      `key-usage ${bitsOf(KEY_USAGES, found.keyUsage)}`,
      `purposes ${bitsOf(PURPOSES, found.purposes)}`,
      `name-constraints ${found.nameConstraints ? 1 : 0}`,
      `unknown-critical ${Number(found.hasUnknownCriticalExtension)}`,
      ...found.extendedKeyUsage.map((oid) => `purpose ${oid}`),
      ...found.alternativeNames.map(({ kind, text }) => `${kind} ${text}`),
    ];
    return Buffer.from(lines.map((line) => `${line}\n`).join(""));
  },
};
