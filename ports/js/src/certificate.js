// Reading X.509 certificates (RFC 5280).
import { ownBytes, stableBytes, wordFor } from "./arguments.js";
import { KEY_USAGES, PURPOSES, wordsOf } from "./certificate_uses.js";
import { check } from "./errors.js";
import * as core from "./generated/core.js";
import { atMost } from "./outputs.js";
/** @import { KeyUsage, Purpose } from "./certificate_uses.js" */

/**
 * A part of a certificate. In the text of every kind but a string, a character that could control a
 * terminal is escaped.
 * @typedef {object} CertificateField
 * @property {"bytes" | "name" | "string" | "oid" | "dns" | "email" | "uri" | "ip"} kind
 * @property {Uint8Array} bytes
 * @property {string} text Hex for bytes, and RFC 4514's form for a name.
 */

/**
 * A distinguished name. An attribute's value is not escaped, so print the name's own text.
 * @typedef {CertificateField & { attributes: { oid: string, value: CertificateField }[] }} DistinguishedName
 */

/**
 * What a certificate says. None of it can be trusted until its chain is validated.
 * @typedef {object} Certificate
 * @property {number} version
 * @property {CertificateField} serial Big-endian and signed.
 * @property {string} signatureAlgorithm A dotted object identifier.
 * @property {DistinguishedName} issuer
 * @property {DistinguishedName} subject
 * @property {Date} notBefore
 * @property {Date} notAfter
 * @property {string} keyAlgorithm A dotted object identifier.
 * @property {CertificateField} publicKey A SubjectPublicKeyInfo, whose bytes a key's import reads.
 * @property {boolean} isCa
 * @property {number | undefined} pathLength How many intermediates may stand below it.
 * @property {KeyUsage[] | undefined} keyUsage Without the extension, the key may do anything.
 * @property {Purpose[]} purposes What its extended key usage allows, or the lack of one.
 * @property {string[]} extendedKeyUsage Dotted object identifiers.
 * @property {CertificateField[]} alternativeNames
 * @property {CertificateField | undefined} nameConstraints
 * @property {boolean} hasUnknownCriticalExtension
 */

/**
 * Gives the DER of each certificate in a DER or PEM file. Other PEM blocks are passed over.
 * @param {Uint8Array} file
 */
export function importCertificates(file) {
  const input = stableBytes(file, "file");
  const bundle = atMost(input.length, (output, written) =>
    core.x509BundleImport(output, written, input),
  );
  const certificates = [];
  for (const next = new core.X509Field(); core.x509NextCertificate(next, bundle);) {
    certificates.push(bundle.slice(next.start, next.start + next.size));
  }
  return certificates;
}

/**
 * Reads one DER certificate.
 * @param {Uint8Array} certificate
 * @returns {Certificate}
 */
export function parseCertificate(certificate) {
  const [der, found] = [stableBytes(certificate, "certificate"), new core.X509Certificate()];
  check(core.x509Parse(found, der));
  return {
    version: found.version,
    serial: fieldOf(found.serial, der),
    signatureAlgorithm: fieldOf(found.signatureAlgorithm, der).text,
    issuer: nameOf(found.issuer, der),
    subject: nameOf(found.subject, der),
    notBefore: dateOf(found.notBeforeHigh, found.notBeforeLow),
    notAfter: dateOf(found.notAfterHigh, found.notAfterLow),
    keyAlgorithm: fieldOf(found.keyAlgorithm, der).text,
    publicKey: fieldOf(found.publicKey, der),
    isCa: found.isCa,
    pathLength: found.hasPathLength ? found.pathLength >>> 0 : undefined,
    keyUsage: found.hasKeyUsage ? wordsOf(KEY_USAGES, found.keyUsage) : undefined,
    purposes: wordsOf(PURPOSES, found.purposes),
    extendedKeyUsage: itemsOf(found.extendedKeyUsage, der).map(({ text }) => text),
    alternativeNames: itemsOf(found.alternativeNames, der),
    nameConstraints:
      found.nameConstraints.size > 0 ? fieldOf(found.nameConstraints, der) : undefined,
    hasUnknownCriticalExtension: found.hasUnknownCriticalExtension,
  };
}

/**
 * @param {number} high
 * @param {number} low
 */
function dateOf(high, low) {
  return new Date(1000 * (high * 2 ** 32 + (low >>> 0)));
}

/**
 * @param {core.X509Field} field
 * @param {Uint8Array} der
 * @returns {CertificateField}
 */
function fieldOf(field, der) {
  const text = atMost(core.X509_TEXT_EXPANSION * field.size, (output, written) =>
    core.x509Text(output, written, field, der),
  );
  return {
    kind: /** @type {CertificateField["kind"]} */ (wordFor(core.X509Kind, field.kind)),
    bytes: ownBytes(der.subarray(field.start, field.start + field.size), "field"),
    // A byte order mark is part of the text.
    text: new globalThis.TextDecoder("utf-8", { ignoreBOM: true }).decode(text),
  };
}

/**
 * @param {core.X509Field} name
 * @param {Uint8Array} der
 */
function nameOf(name, der) {
  const attributes = [];
  for (const next = new core.X509Attribute(); core.x509NextAttribute(next, name, der);) {
    attributes.push({ oid: fieldOf(next.oid, der).text, value: fieldOf(next.value, der) });
  }
  return { ...fieldOf(name, der), attributes };
}

/**
 * @param {core.X509Field} list
 * @param {Uint8Array} der
 */
function itemsOf(list, der) {
  const items = [];
  for (const next = new core.X509Field(); core.x509NextItem(next, list, der);) {
    items.push(fieldOf(next, der));
  }
  return items;
}
