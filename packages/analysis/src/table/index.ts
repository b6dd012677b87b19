export type { CheckNow } from "./check.ts";
export type { FighterNow } from "./fighters.ts";
export { fitMarks, printOf } from "./fit.ts";
export { NO_MARKS, readMarks, SCENE_OUTCOMES, type TableMarks } from "./marks.ts";
export { leaveScene, markEdge, markFighter, markHarm, markParts, markScene, markUse, previousScene } from "./moves.ts";
export { type SceneNow, TableInPlay, type TableNow } from "./table.ts";
