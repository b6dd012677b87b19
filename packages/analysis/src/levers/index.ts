export { type EveningChance, type Levers, leverInWords, type TriedLever, tryLevers } from "./levers.ts";
export { LEVER_WORDS, leversMethod, leversReport, leversTakeaway, shiftInWords, tellingLevers } from "./report.ts";
