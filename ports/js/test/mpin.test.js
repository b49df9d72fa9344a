// M-Pin's facade: spent attempts, and stores that are slow, shared or broken.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import * as mote from "mote";
import { PIN, identity, newServer, now, signed, start } from "./mpin_party.js";
import { hex, refuses, rejects } from "./support.js";

const server = newServer();

function enrolled() {
  const store = new mote.MpinMemoryStore();
  store.enrol(identity);
  return store;
}

/**
 * A store whose writes go through a hook, which gets their number and may make them.
 * @param {(count: number, write: () => boolean) => any} hook
 * @returns {mote.MpinStore}
 */
function hooked(hook, store = enrolled()) {
  let count = 0;
  return {
    load: async (key) => store.load(key),
    replace: (...change) => hook(++count, () => store.replace(...change)),
  };
}

/** @param {mote.MpinStore} store */
const logIn = (store, sent = signed(PIN)) => server.verify(store, identity, sent, { now });

test("three passes give both sides the keys, and each step works once", async () => {
  const [client, store] = [start(PIN), enrolled()];
  const offer = client.offer();
  const challenge = server.challenge(identity, client.commitment());
  assert.equal(
    inspect([client, server], { showHidden: true }),
    "[ MpinClient {}, MpinServer {}, [length]: 2 ]",
  );
  const proof = client.respond(challenge.encode());
  refuses("invalid-state", () => client.respond(challenge.encode()));
  refuses("invalid-state", () => client.sign(now));
  const [login] = await Promise.all([
    challenge.check(store, proof),
    rejects("invalid-state", challenge.check(store, proof)),
  ]);
  const { reply, session } = login.agree(offer);
  refuses("invalid-state", () => login.agree(offer));
  const own = client.agree(reply);
  assert.equal(
    hex(own.confirm(session.tag()).sendingKey),
    hex(session.confirm(own.tag()).receivingKey),
  );
});

test("a source cannot spend the attempt that is drawing from it", () => {
  const client = start(PIN);
  refuses("invalid-state", () => client.offer(() => client.sign(now)));
  assert.equal(client.sign(now).length, identity.pairing.curve.pointSize);
});

test("a PIN or a time is never cut to 32 bits", async () => {
  for (const pin of [2 ** 32 + PIN, -1, PIN + 0.5, NaN, 10000]) {
    refuses("invalid-pin", () => start(pin));
  }
  refuses("invalid-parameter", () => start(PIN).sign(2 ** 32 + now));
  await rejects("invalid-parameter", logIn(enrolled(), { ...signed(PIN), time: 2 ** 32 + now }));
});

test("failures lock an identity, and enrolling it again does not unlock it", async () => {
  const store = enrolled();
  for (const pin of [PIN + 1, PIN - 7, 0]) {
    const sent = signed(pin);
    const error = await logIn(store, sent).catch((thrown) => thrown);
    assert.equal(error.pinError(sent.commitment), pin - PIN);
  }
  store.enrol(identity);
  await rejects("locked", logIn(store));
  await mote.mpinUnlock(store, identity);
  assert.equal((await logIn(store)).identity, identity);
});

test("a store's failure reaches the caller, and lets nobody in", async () => {
  const failure = new Error("no database");
  const failingAt = (/** @type {number} */ at) =>
    hooked(async (count, write) => (count === at ? Promise.reject(failure) : write()));
  await assert.rejects(logIn({ ...failingAt(0), load: () => Promise.reject(failure) }), failure);
  await assert.rejects(logIn(failingAt(1)), failure);
  await assert.rejects(logIn(failingAt(1), signed(0)), failure, "a guess that was not charged");
  await assert.rejects(logIn(failingAt(2)), failure);
  await assert.rejects(logIn(hooked(() => ({ rowCount: 0 }))), TypeError);
  await rejects("store-unavailable", logIn({ ...failingAt(0), load: () => new Uint8Array(1) }));
  await rejects(
    "store-unavailable",
    mote.mpinUnlock(
      { load: () => new Uint8Array(mote.MPIN_RECORD_SIZE).fill(1, 4), replace: () => false },
      identity,
    ),
  );
});

test("a store may itself log in, between a login's two writes", async () => {
  const store = enrolled();
  const guess = () => rejects("login-failed", logIn(store, signed(0)));
  await logIn(hooked(async (count, write) => (count <= 2 && (await guess()), write()), store));
  await guess();
  await rejects("locked", logIn(store));
});

test("a proof cannot be swapped while the store is awaited", async () => {
  const good = signed(PIN);
  const sent = { ...good, proof: signed(PIN).proof };
  const store = hooked((_, write) => (sent.proof.set(good.proof), write()));
  await rejects("login-failed", logIn(store, sent));
});

test("logins race from several threads: a replay passes once, and guesses stop at the limit", async (t) => {
  const workers = Array.from(
    { length: 3 },
    () => new Worker(new URL("mpin_worker.js", import.meta.url)),
  );
  t.after(() => Promise.all(workers.map((each) => each.terminate())));

  /** @param {() => object} next */
  async function race(next) {
    const store = enrolled();
    const logins = [...workers, ...workers].map((worker) => {
      const { port1, port2 } = new MessageChannel();
      worker.postMessage({ sent: next(), port: port2 }, [port2]);
      return port1;
    });
    // Every login loads before any writes, so all but one must meet a conflict.
    const firsts = await Promise.all(logins.map((port) => once(port, "message")));
    const outcomes = logins.map(async (port, i) => {
      let [[key, expected, record]] = firsts[i];
      while (typeof key !== "string") {
        port.postMessage(record ? store.replace(key, expected, record) : store.load(key));
        [[key, expected, record]] = await once(port, "message");
      }
      port.close();
      return key;
    });
    return (await Promise.all(outcomes)).sort();
  }

  const replayed = signed(PIN);
  assert.deepEqual(await race(() => replayed), ["ok", ...Array(5).fill("replay")]);
  assert.deepEqual(await race(() => signed(0)), [
    ...Array(3).fill("locked"),
    ...Array(3).fill("login-failed"),
  ]);
});
