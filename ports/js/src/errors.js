// The library's one kind of error.
import { STATUS_TEXTS, Status } from "./generated/status.js";

/** @typedef {Exclude<(typeof STATUS_TEXTS)[number][0], "ok">} ErrorCode */

/** A refusal. An argument of the wrong type is a TypeError instead. */
export class MoteError extends Error {
  /**
   * @param {number} status
   * @param {{ cause?: unknown }} [options]
   */
  constructor(status, options) {
    const [code, message] = STATUS_TEXTS[status];
    super(message, options);
    this.name = "MoteError";
    /** The error's name in every language, such as "invalid-point". */
    this.code = /** @type {ErrorCode} */ (code);
  }
}

/**
 * Throws unless the status is success.
 * @param {number} status
 */
export function check(status) {
  if (status !== Status.OK) {
    throw new MoteError(status);
  }
}

/**
 * The curve, hash or scheme of an object, which has none once it is wiped or finished.
 * @template T
 * @param {T | null} descriptor
 */
export function live(descriptor) {
  if (descriptor === null) {
    throw new MoteError(Status.INVALID_STATE);
  }
  return descriptor;
}
