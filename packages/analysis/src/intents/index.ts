export { type Checked, checkIntents } from "./judge.ts";
export { chanceCell, intentsReport } from "./report.ts";
export type { Verdict } from "./verdict.ts";
