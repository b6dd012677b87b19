// Times the first answer of a fresh process, from notation to distribution.
import { exact, momentsOf, pairsOf, parse } from "@kostka/dice";

const started = performance.now();
const [{ distribution }] = exact(parse(process.argv[2]).program);
const elapsed = performance.now() - started;
console.log(JSON.stringify({ elapsed, mean: momentsOf(pairsOf(distribution)).mean }));
