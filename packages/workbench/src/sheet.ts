import { makeSheet, type Sheet, type UnreadObstacle } from "@kostka/analysis";
import { unwrap } from "@kostka/base";
import { print } from "@kostka/dice";
import { type Adventure, type Obstacle, ObstacleCheck, Party, rulebookOf } from "@kostka/rules";
import { explanationOf } from "./answer.ts";
import { newEvaluator } from "./evaluator.ts";
import { settingOf } from "./options.ts";
import type { Explanation, Options } from "./types.ts";

export {
  type Cell,
  detailsOf,
  type Row,
  SHEET_WORDS,
  type Sheet,
  SPOTLIGHT_KINDS,
  SPOTLIGHT_WORDS,
  sheetHeadline,
  sheetReport,
  UNKNOWN,
  type UnreadObstacle,
  whoShouldTry,
} from "@kostka/analysis";
export { sheetJson, sheetToStringify } from "./sheet-json.ts";

/** As much of the sheet as can be worked out, for an editor. `unread` are obstacles that it could not even pass on. */
export function partialSheet(adventure: Adventure, options: Options, unread?: readonly UnreadObstacle[]): Sheet {
  return makeSheet(adventure, settingOf(options).rules, newEvaluator(), unread);
}

/** A sheet with every character and obstacle in it, or the first problem. */
export function wholeSheet(adventure: Adventure, options: Options): Sheet {
  const sheet = partialSheet(adventure, options);
  return sheet.problems.length > 0 ? unwrap({ problem: sheet.problems[0] }) : sheet;
}

/** How the number in one cell of the sheet came about. The indexes are positions in the adventure. */
export function explainCell(adventure: Adventure, obstacle: number, member: number, options: Options): Explanation {
  const { rules, language } = settingOf(options);
  const party = new Party(adventure.party, rulebookOf(rules, adventure.game));
  const plan = new ObstacleCheck(adventure.obstacles[obstacle] as Obstacle, party).planFor(party.members[member]);
  const program = plan.program();
  return { ...explanationOf(plan, program, language), reading: print(program, "script") };
}
