export { applyOperator } from "./arithmetic.ts";
export { Budget, TOO_LARGE } from "./exact/budget.ts";
export { chancesOf, exact } from "./exact/exact.ts";
export { scriptedFaces, seededFaces } from "./faces.ts";
export { checkCount, faults, isPastWorkLimit } from "./faults.ts";
export { LIMITS } from "./limits.ts";
export { parse, parseExpression } from "./notation/parse.ts";
export { print, printExpression, printTerm } from "./notation/print.ts";
export { checkLength } from "./notation/tokens.ts";
export * from "./program.ts";
export { type Range, rangeOf, rangesOf } from "./ranges.ts";
export * from "./statistics.ts";
export { type Step, type Throw, trace, tracerFor } from "./trace.ts";
export {
  childrenOf,
  expressionsOf,
  flatten,
  isRandom,
  mapChildren,
  mapStatement,
  namesIn,
  namesRead,
  namesWritten,
  nodesOf,
} from "./walk.ts";
