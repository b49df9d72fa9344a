// Times the port beside its peers. See docs/benchmarks.md.
import { moteCases } from "./mote.js";
import { pairingCases } from "./pairings.js";
import { peerCases } from "./peers.js";
import { rsaCases } from "./rsa.js";

const WARM_UP_MS = 150;
const WARM_UP_CALLS = 20;
const BATCH_MS = 1;
const BATCHES = 60;
const SLOW_MS = 5;
const SLOW_BATCHES = 5;

/** The mean time of a call, in milliseconds. Each call gets the next number. */
async function batch(contender, calls) {
  const start = performance.now();
  for (let i = 0; i < calls; i++) {
    const result = contender.call(contender.count++);
    if (result instanceof Promise) {
      await result;
    }
  }
  return (performance.now() - start) / calls;
}

async function warmUp(name, call) {
  const contender = { name, call, count: 0, best: Infinity };
  const end = performance.now() + WARM_UP_MS;
  while (performance.now() < end || contender.count < WARM_UP_CALLS) {
    contender.best = Math.min(contender.best, await batch(contender, 1));
  }
  const calls = Math.ceil(BATCH_MS / Math.max(contender.best, 1e-4));
  const batches = contender.best > SLOW_MS ? SLOW_BATCHES : BATCHES;
  return { ...contender, calls, batches, best: Infinity };
}

const filters = process.argv.slice(2);
const cases = [...moteCases(), ...peerCases(), ...pairingCases(), ...rsaCases()];
for (const operation of new Set(cases.map(([name]) => name))) {
  if (filters.length > 0 && !filters.some((filter) => operation.includes(filter))) {
    continue;
  }
  const contenders = [];
  for (const [, implementation, prepare] of cases.filter(([name]) => name === operation)) {
    contenders.push(await warmUp(implementation, prepare()));
  }
  for (let round = 0; round < BATCHES; round++) {
    for (const each of contenders.filter(({ batches }) => round < batches)) {
      each.best = Math.min(each.best, await batch(each, each.calls));
    }
  }
  for (const { name, best } of contenders) {
    console.log([operation, name, (1000 * best).toFixed(3)].join("\t"));
  }
}
