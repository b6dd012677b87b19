export { type Balance, balanceOf } from "./balance.ts";
export type { Score } from "./fights/experiment.ts";
export { type FightMeasure, type FightOptions, type Fights, simulateFights } from "./fights/fights.ts";
export { FIGHT_MEASURES, type Finding, fightRemarks, findingsOf } from "./fights/findings.ts";
export { nearestEven, plusOne, STRENGTHS, sameAsInWords } from "./fights/takeaways.ts";
export type { GameBalance } from "./game-measures.ts";
export { MEASURES, type Measure, takeawaysOf } from "./takeaways.ts";
