import type { Chance } from "@kostka/base";
import { momentsOf, type Pairs, quantileOf } from "@kostka/dice";
import { dieOf, type Game, plainCheck, planCheck, type Ruleset } from "@kostka/rules";
import { Solver } from "./outcomes.ts";

/** Targets and gates allow this much for floating point. */
export const TOLERANCE = 1e-9;

/** The last whole number from `low` to `high` for which `holds`, which must turn from true to false just once. */
export function lastWhere(low: number, high: number, holds: (value: number) => boolean): number {
  let [yes, no] = [low - 1, high + 1];
  while (no - yes > 1) {
    const middle = Math.floor((yes + no) / 2);
    if (holds(middle)) yes = middle;
    else no = middle;
  }
  return yes;
}

/** At most `most` whole numbers, evenly spread from `low` to `high`. */
export function spread(low: number, high: number, most: number): number[] {
  const step = Math.ceil((high - low + 1) / most);
  return Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, index) => low + index * step);
}

/** One game's plain check under one ruleset. */
export class GameOdds {
  readonly game: Game;
  readonly die: string;
  readonly pairs: Pairs;
  readonly mean: number;
  readonly sd: number;
  readonly #rules: Ruleset;
  readonly #solver: Solver;

  constructor(rules: Ruleset, game: Game, solver: Solver = new Solver()) {
    this.game = game;
    this.#rules = rules;
    this.#solver = solver;
    this.die = dieOf(rules, game);
    this.pairs = solver.distribution(this.die);
    ({ mean: this.mean, sd: this.sd } = momentsOf(this.pairs));
  }

  /** With no bonus, nothing changes outside these difficulties. */
  get window(): [number, number] {
    return [this.pairs[0][0] - 1, this.pairs[this.pairs.length - 1][0] + 1];
  }

  /** The difficulties worth charting with no bonus. */
  get chartRange(): [number, number] {
    return [quantileOf(this.pairs, 0.002) - 2, quantileOf(this.pairs, 0.998) + 2];
  }

  chance(bonus: number, difficulty: number): Chance {
    return this.#solver.chance(
      planCheck(plainCheck(this.#rules, this.game, 0, difficulty - bonus), this.#rules).script,
    );
  }

  /** The hardest difficulty in the window at which the chance with no bonus is as wanted. */
  hardestWhere(holds: (chance: Chance) => boolean): number {
    return lastWhere(...this.window, (difficulty) => holds(this.chance(0, difficulty)));
  }

  /** The chance to win a contest with this much more bonus, ties rolled again. */
  contestWin(gap: number): number {
    const { chances } = this.#solver.solve(
      `lead = ${this.die} + ${gap} - ${this.die}; output win = lead > 0; output lose = lead < 0`,
    );
    const [win, lose] = [...chances.values()].map(({ probability }) => probability);
    return win + lose === 0 ? 0.5 : win / (win + lose);
  }
}
