// Objects whose contents no caller can see, print, clone or forge.
import { MoteError, check } from "./errors.js";
import { Status } from "./generated/status.js";

/** @type {WeakMap<object, any>} */
const contents = new WeakMap();
/** @type {WeakMap<object, any>} */
const handles = new WeakMap();

/** Stands for the contents of an object while `exclusively` has them. */
const IN_USE = {
  wipe() {
    throw new MoteError(Status.INVALID_STATE);
  },
};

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
 * @param {new (...given: never[]) => S} State
 * @returns {S}
 */
export function stateOf(handle, State) {
  const state = contents.get(handle);
  if (state === IN_USE) {
    throw new MoteError(Status.INVALID_STATE);
  }
  if (!(state instanceof State)) {
    throw new TypeError(`expected an object of type ${State.name}`);
  }
  return state;
}

/**
 * Lends an object's state to a call that draws random bytes, so that the source cannot change it.
 * @template S, R
 * @param {Handle} handle
 * @param {new (...given: never[]) => S} State
 * @param {(state: S) => R} call
 */
export function exclusively(handle, State, call) {
  const state = stateOf(handle, State);
  contents.set(handle, IN_USE);
  try {
    return call(state);
  } finally {
    contents.set(handle, state);
  }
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
 * A changed copy of an object. The copy is wiped if the change fails.
 * @template {Handle} T
 * @template {{ copyFrom(other: S): void, wipe(): void }} S
 * @param {new (token: never) => T} Kind
 * @param {new () => S} State
 * @param {T} handle
 * @param {(copy: S) => number} change
 */
export function changed(Kind, State, handle, change) {
  const copy = copyOf(handle, State);
  try {
    check(change(copy));
  } catch (error) {
    copy.wipe();
    throw error;
  }
  return wrap(Kind, copy);
}

/**
 * The one object for a curve, pairing, hash or scheme, so that callers can compare them.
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
