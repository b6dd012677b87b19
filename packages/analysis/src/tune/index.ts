export { convert } from "./convert.ts";
export { convertedReport, ladderReport, tunedReport } from "./report.ts";
export { AUDIENCES, ladder, readTarget, type Tuned, tuneBonus, tuneDifficulty, tuneObstacle } from "./tune.ts";
