// Every number that the gate watches: at once those that are exact, and on request those that take simulating.
import { attempt, problemOf, refuse, type Text, text, unwrap, verbatim } from "@kostka/base";
import { about, type Baseline, isObstacle, type Plan, type Ruleset, type SuiteCase } from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { namesInWords } from "../words.ts";
import { joined, type Measured, type MeasuredCell, stored, storedShare } from "./cells.ts";
import type { Outcome } from "./cut-points.ts";
import { measureSheet } from "./measure-adventure.ts";
import { measurePlayed } from "./measure-played.ts";
import { type RunOptions, Runs } from "./runs.ts";
import {
  AdventureOdds,
  inSource,
  oddsOf,
  type Source,
  type SourceOdds,
  type SuiteOdds,
  whenDoneIn,
} from "./source-odds.ts";
import { type CaseResults, chancesOfCase, cutPointsOfCase, reachesOfCase } from "./suite-case.ts";

/** An evening, or a case that is too large to be exact. */
export interface Simulation {
  readonly source: string;
  /** Missing for an evening. */
  readonly obstacle?: string;
  /** About how many trials it takes by default. */
  readonly trials: number;
  /** What to say if it is not run. */
  readonly reason: Text;
  readonly run: (runs: Runs) => Promise<Partial<Measured>>;
}

export interface Measurement {
  readonly exact: Measured;
  readonly simulations: readonly Simulation[];
}

/** The most that the simulator gives a case by itself. */
const USUAL_CASE_TRIALS = 1_000_000;

function notPlayed({ source }: AdventureOdds): Text {
  const others = source.content.obstacles.filter((scene) => !isObstacle(scene)).map(({ name }) => name);
  const { en, cs } = namesInWords(others);
  const named = others.length > 0 ? text(` Not measured: ${en}.`, ` Neměřeno: ${cs}.`) : verbatim("");
  const sentence = text(
    `Only checks were measured, as one try by each character, and not the evening as it is played.${named.en}`,
    `Měřily se jen hody, jako jeden pokus každé postavy, ne průběh večera.${named.cs}`,
  );
  return about(source.name, sentence);
}

async function measureEvening(odds: AdventureOdds, runs: Runs): Promise<Partial<Measured>> {
  const { name, content, isForgiving, unread = [] } = odds.source;
  const { trials = odds.usualTrials, seed } = runs.options;
  try {
    // The scenes that are left would be another evening.
    if (unread.length > 0) unwrap(unread[0]);
    return measurePlayed(name, content, await odds.played(runs, trials, seed));
  } catch (error) {
    // A list of checks has a sheet, and so a gate, even with a party that cannot be played.
    if (!isForgiving && !content.obstacles.every(isObstacle)) throw error;
    const { en, cs } = problemOf(error).text;
    const reason = text(`The evening was not measured. ${en}`, `Průběh večera se neměřil. ${cs}`);
    return { skipped: [{ source: name, reason: about(name, reason) }] };
  }
}

function measureAdventure(odds: AdventureOdds): Measurement {
  const { name, content } = odds.source;
  const obstacles = content.obstacles.map((it) => it.name);
  const run: Simulation["run"] = (runs) => whenDoneIn(odds.source, measureEvening(odds, runs));
  return {
    exact: measureSheet(name, odds.sheet(), obstacles),
    simulations: [{ source: name, trials: odds.usualTrials, reason: notPlayed(odds), run }],
  };
}

function cellsOfCase(
  source: string,
  { name: obstacle, title }: SuiteCase,
  plan: Plan,
  results: CaseResults,
  earlier: readonly string[],
): Partial<Measured> {
  const cellOf = ({ key, label, chance, trials }: Outcome): MeasuredCell => ({
    ...{ source, obstacle, character: key, title, label },
    ...(trials === undefined ? { chance: stored(chance) } : storedShare(chance.probability, trials)),
  });
  const distinct = chancesOfCase(plan, results).filter(({ key }) => !plan.redundant?.includes(key));
  const chances = [...distinct, ...cutPointsOfCase(plan, results, earlier)].map(cellOf);
  // Reaching the lowest tier is success, and reaching the highest is its band.
  const totals = reachesOfCase(plan, results).slice(2, -1).map(cellOf);
  const warnings = plan.warnings?.map((it) => about(obstacle, it));
  return results.counted ? { simulated: [...chances, ...totals], warnings } : { chances, totals, warnings };
}

