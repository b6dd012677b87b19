export { sheetHeadline } from "./headline.ts";
export type { Cell, Row } from "./row.ts";
export { makeSheet, type Sheet, type UnreadObstacle } from "./sheet.ts";
export { detailsOf, SHEET_WORDS, sheetReport, UNKNOWN, whoShouldTry } from "./tables.ts";
