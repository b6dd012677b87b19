// The part of a sheet that an editor shows beside each check, quick enough to follow typing.
import { attempt, type Chance, type Problem, type Text } from "@kostka/base";
import { type Adventure, atObstacle, isObstacle, ObstacleCheck, Party, type Rulebook } from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { ObstacleOdds, type SolvedGaps } from "./obstacle-odds.ts";

export interface FirstTries {
  /** By member. One is missing where a problem cost it, and all where the scene is no check or cannot be read. */
  readonly chances: readonly (Chance | undefined)[];
  readonly problems: readonly Problem[];
  /** What may make the chances those of another check than was meant, such as a skill that nobody has. */
  readonly warnings: readonly Text[];
}

/** By scene: each member's chance in one roll. No harm is worked out. */
export function firstTriesOf(
  adventure: Adventure,
  book: Rulebook,
  evaluator: Evaluator,
  solved?: SolvedGaps,
): FirstTries[] {
  const odds = new ObstacleOdds(book, evaluator, solved);
  const party = new Party(adventure.party, book);
  return adventure.obstacles.map((scene, index) => {
    if (!isObstacle(scene) || party.members.length === 0) return { chances: [], problems: [], warnings: [] };
    const read = attempt(() =>
      atObstacle(index, () => {
        const check = new ObstacleCheck(scene, party);
        return { oddsFor: odds.in(check), warnings: check.warnings };
      }),
    );
    if (read.problem) return { chances: [], problems: [read.problem], warnings: [] };
    const { oddsFor, warnings } = read.value;
    const cells = party.members.map((who) => attempt(() => atObstacle(index, () => oddsFor(who).success)));
    return {
      chances: cells.map((cell) => (cell.problem ? undefined : cell.value)),
      problems: cells.flatMap(({ problem }) => problem ?? []),
      warnings,
    };
  });
}