function measureCase(odds: SuiteOdds, index: number, earlier: readonly string[]): Measurement {
  const { name: source, content, isForgiving } = odds.source;
  const suiteCase = content.cases[index];
  const { name: obstacle, title = verbatim(obstacle) } = suiteCase;
  const solved = attempt(() => odds.solved(index));
  if (solved.problem && isForgiving) {
    const { en, cs } = solved.problem.text;
    const reason = text(
      `Not measured: ${title.en}. The rules do not allow this case: ${en}`,
      `Neměřeno: ${title.cs}. Pravidla tento případ nedovolují: ${cs}`,
    );
    return { exact: joined([{ skipped: [{ source, obstacle, reason }] }]), simulations: [] };
  }
  const { plan, exact } = unwrap(solved);
  if (exact) return { exact: joined([cellsOfCase(source, suiteCase, plan, exact, earlier)]), simulations: [] };
  const reason = text(
    `Not measured: ${title.en}. It is too large to work out exactly, and was not simulated.`,
    `Neměřeno: ${title.cs}. Na přesný výpočet je to příliš velké a simulace neproběhla.`,
  );
  const run: Simulation["run"] = async (runs) => {
    const { trials = "auto", seed } = runs.options;
    const results = await whenDoneIn(odds.source, odds.simulated(runs, index, trials, seed));
    return cellsOfCase(source, suiteCase, plan, results, earlier);
  };
  return { exact: joined([]), simulations: [{ source, obstacle, trials: USUAL_CASE_TRIALS, reason, run }] };
}

function measureSuite(odds: SuiteOdds, { chances = [], simulated = [] }: Partial<Baseline>): Measurement[] {
  const { name, content } = odds.source;
  const earlier = new Map<string, string[]>();
  for (const { obstacle, character } of [...chances, ...simulated].filter((cell) => cell.source === name))
    earlier.set(obstacle, [...(earlier.get(obstacle) ?? []), character]);
  return content.cases.map((suiteCase, index) => measureCase(odds, index, earlier.get(suiteCase.name) ?? []));
}

/** Distributions are cut at the same values as in `like`. */
export function measurementOf(sources: readonly SourceOdds[], like: Partial<Baseline> = {}): Measurement {
  const name = sources.map(({ source }) => source.name).find((it, index, all) => all.indexOf(it) < index);
  if (name !== undefined) {
    throw refuse(
      "repeated-name",
      `Two files are called "${name}". Give one another title.`,
      `Dva soubory se jmenují „${name}“. Dejte jednomu jiný název.`,
    );
  }
  const parts = sources.flatMap((odds) =>
    inSource(odds.source, () => (odds instanceof AdventureOdds ? [measureAdventure(odds)] : measureSuite(odds, like))),
  );
  return { exact: joined(parts.map(({ exact }) => exact)), simulations: parts.flatMap((it) => it.simulations) };
}

/** The exact numbers, with a word on each simulation that is left undone. */
export function unsimulated({ exact, simulations }: Measurement): Measured {
  const cases = simulations.filter(({ obstacle }) => obstacle !== undefined);
  const evenings = simulations.filter(({ obstacle }) => obstacle === undefined);
  return joined([exact, { skipped: cases, unmeasured: evenings.map(({ reason }) => reason) }]);
}

export function trialsOf(simulations: readonly Simulation[], { options }: Runs): number {
  return simulations.reduce((sum, { trials }) => sum + (options.trials ?? trials), 0);
}

export async function simulated({ exact, simulations }: Measurement, runs: Runs): Promise<Measured> {
  const parts: Partial<Measured>[] = [exact];
  for (const { run } of simulations) parts.push(await run(runs));
  return joined(parts);
}

/** Every number in the sources that a gate watches, as a baseline holds them. */
export async function measure(
  sources: readonly Source[],
  rules: Ruleset,
  evaluator: Evaluator,
  options: RunOptions,
  like?: Baseline,
): Promise<Measured> {
  const [measurement, runs] = [measurementOf(oddsOf(sources, rules, evaluator), like), new Runs(options)];
  runs.expect(trialsOf(measurement.simulations, runs));
  return simulated(measurement, runs);
}
