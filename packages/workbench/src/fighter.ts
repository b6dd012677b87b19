// One character or monster outside any adventure: their numbers, their chances in checks, and trial fights.
import { GameOdds } from "@kostka/analysis";
import type { Chance, Problem } from "@kostka/base";
import { type FighterFigures, type Foe, figuresOf, type Game, type Member, readScene, rulebookOf } from "@kostka/rules";
import { inLanguage } from "./answer.ts";
import { newEvaluator } from "./evaluator.ts";
import { settingOf } from "./options.ts";
import { type EveningOptions, playEvening } from "./play.ts";
import type { Options } from "./types.ts";

export interface FighterSheet extends Pick<FighterFigures, "attributes" | "skills"> {
  readonly combat: readonly (readonly [label: string, value: number])[];
  /** A plain check of each attribute, with the skill if one was named, at each of the difficulties. */
  readonly checks: readonly {
    readonly attribute: string;
    readonly bonus: number;
    readonly chances: readonly Chance[];
  }[];
  readonly difficulties: readonly number[];
  /** Their paths start at the fighter. */
  readonly problems: readonly Problem[];
  readonly warnings: readonly string[];
  readonly assumptions: readonly string[];
}

/** From the die's mean, so that a house rule's die moves the columns with it. */
const DIFFICULTY_STEPS = [0, 2, 4, 6, 8];

/** As much of a member's or a foe's sheet as can be worked out. A skill that they lack counts 0. */
export function fighterSheet(
  { game, fighter, isFoe, skill }: { game: Game; fighter: Foe; isFoe: boolean; skill?: string },
  options: Options,
): FighterSheet {
  const { rules, language } = settingOf(options);
  const { combat, warnings, assumptions, ...figures } = figuresOf(fighter, isFoe, rulebookOf(rules, game));
  const odds = new GameOdds(rules, game, newEvaluator());
  const difficulties = DIFFICULTY_STEPS.map((step) => Math.floor(odds.mean + 1e-6) + step);
  const rank = figures.skills.find(([name]) => name === skill)?.[1] ?? 0;
  return {
    ...figures,
    combat: combat.map(([label, value]) => [label[language], value]),
    checks: figures.attributes.map(([attribute, value]) => ({
      attribute,
      bonus: value + rank,
      chances: difficulties.map((difficulty) => odds.chance(value + rank, difficulty)),
    })),
    difficulties,
    warnings: inLanguage(warnings, language),
    assumptions: inLanguage(assumptions, language),
  };
}

export interface TrialFights {
  readonly trials: number;
  /** The estimated chances that the party wins, that someone in it goes down, and that someone dies. */
  readonly rows: readonly ({ readonly count: number } & Readonly<Record<"won" | "knockOut" | "death", Chance>>)[];
  readonly assumptions: readonly string[];
}

/** Plays a fight of the party against each number of one foe, given as a file holds it. */
export async function trialFights(
  { game, party, foe, counts }: { game: Game; party: readonly Member[]; foe: object; counts: readonly number[] },
  options: EveningOptions & { trials: number },
): Promise<TrialFights> {
  const { language } = settingOf(options);
  const { trials } = options;
  const rows = [];
  const assumptions = new Set<string>();
  for (const count of counts) {
    // So the evening is finished only if the foes are beaten and someone still stands.
    const obstacles = [readScene({ name: "?", fight: [{ ...foe, count }], onFailure: { end: true } })];
    const played = await playEvening({ game, title: "", party: [...party], obstacles }, options);
    const { finished: won, knockOut, death } = played.chances;
    rows.push({ count, won, knockOut, death });
    for (const it of inLanguage(played.assumptions, language)) assumptions.add(it);
  }
  return { trials, rows, assumptions: [...assumptions] };
}
