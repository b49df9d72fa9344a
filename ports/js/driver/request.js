// The arguments of one request, which are read from left to right. See docs/driver.md.
import { eddsaSchemeOf, hashByName } from "mote";
import { curveByName } from "mote/curves";
import { pairingOn } from "mote/pairings";

/** @typedef {Uint8Array | string} Output */
/** @typedef {Output | Output[] | void} Answer */
/** @typedef {Record<string, (request: Request) => Answer | Promise<Answer>>} Operations */

export class Unsupported extends Error {}

/** The error that C gives for a request that this port's types rule out. */
export class Rejected extends Error {
  /** @param {import("mote").ErrorCode} code */
  constructor(code) {
    super(code);
    this.code = code;
  }
}

/**
 * @template T
 * @param {T | undefined} value
 */
export function supported(value) {
  if (value === undefined) {
    throw new Unsupported();
  }
  return value;
}

export class Request {
  /** @param {string} line */
  constructor(line) {
    this.words = line.split(" ");
  }

  hasMore() {
    return this.words.length > 0;
  }

  word() {
    return supported(this.words.shift());
  }

  /**
   * @template {string} T
   * @param {T[]} choices
   */
  choice(...choices) {
    const word = this.word();
    return supported(choices.find((each) => each === word));
  }

  bytes() {
    const word = this.word();
    const bytes = Buffer.from(word, "hex");
    return supported((bytes.toString("hex") || "-") === word ? new Uint8Array(bytes) : undefined);
  }

  /** All the remaining arguments. */
  rest() {
    return Array.from({ length: this.words.length }, () => this.bytes());
  }

  number() {
    return Number(supported(this.word().match(/^\d+$/)?.[0]));
  }

  word32() {
    const number = this.number();
    return supported(number < 2 ** 32 ? number : undefined);
  }

  isSecret() {
    return this.choice("secret", "public") === "secret";
  }

  format() {
    return this.choice("pem", "der", "sec1-pem", "sec1-der", "pkcs1-pem", "pkcs1-der");
  }

  hash() {
    return supported(hashByName(this.word()));
  }

  curve() {
    return supported(curveByName(this.word()));
  }

  pairing() {
    return supported(pairingOn(this.curve()));
  }

  scheme() {
    return supported(eddsaSchemeOf(this.curve()));
  }

  /** A source that gives out the next argument. The library refuses a draw that falls short. */
  random() {
    const bytes = this.bytes();
    let used = 0;
    return (/** @type {number} */ size) => bytes.subarray(used, (used += size));
  }

  /** A function that cuts bytes into chunks as long as the next argument. */
  cutter() {
    const step = supported(this.number() || undefined);
    return (/** @type {Uint8Array} */ bytes) =>
      Array.from({ length: Math.ceil(bytes.length / step) }, (_, i) =>
        bytes.subarray(i * step, (i + 1) * step),
      );
  }
}
