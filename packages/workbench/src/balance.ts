import {
  type Balance,
  balanceOf,
  type Fights,
  type Finding,
  fightRemarks,
  findingsOf,
  sentenceOf,
  simulateFights,
  type VerdictPoint,
  verdictOf,
} from "@kostka/analysis";
import { type Language, readNumber, within } from "@kostka/base";
import { BOOKS, type RuleChange, ruleChanges } from "@kostka/rules";
import { newEvaluator } from "./evaluator.ts";
import { runOf, settingOf } from "./options.ts";
import type { AskOptions, Options } from "./types.ts";

export { sentenceOf, takeawaysOf, type VerdictPoint } from "@kostka/analysis";

export interface Weighed {
  readonly balance: Balance;
  /** The same by the books, where house rules are in force. */
  readonly books?: Balance;
  readonly houseRules: readonly RuleChange[];
  /** What a designer should know, in five sentences. */
  readonly verdict: readonly VerdictPoint[];
}

/** The measures of both games' balance under the rules in force. */
export function weighGames(options: Options = {}): Weighed {
  const { rules, language } = settingOf(options);
  const houseRules = ruleChanges(BOOKS, rules);
  const evaluator = newEvaluator();
  const balance = balanceOf(rules, evaluator);
  const books = houseRules.length > 0 ? balanceOf(BOOKS, evaluator) : undefined;
  return { balance, books, houseRules, verdict: verdictOf(balance, books, language) };
}

/** The verdict as the numbered lines that open a report. */
export function verdictLines({ verdict }: Weighed): string[] {
  return verdict.map((point, index) => [`${index + 1}.`, sentenceOf(point), point.byBooks ?? []].flat().join(" "));
}

export interface FightOptions extends Omit<AskOptions, "onProgress"> {
  /** The two count shares of the work. */
  readonly onProgress?: (progress: { done: number; planned: number }) => void;
}

export interface WeighedFights {
  readonly findings: readonly Finding[];
  /** Ready to be shown, a line each. */
  readonly warnings: readonly string[];
  readonly assumptions: readonly string[];
  /** Those two and the findings' notes, for the end of a report. */
  readonly reportNotes: readonly string[];
  /** The numbers, by game. */
  readonly json: object;
}

/** With fewer, some of the many pairings would hardly be fought. */
const TRIALS = { min: 10_000, max: 1e11, whole: true };

/** The options of `weighFights` that say how to simulate, checked. */
export function fightRunOf({ trials, seed, workers }: FightOptions): ReturnType<typeof runOf> {
  return {
    ...runOf({ seed, workers }),
    trials: trials === undefined ? undefined : within({ path: ["trials"] }, () => readNumber(trials, TRIALS)),
  };
}

function fightsJson({ seed, games }: Fights, language: Language): object {
  const entries = games.map((it) => {
    if (it.problem) return [it.game, null];
    const { weapons, assumptions } = it.value;
    const ranking = weapons.ranking.map((weapon) => ({ ...weapon, name: weapon.name[language] }));
    const inWords = assumptions.map((assumption) => assumption[language]);
    return [it.game, { ...it.value, weapons: { ...weapons, ranking }, assumptions: inWords }];
  });
  return { method: "simulated", seed, ...Object.fromEntries(entries) };
}

/** Simulates the measures of both games' fights under the rules in force. `trials` is for each measure of each game. */
export async function weighFights(options: FightOptions = {}): Promise<WeighedFights> {
  const { signal, onProgress } = options;
  const { rules, language } = settingOf(options);
  const run = fightRunOf(options);
  const rulesets = ruleChanges(BOOKS, rules).length > 0 ? [rules, BOOKS] : [rules];
  const [fights, books] = await simulateFights(rulesets, newEvaluator(), { ...run, signal, onProgress });
  const findings = findingsOf(fights, books, language);
  const { warnings, assumptions } = fightRemarks(fights, language);
  return {
    findings,
    warnings,
    assumptions,
    reportNotes: [...warnings, ...findings.map(({ title, notes }) => `${title}. ${notes.join(" ")}`), ...assumptions],
    json: fightsJson(fights, language),
  };
}
