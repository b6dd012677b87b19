export { type Balance, balanceOf } from "./balance.ts";
export type { Score } from "./fights/experiment.ts";
export { type FightMeasure, type Fights, simulateFights } from "./fights/fights.ts";
export { type Finding, fightRemarks, findingsOf } from "./fights/findings.ts";
export { nearestEven, plusOne, STRENGTHS, sameAsInWords } from "./fights/takeaways.ts";
export { chanceIn, type GameBalance } from "./game-measures.ts";
export { MEASURES, type Measure } from "./measures.ts";
export { byTheBooks, takeawaysOf } from "./takeaways.ts";
export { sentenceOf, type VerdictPoint, verdictOf } from "./verdict.ts";
