// The same for @yipe/dice, through its builder: its parser loses all the probability from 400d6 up.
import { d, roll } from "@yipe/dice/builder";

const [count, sides, kept] = process.argv[2].split(/kh?/).map(Number);
const started = performance.now();
const dice = kept ? d(sides).keepHighest(count, kept) : roll(count, sides);
const distribution = dice.toPMF();
const elapsed = performance.now() - started;
console.log(JSON.stringify({ elapsed, mean: distribution.mean() }));
