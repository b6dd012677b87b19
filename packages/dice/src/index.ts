export { applyOperator } from "./arithmetic.ts";
export { build } from "./build.ts";
export { type Die, type Faces, isPlain, keptCount, largestScore, OPEN_END, type Rethrow } from "./die.ts";
export { Budget, TOO_LARGE } from "./exact/budget.ts";
export { chancesOf, exact } from "./exact/exact.ts";
export { scriptedFaces, seededFaces } from "./faces.ts";
export { checkComputedDice, checkCount, faults, isPastWorkLimit } from "./faults.ts";
export type { Range } from "./interval.ts";
export { LIMITS } from "./limits.ts";
export { guessAt } from "./link/errors.ts";
export { checkDefinitions, type Library, link } from "./link/link.ts";
export { POOL_FUNCTIONS } from "./notation/calls.ts";
export { endOfDice } from "./notation/dice-term.ts";
export { FUNCTION_GLOSSES, KEYWORD_GLOSSES } from "./notation/glossary.ts";
export { parse, parseExpression, parseScript } from "./notation/parse.ts";
export { print, printExpression, printTerm } from "./notation/print.ts";
export { type Span, spansOf } from "./notation/spans.ts";
export { checkLength } from "./notation/tokens.ts";
export { withParametersAssigned } from "./parameters.ts";
export * from "./program.ts";
export { endlessLoops, mostEntries, rangeOf, rangesOf } from "./ranges.ts";
export { locateIn } from "./sources.ts";
export * from "./statistics.ts";
export type { Step } from "./trace/step.ts";
export type { Throw } from "./trace/thrower.ts";
export { type Trace, trace, tracerFor } from "./trace/trace.ts";
export {
  blocksOf,
  changedLists,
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
  returnsEarly,
} from "./walk.ts";
