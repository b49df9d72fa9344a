// Turns calls that write to a buffer and return a status into calls that return or throw.
import { allocate } from "./arguments.js";
import { check } from "./errors.js";

/**
 * An output whose size is known.
 * @param {number} size
 * @param {(output: Uint8Array) => number} write
 */
export function exactly(size, write) {
  const output = allocate(size);
  check(write(output));
  return output;
}

/**
 * An output whose size is known only afterwards.
 * @param {number} capacity
 * @param {(output: Uint8Array, written: number[]) => number} write
 */
export function atMost(capacity, write) {
  const written = [0];
  const buffer = exactly(capacity, (output) => write(output, written));
  if (written[0] === capacity) {
    return buffer;
  }
  const output = buffer.slice(0, written[0]);
  buffer.fill(0);
  return output;
}

/**
 * The entries of a registry, which ends with null.
 * @template T
 * @param {(index: number) => T | null} at
 */
export function listed(at) {
  const entries = [];
  for (let entry = at(0); entry; entry = at(entries.length)) {
    entries.push(entry);
  }
  return entries;
}
