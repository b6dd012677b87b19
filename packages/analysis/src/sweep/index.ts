export { figuresOfAnswer } from "./answer-figures.ts";
export { figureInWords, rankedRuns, sizeOf, sweepCell, sweepReport, sweepTakeaway, verdictInWords } from "./report.ts";
export { runSweep, type Sweepable, type SweepOrder } from "./run.ts";
export type { Figure, Sweep } from "./sweep.ts";
