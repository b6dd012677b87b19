export { type Checked, checkIntents } from "./judge.ts";
export { chanceCell, intentsReport, intentsSummary, intentsTable, verdictInWords } from "./report.ts";
export type { Verdict } from "./verdict.ts";
