// Runs the corpus on one file, and writes the results to another.
import { readFileSync, writeFileSync } from "node:fs";
import { CORPUS_EXPANSION, corpusRun } from "./generated/core.js";

const input = readFileSync(process.argv[2]);
const output = new Uint8Array(input.length * CORPUS_EXPANSION);
corpusRun(output, input);
writeFileSync(process.argv[3], output);
