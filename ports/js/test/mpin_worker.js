// A server thread. Each login has a port, on which it asks the main thread's store and then reports.
import { once } from "node:events";
import { parentPort } from "node:worker_threads";
import { identity, newServer, now } from "./mpin_party.js";

const server = newServer();

parentPort?.on("message", async ({ sent, port }) => {
  /** @param {Uint8Array[]} question */
  async function ask(...question) {
    port.postMessage(question);
    return (await once(port, "message"))[0];
  }
  const login = server.verify({ load: ask, replace: ask }, identity, sent, { now });
  port.postMessage([
    await login.then(
      () => "ok",
      ({ code }) => String(code),
    ),
  ]);
});
