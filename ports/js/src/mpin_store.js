// An M-Pin server's store, which may be asynchronous although the generated code is not.
import { bytes, isBytes, ownBytes } from "./arguments.js";
import { MoteError, check } from "./errors.js";
import * as core from "./generated/core.js";
import { equal } from "./memory.js";
import { identityOf } from "./mpin_identity.js";
/** @import { MpinStore as Capability } from "./generated/mpin_server.js" */
/** @import { MpinIdentity } from "./mpin_identity.js" */

export { MPIN_RECORD_SIZE } from "./generated/core.js";

/**
 * Keeps one record for each enrolled identity, under its `storeKey()`. To enrol one, store
 * `MPIN_RECORD_SIZE` zeros unless it has a record. What a method throws reaches the caller.
 * @typedef {object} MpinStore
 * @property {(key: Uint8Array) => Found | PromiseLike<Found>} load
 *   Gives the record, or nothing if the identity is not enrolled.
 * @property {(key: Uint8Array, expected: Uint8Array, record: Uint8Array) => boolean | PromiseLike<boolean>} replace
 *   If the stored record is still the expected one, atomically and durably stores the new one.
 *   Tells whether it did.
 */

/** @typedef {Uint8Array | undefined | null} Found */

/** A store for one process, which forgets its locks when the process ends. */
export class MpinMemoryStore {
  /** @type {Map<string, Uint8Array>} */
  #records = new Map();

  /**
   * Enrols an identity. One that is enrolled already keeps its record.
   * @param {MpinIdentity} identity
   */
  enrol(identity) {
    identityOf(identity);
    const name = nameOf(identity.storeKey());
    if (!this.#records.has(name)) {
      this.#records.set(name, new Uint8Array(core.MPIN_RECORD_SIZE));
    }
  }

  /** @param {Uint8Array} key */
  load(key) {
    return this.#records.get(nameOf(key))?.slice();
  }

  /**
   * @param {Uint8Array} key
   * @param {Uint8Array} expected
   * @param {Uint8Array} record
   */
  replace(key, expected, record) {
    const stored = this.#records.get(nameOf(key));
    if (!stored || !equal(stored, expected)) {
      return false;
    }
    this.#records.set(nameOf(key), ownBytes(record, "record"));
    return true;
  }
}

/** @param {Uint8Array} key */
function nameOf(key) {
  return bytes(key, "key").join();
}

/**
 * Forgets an identity's failures, which unlocks it.
 * @param {MpinStore} store
 * @param {MpinIdentity} identity
 */
export async function mpinUnlock(store, identity) {
  const state = identityOf(identity);
  check(await withStore(store, identity, (answers) => core.mpinUnlock(answers, state)));
}

/**
 * Runs a call that uses a store, again and again, each time with one more of the store's answers.
 * The call must do the same on every run. The store's own code never runs within it.
 *
 * The first write charges the attempt, so the call is stopped there until that is durable. It may
 * run past a later write, which saves a pairing, and its result is held until that too is durable.
 * @param {MpinStore} store
 * @param {MpinIdentity} identity
 * @param {(answers: Capability) => number} call
 */
export async function withStore(store, identity, call) {
  if (typeof store?.load !== "function" || typeof store.replace !== "function") {
    throw new TypeError("store must be an object with load and replace");
  }
  /** @type {(Uint8Array | undefined)[]} */
  const records = [await load(store, identity)];
  /** @type {number[]} */
  const outcomes = [];
  for (;;) {
    const isCharged = outcomes.includes(core.Status.OK);
    const { status, write } = replay(call, records, outcomes, isCharged);
    if (!write) {
      return status;
    }
    const isStored = await store.replace(identity.storeKey(), write.expected, write.record.slice());
    if (typeof isStored !== "boolean") {
      throw new TypeError("the result of a store's replace must be a boolean");
    }
    if (isStored && isCharged) {
      return status;
    }
    outcomes.push(isStored ? core.Status.OK : core.Status.STORE_CONFLICT);
    // If the record that was just written has changed again, the next write finds out.
    records.push(isStored ? write.record : await load(store, identity));
  }
}

/**
 * @param {MpinStore} store
 * @param {MpinIdentity} identity
 */
async function load(store, identity) {
  const record = await store.load(identity.storeKey());
  if (record === undefined || record === null) {
    return undefined;
  }
  if (!isBytes(record) || record.length !== core.MPIN_RECORD_SIZE) {
    const cause = new TypeError(`a record must be a Uint8Array of ${core.MPIN_RECORD_SIZE} bytes`);
    throw new MoteError(core.Status.STORE_UNAVAILABLE, { cause });
  }
  return new Uint8Array(record);
}

/**
 * Runs a call on the answers so far, and notes the first write that has none.
 * @param {(answers: Capability) => number} call
 * @param {(Uint8Array | undefined)[]} records What each load gives.
 * @param {number[]} outcomes What each write gives.
 * @param {boolean} mayRunAhead
 */
function replay(call, records, outcomes, mayRunAhead) {
  let [loads, writes] = [0, 0];
  /** @type {{ expected: Uint8Array, record: Uint8Array } | undefined} */
  let write;
  const status = call({
    load(output, offset) {
      if (loads === records.length) {
        return core.Status.STORE_UNAVAILABLE;
      }
      const record = records[loads++];
      output.set(record ?? [], offset);
      return record ? core.Status.OK : core.Status.UNKNOWN_IDENTITY;
    },
    replace(_key, _keyOffset, _keySize, old, oldOffset, oldSize, record, offset, size) {
      if (writes < outcomes.length) {
        return outcomes[writes++];
      }
      const isFirst = !write;
      write ??= {
        expected: old.slice(oldOffset, oldOffset + oldSize),
        record: record.slice(offset, offset + size),
      };
      return isFirst && mayRunAhead ? core.Status.OK : core.Status.STORE_UNAVAILABLE;
    },
  });
  return { status, write };
}
