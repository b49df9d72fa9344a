// A case is an operation, an implementation, and a function that prepares the call to time.
import { randomBytes } from "../src/index.js";

const SIZES = Object.entries({ "64B": 64, "16KiB": 16384, "16MiB": 16777216 });

/** Prepares 32 calls, each with its own message, and goes round them. */
function rotating(prepare) {
  return () => {
    const calls = Array.from({ length: 32 }, () => prepare(randomBytes(32)));
    return (count) => calls[count % calls.length]();
  };
}

/** The cases of a table from operations to calls on a message, for each size. */
export function bySize(implementation, table) {
  return Object.entries(table).flatMap(([operation, call]) =>
    SIZES.map(([label, size]) => [
      `${operation}/${label}`,
      implementation,
      () => call.bind(null, randomBytes(size)),
    ]),
  );
}

/** The cases of a table from operations to what `rotating` takes. */
export function onCurve(curve, implementation, table) {
  return Object.entries(table).map(([operation, prepare]) => [
    `${operation}/${curve}`,
    implementation,
    rotating(prepare),
  ]);
}
