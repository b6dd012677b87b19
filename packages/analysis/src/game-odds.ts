import { type Chance, remember } from "@kostka/base";
import { momentsOf, type Pairs, quantileOf } from "@kostka/dice";
import { type Game, plainCheck, planLead, type Rulebook, type Ruleset, rulebookOf } from "@kostka/rules";
import type { Evaluator } from "./evaluator.ts";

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
  readonly #book: Rulebook;
  readonly #evaluator: Evaluator;
  readonly #byGap = new Map<number, Chance>();

  constructor(rules: Ruleset, game: Game, evaluator: Evaluator) {
    const book: Rulebook = rulebookOf(rules, game);
    this.game = game;
    this.#book = book;
    this.#evaluator = evaluator;
    this.die = book.show(book.die);
    this.pairs = evaluator.distributionOf(book.programOf(book.die));
    ({ mean: this.mean, sd: this.sd } = momentsOf(this.pairs));
  }

  /** A specialist's bonus on each level, before attributes. */
  get bonusesByLevel(): number[] {
    return this.#book.system.bonusesByLevel(this.#book.rules);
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
    const book = this.#book;
    return remember(this.#byGap, difficulty - bonus, () => {
      const plan = book.system.planCheck(plainCheck(book, [], difficulty - bonus), book);
      const [success] = this.#evaluator.exact(plan.program(plan.redundant)).chances.values();
      return success;
    });
  }

  /** The hardest difficulty in the window at which the chance with no bonus is as wanted. */
  hardestWhere(holds: (chance: Chance) => boolean): number {
    return lastWhere(...this.window, (difficulty) => holds(this.chance(0, difficulty)));
  }

  /** The chance to win a contest with this much more bonus, ties rolled again. */
  contestWin(gap: number): number {
    const { chances } = this.#evaluator.exact(planLead(gap, this.#book).program());
    const [win, lose] = [...chances.values()].map(({ probability }) => probability);
    return win + lose === 0 ? 0.5 : win / (win + lose);
  }
}
