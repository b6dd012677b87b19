// One case of a suite: its program, and its chances under the keys that baselines and intents know them by.
import { attempt, inEach, type Place, refuse, type Text, unwrap, within } from "@kostka/base";
import { type Pairs, TOO_LARGE } from "@kostka/dice";
import {
  amended,
  cellsOf,
  type Game,
  type Measure,
  namesNeeded,
  type Plan,
  type Prepared,
  prepare,
  type Request,
  type Ruleset,
  reachesOf,
  readCheck,
  rulebookOf,
  type SuiteCase,
} from "@kostka/rules";
import type { SimulationOptions } from "@kostka/simulator";
import type { Evaluator } from "../evaluator.ts";
import { IMPOSSIBLE, labelOf, nameOutcomes, type Outcomes } from "../outcomes.ts";
import { cutPointsOf, type Outcome } from "./cut-points.ts";

export interface CaseResults extends Pick<Outcomes, "chances" | "distributions" | "absent"> {
  /** If simulated: by name, the trials in which each result exists. A condition may leave few, or none. */
  readonly counted?: ReadonlyMap<string, number>;
}

export interface SolvedCase extends Prepared {
  /** Missing if the case is too large. */
  readonly exact?: CaseResults;
}

function requestOf({ question, parameters, notation = "", set = {}, character }: SuiteCase, rules: Ruleset): Request {
  if (question !== undefined) return { question, parameters };
  if (!character) return { notation, set };
  const form = within({ path: ["notation"] }, () => readCheck(notation, undefined, rules));
  if (!form) {
    throw refuse(
      "needs-book-form",
      "A character needs a check as the book prints it, such as Obr + 2k6+ ~ 12.",
      "K postavě patří hod zapsaný jako v příručce, třeba Obr + 2k6+ ~ 12.",
      "notation",
    );
  }
  const { cells } = cellsOf({ cells: Object.entries(set), character }, rulebookOf(rules, form.game.id as Game));
  const keyOf = (name: string): string => form.game.attributes.find(name).key;
  const had = new Set(cells.map(([name]) => keyOf(name)));
  const needed = new Set(namesNeeded(form, (key) => had.has(key)).set.map(keyOf));
  const values = cells.filter(([name]) => Object.hasOwn(set, name) || needed.has(keyOf(name)));
  return { notation, set: Object.fromEntries(values) };
}

export function solveCase(suiteCase: SuiteCase, inForce: Ruleset, evaluator: Evaluator): SolvedCase {
  const rules = within({ path: ["rules"] }, () => amended(inForce, suiteCase.rules));
  const request = requestOf(suiteCase, rules);
  const place: Place = { path: [suiteCase.question === undefined ? "notation" : "parameters"] };
  const prepared = within(place, () => prepare(request, rules));
  const exact = attempt(() => evaluator.exact(prepared.program));
  return exact.problem?.code === TOO_LARGE ? prepared : { ...prepared, exact: unwrap(exact) };
}

/** Every result is there, however rare its condition, so that luck can neither add nor remove one. */
export async function simulateCase(
  { program }: Prepared,
  evaluator: Evaluator,
  options: SimulationOptions,
): Promise<CaseResults & { trials: number }> {
  const [tally, { sharesOf }] = await Promise.all([evaluator.simulate(program, options), import("@kostka/simulator")]);
  const counted = new Map<string, number>();
  const results = tally.outputs.map((histogram, index) => {
    const { name, yesNo } = program.outputs[index];
    const { trials, counts } = histogram;
    for (const key of name !== null ? [name] : yesNo ? ["success", "failure"] : ["result"]) counted.set(key, trials);
    if (!yesNo) return trials > 0 ? { pairs: sharesOf(histogram) } : undefined;
    const [no, yes] = [0, 1].map((value) => ({
      probability: (counts.get(value) ?? 0) / Math.max(1, trials),
      possible: true,
      certain: false,
    }));
    return { yes, no };
  });
  return { ...nameOutcomes(program.outputs, results), counted, trials: tally.trials };
}

export function chancesOfCase(plan: Plan, { chances, counted }: CaseResults): Outcome[] {
  return [...chances].map(([key, chance]) => ({ key, label: labelOf(plan, key), chance, trials: counted?.get(key) }));
}

/** The chance of at least each tier, lowest first. */
export function reachesOfCase({ tiers = [] }: Plan, { chances, counted }: CaseResults): Outcome[] {
  return reachesOf(tiers.map(({ key }) => chances.get(key) ?? IMPOSSIBLE)).map((chance, tier) => {
    const { key, atLeast } = tiers[tier];
    return { key: `reaches ${key}`, label: atLeast, chance, trials: counted?.get(key) };
  });
}

function measureLabel({ label, shownUnitName }: Measure): Text {
  return inEach((language) => `${label[language]} (${shownUnitName[language]})`);
}

/** `earlier` are the keys that the case was watched by before, so that its numbers are cut at the same values. */
export function cutPointsOfCase(plan: Plan, results: CaseResults, earlier: readonly string[]): Outcome[] {
  const { distributions, absent, counted } = results;
  const { measure: inUnits, redundant = [] } = plan;
  // A result that exists only in cases that cannot happen is watched as 0, so that it neither comes nor goes.
  const numbers = [...distributions, ...absent.map((name): [string, Pairs] => [name, [[0, 1]]])];
  return numbers.flatMap(([name, pairs], index) => {
    if (redundant.includes(name)) return [];
    const points =
      index > 0 || !inUnits
        ? cutPointsOf(name, labelOf(plan, name), pairs, earlier)
        : cutPointsOf(inUnits.unit, measureLabel(inUnits), inUnits.realValuesOf(pairs).distribution, earlier);
    return points.map((point) => ({ ...point, trials: counted?.get(name) }));
  });
}
