// The part of a sheet that an editor shows beside each check, quick enough to follow typing.
import { attempt, type Chance, type Problem } from "@kostka/base";
import { type Adventure, atObstacle, isObstacle, ObstacleCheck, Party, type Rulebook } from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { ObstacleOdds, type SolvedGaps } from "./obstacle-odds.ts";

export interface FirstTries {
  /** By member. One is missing where a problem cost it, and all where the scene is no check or cannot be read. */
  readonly chances: readonly (Chance | undefined)[];
  readonly problems: readonly Problem[];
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
    if (!isObstacle(scene) || party.members.length === 0) return { chances: [], problems: [] };
    const oddsFor = attempt(() => atObstacle(index, () => odds.in(new ObstacleCheck(scene, party))));
    if (oddsFor.problem) return { chances: [], problems: [oddsFor.problem] };
    const cells = party.members.map((who) => attempt(() => atObstacle(index, () => oddsFor.value(who).success)));
    return {
      chances: cells.map((cell) => (cell.problem ? undefined : cell.value)),
      problems: cells.flatMap(({ problem }) => problem ?? []),
    };
  });
}
