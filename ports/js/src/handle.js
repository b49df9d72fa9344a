// Objects whose contents no caller can see, print, clone or forge.
import { check } from "./errors.js";

/** @type {WeakMap<object, any>} */
const contents = new WeakMap();
/** @type {WeakMap<object, any>} */
const handles = new WeakMap();

/** The base of the library's objects. Each comes from a static method, and not from `new`. */
export class Handle {
  /** @param {never} token */
  constructor(token) {
    if (token !== contents) {
      throw new TypeError(`${new.target.name} is not made with new`);
    }
  }
}

/** An object that may hold a secret. */
export class Secret extends Handle {
  /** Sets the contents to zero. Any later use is an error. */
  wipe() {
    contents.get(this).wipe();
  }
}

/**
 * @template {Handle} T
 * @param {new (token: never) => T} Kind
 * @param {object} state
 */
export function wrap(Kind, state) {
  const handle = new Kind(/** @type {never} */ (contents));
  contents.set(handle, state);
  return handle;
}

/**
 * A new object, whose state is set up by a call that may fail.
 * @template {Handle} T
 * @template {object} S
 * @param {new (token: never) => T} Kind
 * @param {new () => S} State
 * @param {(state: S) => number} setUp
 */
export function create(Kind, State, setUp) {
  const state = new State();
  check(setUp(state));
  return wrap(Kind, state);
}

/**
 * @template S
 * @param {Handle} handle
 * @param {new () => S} State
 * @returns {S}
 */
export function stateOf(handle, State) {
  const state = contents.get(handle);
  if (!(state instanceof State)) {
    throw new TypeError(`expected an object of type ${State.name}`);
  }
  return state;
}

/**
 * A copy of an object's state.
 * @template {{ copyFrom(other: S): void }} S
 * @param {Handle} handle
 * @param {new () => S} State
 */
export function copyOf(handle, State) {
  const copy = new State();
  copy.copyFrom(stateOf(handle, State));
  return copy;
}

/**
 * The one object for a curve, hash or scheme, so that callers can compare them.
 * @template {Handle} T
 * @param {new (token: never) => T} Kind
 * @param {object} descriptor
 * @returns {T}
 */
export function wrapDescriptor(Kind, descriptor) {
  if (!handles.has(descriptor)) {
    handles.set(descriptor, wrap(Kind, descriptor));
  }
  return handles.get(descriptor);
}

/**
 * @param {Handle} handle
 * @param {new (token: never) => Handle} Kind
 */
export function descriptorOf(handle, Kind) {
  if (!(handle instanceof Kind && contents.has(handle))) {
    throw new TypeError(`expected an object of type ${Kind.name}`);
  }
  return contents.get(handle);
}
