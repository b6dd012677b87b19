import { tidy } from "@kostka/base";
import { momentsOf, quantileOf } from "@kostka/dice";
import { asRolled, type Modifier, plainCheck, type Rulebook, type Ruleset, rulebookOf, totalOf } from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { type GameOdds, spread } from "../game-odds.ts";

export interface AdvantageWorth {
  /** What it adds to the roll, on average if it is no bonus. */
  readonly size: number;
  /** What is rolled in place of the die, where a house rule makes advantage more than a bonus. */
  readonly roll?: string;
  readonly inDrdplusPoints: number;
  /** What that many DrD+ points multiply a physical value by. */
  readonly physicalFactor: number;
  /** What each adds to the plain `chance`, with a bonus of 0. */
  readonly byDifficulty: readonly {
    readonly difficulty: number;
    readonly chance: number;
    readonly advantage: number;
    readonly disadvantage: number;
    readonly rollingTwice: number;
  }[];
  readonly mostGain: number;
  readonly mostFromRollingTwice: number;
}

/** Advantage and disadvantage as a check rolls them, which a ruleset's script may have changed. */
export function advantageWorth(
  odds: GameOdds,
  rules: Ruleset,
  exchangeRate: number,
  evaluator: Evaluator,
): AdvantageWorth {
  const book: Rulebook = rulebookOf(rules, odds.game);
  const [better, worse] = ([1, -1] as const).map((edge) => ({
    modifiers: (book.system.advantage?.(Number(edge > 0), Number(edge < 0), book.rules) ?? []).map((it) =>
      asRolled(it, book),
    ),
    pairs: evaluator.distributionOf(book.programOf(book.system.die(edge))),
  }));
  const chanceWith = (modifiers: readonly Modifier[], difficulty: number): number => {
    if (modifiers.every(({ roll }) => roll === undefined))
      return odds.chance(totalOf(modifiers), difficulty).probability;
    const plan = book.system.planCheck(plainCheck(book, modifiers, difficulty), book);
    const [success] = evaluator.exact(plan.program(plan.redundant)).chances.values();
    return success.probability;
  };
  const ends = [odds, better, worse].flatMap(({ pairs }) => [
    quantileOf(pairs, 0.002) - 2,
    quantileOf(pairs, 0.998) + 2,
  ]);
  const byDifficulty = spread(Math.min(...ends), Math.max(...ends), 120).map((difficulty) => {
    const plain = odds.chance(0, difficulty).probability;
    const [advantage, disadvantage] = [better, worse].map(({ modifiers }) =>
      Number((chanceWith(modifiers, difficulty) - plain).toFixed(14)),
    );
    return { difficulty, chance: plain, advantage, disadvantage, rollingTwice: tidy(plain * (1 - plain)) };
  });
  const roll = better.modifiers.at(0)?.roll;
  const size = roll === undefined ? totalOf(better.modifiers) : tidy(momentsOf(better.pairs).mean - odds.mean);
  const inDrdplusPoints = size / exchangeRate;
  return {
    size,
    ...(roll !== undefined && { roll }),
    inDrdplusPoints,
    physicalFactor: 10 ** Math.min(20, inDrdplusPoints / rules.drdplus.series.length),
    byDifficulty,
    mostGain: Math.max(...byDifficulty.map(({ advantage }) => advantage)),
    mostFromRollingTwice: Math.max(...byDifficulty.map(({ rollingTwice }) => rollingTwice)),
  };
}
