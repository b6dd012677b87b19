export * from "./balance/index.ts";
export * from "./diff/index.ts";
export { Evaluator } from "./evaluator.ts";
export { GameOdds } from "./game-odds.ts";
export * from "./play/index.ts";
export { type QuestionCurves, questionCurves } from "./question-curves.ts";
export * from "./sheet/index.ts";
export * from "./tune/index.ts";
