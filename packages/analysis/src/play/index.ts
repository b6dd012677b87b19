export { EVENING_CHANCES, figuresOfEvening } from "./figures.ts";
export { eveningHeadline, sceneNames } from "./headline.ts";
export { Playable, playAdventure } from "./play.ts";
export type * from "./played.ts";
export { prepareEvening } from "./prepare.ts";
export { EVENING_WORDS, eveningReport, harmTable, lengthTable } from "./report.ts";
export { type Fight, fightsOf } from "./report-fights.ts";
export {
  EVENING,
  formatShare,
  leadersOf,
  shareCell,
  shareOfEvenings,
} from "./report-shares.ts";
export { STORIES, storyOfAdventure } from "./story.ts";
