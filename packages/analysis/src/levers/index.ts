export { type Levers, leverInWords, tryLevers } from "./levers.ts";
export { LEVER_WORDS, leversMethod, leversReport, leversTakeaway, shiftInWords, tellingLevers } from "./report.ts";
