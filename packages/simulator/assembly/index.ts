// The simulator's kernels, in AssemblyScript. Each works on columns: arrays of i32, one lane for each trial.
// A mask is a column of -1 for lanes that count and 0 for the rest. Kernels round the lanes up, to 16 at most:
// the busiest take four vectors in a round, which hides the cost of the loop and the wait for a product.

export { rollOpen, rollPlain, rollPool } from "./dice";
export { enterLoop, narrow, retire, select } from "./lanes";
export {
  absolute,
  add,
  atLeast,
  divide,
  equal,
  greater,
  lookUp,
  maximum,
  minimum,
  multiply,
  subtract,
  unequal,
} from "./operators";
export { FREE_MEMORY, RANDOM_WORDS, refill, STATE, seed } from "./random";
export { sortDown, sumKept } from "./sort";
export { countYes, dropAbsent, highest, histogram, lowest } from "./tally";
