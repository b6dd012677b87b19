export { type Balance, balanceOf } from "./balance.ts";
export type { GameBalance } from "./game-measures.ts";
export { MEASURES, type Measure, takeawaysOf } from "./takeaways.ts";
