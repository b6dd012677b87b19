export type { Run } from "./plan.ts";
export { Runner } from "./runner.ts";
export { type ComparisonOptions, type SimulationOptions, Simulator, simulate } from "./simulator.ts";
export { type Histogram, type Pairs, sharesOf, type Tally } from "./tally.ts";
