// Marking an evening as it is played. Nothing here computes a chance, so a page can call it on every tap.
export {
  fitMarks,
  leaveScene,
  markEdge,
  markFighter,
  markHarm,
  markParts,
  markScene,
  markUse,
  NO_MARKS,
  previousScene,
  printOf,
  readMarks,
  SCENE_OUTCOMES,
  type TableMarks,
} from "@kostka/analysis";
