import { type Attempt, idsOf, problemOf, remember, type Text, text, uniqueTexts } from "@kostka/base";
import type { Program } from "@kostka/dice";
import { arenaOf, GAME_SYSTEMS, type Game, itemsIn, type Ruleset, rulebookOf } from "@kostka/rules";
import type { SimulationOptions, Tally } from "@kostka/simulator";
import type { Evaluator } from "../../evaluator.ts";
import type { Experiment } from "./experiment.ts";
import { numbersExperiment, type Outnumbered } from "./numbers.ts";
import { type FightWorth, fightWorthExperiment } from "./point-worth.ts";
import { type WeaponBalance, weaponsExperiment } from "./weapons.ts";

/** Enough for about half a percentage point where the chances lie close together. */
const USUAL_TRIALS = { fightWorth: 500_000, weapons: 600_000, numbers: 100_000 };
/** Fights by the books take up to a third of `workInOne`. House rules that make them longer get fewer of them. */
const PILOT = { trials: 200, workInOne: 75_000, fewest: 2000 };

const ENDLESS = ["round-limit", "endless-loop"];
const NEVER_ENDS = text(
  "A roll that is repeated never settles, as when equal fighters always tie for order.",
  "Opakovaný hod nikdy nerozhodne, třeba když stejní bojovníci při hodu na pořadí vždy remizují.",
);

export type FightMeasure = keyof typeof USUAL_TRIALS;

export interface GameFights {
  readonly fightWorth: FightWorth;
  readonly weapons: WeaponBalance;
  readonly numbers: readonly Outnumbered[];
  readonly trials: Readonly<Record<FightMeasure, number>>;
  readonly assumptions: readonly Text[];
}

export interface Fights {
  readonly seed: number;
  /** With a problem for a game whose settings let no fight end. */
  readonly games: readonly ({ readonly game: Game } & Attempt<GameFights>)[];
}

export interface FightOptions extends Omit<SimulationOptions, "trials" | "onProgress"> {
  /** For each measure of each game, in place of the usual numbers. */
  readonly trials?: number;
  /** The two count shares of the work, not fights. */
  readonly onProgress?: (progress: { done: number; planned: number }) => void;
}

type Fight = (program: Program, measure: FightMeasure) => Promise<Tally>;

async function fightsIn(rules: Ruleset, game: Game, fight: Fight): Promise<GameFights | undefined> {
  const { combat } = GAME_SYSTEMS[game];
  if (!combat?.models) return undefined;
  const book = rulebookOf(rules, game);
  const [trials, assumptions] = [{ ...USUAL_TRIALS }, [] as Text[]];
  const measured = async <Result>(measure: FightMeasure, { bouts, read }: Experiment<Result>): Promise<Result> => {
    trials[measure] = 0;
    if (bouts.length === 0) return read([]);
    const arena = arenaOf(bouts, combat, book);
    const tally = await fight(arena.program, measure);
    trials[measure] = tally.trials;
    assumptions.push(...arena.assumptions);
    return read(arena.endingsIn(tally.counters));
  };
  return {
    fightWorth: await measured("fightWorth", fightWorthExperiment(combat.models)),
    weapons: await measured("weapons", weaponsExperiment(itemsIn(rules, game, "weapon"), combat.models, book)),
    numbers: await measured("numbers", numbersExperiment(combat.models)),
    trials,
    assumptions: uniqueTexts(assumptions),
  };
}

/** Simulates each game's measures of fights under each ruleset. Fights that two rulesets agree on are fought once. */
export async function simulateFights(
  rulesets: readonly Ruleset[],
  evaluator: Evaluator,
  { trials, onProgress, ...run }: FightOptions,
): Promise<Fights[]> {
  const games = idsOf(GAME_SYSTEMS);
  const planned = rulesets.length * games.length * Object.values(USUAL_TRIALS).reduce((sum, it) => sum + it);
  const known = new Map<string, Promise<Tally>>();
  let done = 0;

  async function affordable(program: Program, usual: number): Promise<number> {
    const { work } = await evaluator.simulate(program, { ...run, trials: PILOT.trials });
    const share = Math.min(1, (PILOT.trials * PILOT.workInOne) / work);
    return Math.max(1, Math.floor((share * usual) / PILOT.fewest)) * PILOT.fewest;
  }

  const fight: Fight = async (program, measure) => {
    let counted = 0;
    const reach = (share: number): void => {
      const weight = Math.round(share * USUAL_TRIALS[measure]);
      done += weight - counted;
      counted = weight;
      onProgress?.({ done, planned });
    };
    const tally = await remember(known, JSON.stringify(program), async () =>
      evaluator.simulate(program, {
        ...run,
        trials: trials ?? (await affordable(program, USUAL_TRIALS[measure])),
        onProgress: (soFar, all) => reach(soFar.trials / all),
      }),
    );
    reach(1);
    return tally;
  };

  async function attempted(rules: Ruleset, game: Game): Promise<Fights["games"]> {
    try {
      const value = await fightsIn(rules, game, fight);
      return value ? [{ game, value }] : [];
    } catch (error) {
      const problem = problemOf(error);
      // A fault in a user's script is theirs to mend. Settings that only a fight trips over leave the other measures good.
      if (problem.place.notation !== undefined || problem.place.line !== undefined) throw error;
      return [{ game, problem: ENDLESS.includes(problem.code) ? { ...problem, text: NEVER_ENDS } : problem }];
    }
  }

  const all: Fights[] = [];
  for (const rules of rulesets) {
    // The games run side by side, so that the workers are busy while the next program is being built.
    all.push({ seed: run.seed, games: (await Promise.all(games.map((game) => attempted(rules, game)))).flat() });
  }
  return all;
}
