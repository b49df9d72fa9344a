// The package among JavaScript's own types and tools.
import assert from "node:assert/strict";
import * as node from "node:crypto";
import { once } from "node:events";
import { test } from "node:test";
import { inspect } from "node:util";
import { runInNewContext } from "node:vm";
import { Worker } from "node:worker_threads";
import * as mote from "mote";
import { p256 } from "mote/curves";
import { hex, refuses, seeded } from "./support.js";

const { sha256 } = mote;
const [secret, nonce, message] = [32, 12, 300].map(seeded());

test("a Buffer, a view, shared memory and another realm's array are all bytes", () => {
  const shared = new Uint8Array(new SharedArrayBuffer(message.length));
  shared.set(message);
  const key = mote.EddsaSecretKey.decode(mote.ed25519, secret);
  for (const same of [
    Buffer.from(message),
    Uint8Array.of(1, ...message, 2).subarray(1, -1),
    shared,
    runInNewContext("Uint8Array.from(message)", { message }),
  ]) {
    assert.equal(hex(sha256.digest(same)), node.createHash("sha256").update(message).digest("hex"));
    assert.equal(hex(key.sign(same)), hex(key.sign(message)));
  }
});

test("printing, serialising or cloning a key shows nothing", () => {
  const key = mote.EcSecretKey.decode(p256, secret);
  assert.equal(inspect(key, { showHidden: true, depth: null }).match(/\d/), null);
  assert.equal(JSON.stringify(key), "{}");
  assert.deepEqual(structuredClone(key), {});
});

test("a key shares no memory with its caller", () => {
  const bytes = secret.slice();
  const key = mote.EcSecretKey.decode(p256, bytes);
  bytes.fill(0);
  key.encode().fill(0);
  assert.deepEqual(key.encode(), secret);
  assert.equal(key.curve, p256);
});

test("a clone carries on by itself", () => {
  const hasher = sha256.start().update(secret);
  const hmac = mote.Hmac.start(sha256, secret);
  hasher.clone().update(message).finish();
  hmac
    .clone()
    .update(message)
    .verify(mote.hmac(sha256, secret, message));
  assert.deepEqual(hasher.finish(), sha256.digest(secret));
  refuses("authentication-failed", () => hmac.verify(mote.hmac(sha256, secret, message)));
});

test("GCM works in place, and a failure changes nothing", () => {
  const key = mote.AesKey.expand(secret);
  const buffer = Uint8Array.of(...message, ...new Uint8Array(16));
  mote.gcmSealInPlace(key, nonce, buffer);
  refuses("authentication-failed", () => mote.gcmOpenInPlace(key, nonce, buffer, { aad: nonce }));
  assert.deepEqual(buffer, mote.gcmSeal(key, nonce, message));
  assert.deepEqual(mote.gcmOpenInPlace(key, nonce, buffer), message);
});

test("Node reads the key files and signatures", () => {
  const key = mote.EcSecretKey.generate(p256, node.randomBytes);
  const pem = Buffer.from(mote.exportKey(key.publicKey()));
  assert(node.verify("sha256", message, pem, mote.signatureToDer(key.sign(sha256, message))));
});

test("X25519 on bytes agrees", () => {
  const other = message.subarray(0, 32);
  const shared = mote.x25519(secret, mote.x25519PublicKey(other));
  assert.deepEqual(shared, mote.x25519(other, mote.x25519PublicKey(secret)));
  refuses("invalid-point", () => mote.x25519(secret, new Uint8Array(32)));
});

test("the system fills a request beyond one call's limit, and its failure is reported", (t) => {
  assert(mote.randomBytes(70000).subarray(-32).some(Boolean));
  t.mock.method(globalThis.crypto, "getRandomValues", () => {
    throw new Error("no device");
  });
  refuses("entropy-failed", () => mote.EcSecretKey.generate(p256));
});

test("threads get the same results at once", async () => {
  const program = `
    const { parentPort, workerData } = require("node:worker_threads");
    import(workerData.url).then(({ pbkdf2, sha256 }) =>
      parentPort.postMessage(pbkdf2(sha256, workerData.secret, 32, workerData.options)));`;
  const options = { salt: nonce, iterations: 5000 };
  const workerData = { url: import.meta.resolve("mote"), secret, options };
  const results = [1, 2, 3].map(() =>
    once(new Worker(program, { eval: true, workerData }), "message"),
  );
  for (const [key] of await Promise.all(results)) {
    assert.equal(hex(key), hex(node.pbkdf2Sync(secret, nonce, 5000, 32, "sha256")));
  }
});
