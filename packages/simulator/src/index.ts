export type { Run } from "./plan.ts";
export { Runner } from "./runner.ts";
export { type ComparisonOptions, type SimulationOptions, Simulator } from "./simulator.ts";
export { sharesOf, type Tally } from "./tally.ts";
