// Flags for the processes that run tests. Those make garbage by the gigabyte and run most code only briefly, so V8's
// usual small nursery, helper threads and eager optimising would add half to their work.
import { execFileSync } from "node:child_process";

const WANTED = [
  "--single-threaded-gc",
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "--interrupt-budget=700000",
  "--max-inlined-bytecode-size-cumulative=300",
  "--wasm-tiering-budget=100000000",
];

// Node refuses a flag that its V8 does not have, and they change from version to version.
const known = execFileSync(process.execPath, ["--v8-options"], { encoding: "utf8" });

export const THRIFTY_NODE: readonly string[] = WANTED.filter((flag) => known.includes(`\n  ${flag.split("=")[0]} `));
