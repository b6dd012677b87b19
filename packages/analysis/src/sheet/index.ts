export type { Cell } from "./cells.ts";
export { type FirstTries, firstTriesOf } from "./first-tries.ts";
export { sheetHeadline } from "./headline.ts";
export type { SolvedGaps } from "./obstacle-odds.ts";
export type { Row } from "./row.ts";
export { makeSheet, type Sheet, type UnreadObstacle } from "./sheet.ts";
export { hasSpotlight, SPOTLIGHT_KINDS, SPOTLIGHT_WORDS, spotlightTable, spotlightTakeaway } from "./spotlight.ts";
export { detailsOf, SHEET_WORDS, sheetReport, UNKNOWN, whoShouldTry } from "./tables.ts";
