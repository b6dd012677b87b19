export { builtInSuite } from "./built-in-suite.ts";
export type { Measured } from "./cells.ts";
export { type Compared, checkBaseline, diffRulesets, diffRulesetsFully } from "./diff.ts";
export { measure } from "./measure.ts";
export { diffReport, sidesOf } from "./report.ts";
export type { RunOptions } from "./runs.ts";
export type { Source } from "./source-odds.ts";
