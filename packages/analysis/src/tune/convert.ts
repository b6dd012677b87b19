import type { Chance } from "@kostka/base";
import type { Game, Ruleset } from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { GameOdds, TOLERANCE } from "../game-odds.ts";

export interface Converted {
  readonly to: Game;
  readonly difficulty: number;
  readonly before: Chance;
  readonly after: Chance;
}

/** The difficulty with the nearest chance. Of several that are as near, the one next to where chances still change. */
export function nearestDifficulty(odds: GameOdds, bonus: number, before: Chance): Converted {
  const [low, high] = odds.window;
  const wanted = Math.min(1 - TOLERANCE, Math.max(TOLERANCE, before.probability));
  const easier = Math.min(
    high - 1,
    Math.max(
      low,
      odds.hardestWhere(({ probability }) => probability >= wanted),
    ),
  );
  const errorAt = (difficulty: number): number => Math.abs(odds.chance(0, difficulty).probability - before.probability);
  const gap = errorAt(easier + 1) < errorAt(easier) - 1e-13 ? easier + 1 : easier;
  return { to: odds.game, difficulty: bonus + gap, before, after: odds.chance(0, gap) };
}

export interface Conversion {
  readonly from: Game;
  readonly to: Game;
  readonly bonus: number;
  readonly difficulty: number;
  /** The roller's bonus in the other game. */
  readonly toBonus: number;
}

/** The difficulty in another game that keeps a check's chance most nearly. */
export function convert(
  { from, to, bonus, difficulty, toBonus }: Conversion,
  rules: Ruleset,
  evaluator: Evaluator,
): Converted {
  const before = new GameOdds(rules, from, evaluator).chance(bonus, difficulty);
  return nearestDifficulty(new GameOdds(rules, to, evaluator), toBonus, before);
}
