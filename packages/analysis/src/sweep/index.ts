export { figuresOfAnswer } from "./answer-figures.ts";
export { figureInWords, rankedRuns, sizeOf, sweepCell, sweepReport, sweepTakeaway, verdictInWords } from "./report.ts";
export { runSweep, type SweepOrder } from "./run.ts";
export type { Sweep } from "./sweep.ts";
