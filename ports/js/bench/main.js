// Times the port beside its peers. See docs/benchmarks.md.
import { moteCases } from "./mote.js";
import { peerCases } from "./peers.js";

const WARM_UP_MS = 150;
const BATCH_MS = 1;
const BATCHES = 60;
const SLOW_MS = 5;
const SLOW_BATCHES = 5;

/** The mean time of a call, in milliseconds. Each call gets the next number. */
function batch(contender, calls) {
  const start = performance.now();
  for (let i = 0; i < calls; i++) {
    contender.call(contender.count++);
  }
  return (performance.now() - start) / calls;
}

function warmUp(name, call) {
  const contender = { name, call, count: 0, best: Infinity };
  const end = performance.now() + WARM_UP_MS;
  while (performance.now() < end) {
    contender.best = Math.min(contender.best, batch(contender, 1));
  }
  const calls = Math.ceil(BATCH_MS / Math.max(contender.best, 1e-4));
  const batches = contender.best > SLOW_MS ? SLOW_BATCHES : BATCHES;
  return { ...contender, calls, batches, best: Infinity };
}

const filters = process.argv.slice(2);
const cases = [...moteCases(), ...peerCases()];
for (const operation of new Set(cases.map(([name]) => name))) {
  if (filters.length > 0 && !filters.some((filter) => operation.includes(filter))) {
    continue;
  }
  const contenders = cases
    .filter(([name]) => name === operation)
    .map(([, implementation, prepare]) => warmUp(implementation, prepare()));
  for (let round = 0; round < BATCHES; round++) {
    for (const each of contenders.filter(({ batches }) => round < batches)) {
      each.best = Math.min(each.best, batch(each, each.calls));
    }
  }
  for (const { name, best } of contenders) {
    console.log([operation, name, (1000 * best).toFixed(3)].join("\t"));
  }
}
