export { type Balance, balanceOf } from "./balance/balance.ts";
export type { GameBalance } from "./balance/game-measures.ts";
export { MEASURES, type Measure, takeawaysOf } from "./balance/takeaways.ts";
export { builtInSuite } from "./diff/built-in-suite.ts";
export type { Measured } from "./diff/cells.ts";
export { type Compared, checkBaseline, diffRulesets } from "./diff/diff.ts";
export { measure, type Source } from "./diff/measure.ts";
export { diffReport } from "./diff/report.ts";
export { Evaluator } from "./evaluator.ts";
export { GameOdds } from "./game-odds.ts";
export { eveningHeadline, sceneNames } from "./play/headline.ts";
export { playAdventure } from "./play/play.ts";
export type * from "./play/played.ts";
export { prepareEvening } from "./play/prepare.ts";
export { EVENING_WORDS, eveningReport, harmTable, lengthTable } from "./play/report.ts";
export { type Fight, fightsOf } from "./play/report-fights.ts";
export {
  formatShare,
  leadersOf,
  shareCell,
  shareOfEvenings,
} from "./play/report-shares.ts";
export { STORIES, storyOfAdventure } from "./play/story.ts";
export { type QuestionCurves, questionCurves } from "./question-curves.ts";
export { sheetHeadline } from "./sheet/headline.ts";
export type { Cell, Row } from "./sheet/row.ts";
export { makeSheet, type Sheet, type UnreadObstacle } from "./sheet/sheet.ts";
export { detailsOf, SHEET_WORDS, sheetReport, UNKNOWN, whoShouldTry } from "./sheet/tables.ts";
export { type Converted, convert } from "./tune/convert.ts";
export { convertedReport, ladderReport, tunedReport } from "./tune/report.ts";
export { AUDIENCES, ladder, readTarget, type Tuned, tuneBonus, tuneDifficulty, tuneObstacle } from "./tune/tune.ts";
