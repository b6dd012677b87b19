export { builtInSuite } from "./built-in-suite.ts";
export type { Measured } from "./cells.ts";
export { type Compared, checkBaseline, diffRulesets } from "./diff.ts";
export { measure, type Source } from "./measure.ts";
export { diffReport } from "./report.ts";
