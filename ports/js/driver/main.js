// Answers requests through the package's public API. See docs/driver.md.
import { createInterface } from "node:readline";
import { MoteError } from "mote";
import { curveOperations } from "./curves.js";
import { keyFileOperations } from "./keyfile.js";
import { Request, Unsupported, supported } from "./request.js";
import { symmetricOperations } from "./symmetric.js";

const operations = new Map(
  Object.entries({ ...symmetricOperations, ...curveOperations, ...keyFileOperations }),
);

/** @param {string} line */
function answer(line) {
  const request = new Request(line);
  try {
    const outputs = [supported(operations.get(request.word()))(request) ?? []].flat();
    const words = outputs.map((each) =>
      typeof each === "string" ? each : Buffer.from(each).toString("hex") || "-",
    );
    return request.words.length > 0 ? "unsupported" : ["ok", ...words].join(" ");
  } catch (error) {
    if (error instanceof MoteError) {
      return `reject ${error.code}`;
    }
    if (error instanceof Unsupported) {
      return "unsupported";
    }
    throw error;
  }
}

for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
  process.stdout.write(`${answer(line)}\n`);
}
