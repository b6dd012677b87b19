import { idsOf, refuse, tidy } from "@kostka/base";
import { momentsOf, quantileOf } from "@kostka/dice";
import { bonusOf, PROFESSIONS, primaryProperties, RACES, type Ruleset, rowOf } from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { GameOdds, spread } from "../game-odds.ts";
import { type AdvantageWorth, advantageWorth } from "./advantage.ts";
import { evenDifficulty, type GameBalance, gameBalanceOf } from "./game-measures.ts";

export interface Balance {
  readonly hlidka: GameBalance;
  readonly drdplus: GameBalance;
  /** Hlídka points for one DrD+ point: the ratio of the dice's standard deviations. */
  readonly exchangeRate: number;
  readonly advantage: AdvantageWorth;
  readonly scale: ScaleFit;
  readonly races: RaceChances;
}

interface ScaleFit {
  /** `error` is relative to the ideal power of ten. */
  readonly rows: readonly {
    readonly bonus: number;
    readonly printed: number;
    readonly ideal: number;
    readonly error: number;
  }[];
  /** The least and the most that +6 multiplies by. */
  readonly plusSix: readonly [number, number];
  /** The whole number of metres up to 100 that changes most on a trip to a bonus and back. */
  readonly worstTrip: { readonly value: number; readonly back: number; readonly loss: number };
  /** The chances that a roll gives at least, or at most, such a multiple of the median roll's value. */
  readonly multiples: Readonly<Record<"double" | "triple" | "half" | "third", number>>;
}

interface RaceChances {
  /** What a bonus of +1 reaches half of the time. */
  readonly difficulty: number;
  /** `chance` is the mean over the two primary properties. An outlier is two standard deviations from the rest. */
  readonly cells: readonly {
    readonly race: string;
    readonly profession: string;
    readonly primary: readonly number[];
    readonly chance: number;
    readonly outlier: boolean;
  }[];
}

function scaleFit({ pairs }: GameOdds, { drdplus: rules }: Ruleset): ScaleFit {
  const decade = rules.series.length;
  const origin = rules.unitBonuses.m;
  const metres = (step: number): number => rowOf(rules, "m", origin + step).value;
  const rows = spread(0, decade, decade + 1).map((step) => {
    const ideal = 10 ** (step / decade);
    return { bonus: origin + step, printed: metres(step), ideal, error: metres(step) / ideal - 1 };
  });
  const doublings = rows.map((_, step) => tidy(metres(step + 6) / metres(step)));
  const trips = spread(1, 100, 100).map((value) => {
    const back = rowOf(rules, "m", bonusOf(rules, "m", value)).value;
    return { value, back, loss: Math.abs(back / value - 1) };
  });
  const median = quantileOf(pairs, 0.5);
  const share = (holds: (multiple: number) => boolean): number =>
    tidy(pairs.reduce((sum, [roll, chance]) => sum + (holds(10 ** ((roll - median) / decade)) ? chance : 0), 0));
  // The books count +6, which is 1.995 times, as double.
  const slack = 1.01;
  return {
    rows,
    plusSix: [Math.min(...doublings), Math.max(...doublings)],
    worstTrip: trips.reduce((worst, trip) => (trip.loss > worst.loss ? trip : worst)),
    multiples: {
      double: share((multiple) => multiple * slack >= 2),
      triple: share((multiple) => multiple * slack >= 3),
      half: share((multiple) => multiple <= slack / 2),
      third: share((multiple) => multiple <= slack / 3),
    },
  };
}

function raceChances(odds: GameOdds, rules: Ruleset): RaceChances {
  const difficulty = evenDifficulty(odds) + 1;
  const cells = idsOf(RACES).flatMap((race) =>
    idsOf(PROFESSIONS).map((profession) => {
      const primary = primaryProperties(rules.drdplus, race, profession);
      const chance = tidy(
        primary.reduce((sum, bonus) => sum + odds.chance(bonus, difficulty).probability, 0) / primary.length,
      );
      return { race, profession, primary, chance };
    }),
  );
  const { mean, sd } = momentsOf(cells.map(({ chance }) => [chance, 1]));
  return {
    difficulty,
    cells: cells.map((cell) => ({ ...cell, outlier: Math.abs(cell.chance - mean) > 2 * sd + 1e-9 })),
  };
}

/** Weighs Hlídka and DrD+ against each other, each under its part of the ruleset. */
export function balanceOf(rules: Ruleset, evaluator: Evaluator): Balance {
  const [hlidka, drdplus] = (["hlidka", "drdplus"] as const).map((game) => new GameOdds(rules, game, evaluator));
  const fixed = [hlidka, drdplus].find(({ sd }) => sd === 0);
  if (fixed)
    throw refuse(
      "fixed-die",
      `${fixed.die} always gives the same, so there is nothing to weigh.`,
      `${fixed.die} dává pořád totéž, takže není co porovnávat.`,
    );
  const exchangeRate = hlidka.sd / drdplus.sd;
  return {
    hlidka: gameBalanceOf(hlidka, drdplus),
    drdplus: gameBalanceOf(drdplus, hlidka),
    exchangeRate,
    advantage: advantageWorth(hlidka, rules, exchangeRate, evaluator),
    scale: scaleFit(drdplus, rules),
    races: raceChances(drdplus, rules),
  };
}
