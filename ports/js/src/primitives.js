// What the generated code takes from the language. A 32-bit word is held as an int32.

/**
 * Copies between arrays that do not overlap.
 * @param {Uint8Array} r
 * @param {number} rOffset
 * @param {Uint8Array} bytes
 * @param {number} offset
 * @param {number} size
 */
export function copyBytes(r, rOffset, bytes, offset, size) {
  // A view costs more than a short loop.
  if (size > 128) {
    r.set(bytes.subarray(offset, offset + size), rOffset);
    return;
  }
  for (let i = 0; i < size; i++) {
    r[rOffset + i] = bytes[offset + i];
  }
}

/**
 * @param {Uint8Array} r
 * @param {number} offset
 * @param {number} size
 */
export function zeroBytes(r, offset, size) {
  r.fill(0, offset, offset + size);
}

/**
 * All ones for 1, and zero for 0.
 * @param {number} bit
 */
export function mask32(bit) {
  return (0 - bit) | 0;
}

/**
 * Marks a value computed from secrets as public, so that code may branch on it.
 * @param {number} value
 */
export function declassify(value) {
  return value;
}

/**
 * Marks bytes computed from secrets as public. It is there for the reader alone.
 * @type {(bytes: Uint8Array, offset: number, size: number) => void}
 */
export const declassifyBytes = () => {};

/**
 * @param {number} x
 * @param {number} count From 1 to 31.
 */
export function rotateRight32(x, count) {
  return (x >>> count) | (x << (32 - count));
}

/**
 * The high 32 bits of a sum of 32-bit products.
 * @param {number} estimate The sum in doubles, whose error is far below 2^31.
 * @param {number} low The sum's low 32 bits.
 */
export function highOf(estimate, low) {
  // Adding 3 * 2^51 rounds to an integer, and leaves its low 32 bits as they are.
  return ((estimate - (low >>> 0)) / 0x100000000 + 0x18000000000000) | 0;
}

/**
 * @param {Uint8Array} bytes
 * @param {number} at
 */
export function loadBe32(bytes, at) {
  return (bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3];
}

/**
 * @param {Uint8Array} bytes
 * @param {number} at
 */
export function loadLe32(bytes, at) {
  return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
}

/**
 * @param {Uint8Array} r
 * @param {number} at
 * @param {number} x
 */
export function storeBe32(r, at, x) {
  r[at] = x >>> 24;
  r[at + 1] = x >>> 16;
  r[at + 2] = x >>> 8;
  r[at + 3] = x;
}

/**
 * @param {Uint8Array} r
 * @param {number} at
 * @param {number} x
 */
export function storeLe32(r, at, x) {
  r[at] = x;
  r[at + 1] = x >>> 8;
  r[at + 2] = x >>> 16;
  r[at + 3] = x >>> 24;
}

/**
 * Makes a constant field element. Storing -0 makes the engine hold its limbs as doubles, like those
 * of every other element, so that each kernel meets one kind of array.
 * @param {number[]} values
 */
export function limbs(values) {
  const first = values[0];
  values[0] = -0;
  values[0] = first;
  return values;
}

/**
 * @param {number[]} r
 * @param {number[]} a
 */
export function copyLimbs(r, a) {
  for (let i = 0; i < r.length; i++) {
    r[i] = a[i];
  }
}

/** @param {number[]} r */
export function wipeLimbs(r) {
  for (let i = 0; i < r.length; i++) {
    r[i] = 0;
  }
}

/**
 * @template T
 * @param {number} length
 * @param {() => T} create
 */
export function arrayOf(length, create) {
  const array = [];
  for (let i = 0; i < length; i++) {
    array.push(create());
  }
  return array;
}

/**
 * Tells the type checker that the C source has ruled out null here.
 * @template T
 * @param {T | null} descriptor
 */
export function present(descriptor) {
  return /** @type {T} */ (descriptor);
}

/** @param {string} text */
export function ascii(text) {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/**
 * The ASCII text before the first zero.
 * @param {Uint8Array} bytes
 * @param {number} offset
 */
export function textOf(bytes, offset) {
  return String.fromCharCode(...bytes.subarray(offset, bytes.indexOf(0, offset)));
}
