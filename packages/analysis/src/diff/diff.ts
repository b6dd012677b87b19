// The gate: two rulesets, or a ruleset and a baseline, compared and held to the sources' intents.
import { type Text, text, uniqueTexts } from "@kostka/base";
import { type Baseline, type RuleChange, type Ruleset, ruleChanges } from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { type Judged, judge, judgeExactly } from "../intents/judge.ts";
import { type Claim, claimsOf } from "../intents/subjects.ts";
import type { Verdict } from "../intents/verdict.ts";
import { joined, type Measured } from "./cells.ts";
import { compare, isOver, type Keys, type Shifts } from "./compare.ts";
import { type DieChange, dieChanges } from "./die-change.ts";
import { measurementOf, type Simulation, simulated, trialsOf, unsimulated } from "./measure.ts";
import { type RunOptions, Runs } from "./runs.ts";
import { oddsOf, type Source, type SourceOdds } from "./source-odds.ts";

export interface Compared extends Shifts {
  /** Under the rules that are tested. */
  readonly intents: readonly Verdict[];
  /** False if a chance moved by more than is allowed, or a case came or went. True where no limit is given. */
  readonly isWithinLimit: boolean;
  /** That, and every intent holds. */
  readonly passed: boolean;
  readonly allowedShift?: number;
  readonly settings: readonly RuleChange[];
  readonly dice: readonly DieChange[];
  readonly warnings: readonly Text[];
  /** What the comparison did not cover. */
  readonly unmeasured: readonly Text[];
}

const SINGLE_ROLLS_ONLY = text(
  "This baseline holds single rolls only, so who is left standing, how many succeed and the expected damage were not compared.",
  "Tyto referenční hodnoty obsahují jen jednotlivé hody. Neporovnávalo se proto, kdo zůstane na nohou, kolik postav uspěje ani jaké je očekávané zranění.",
);

const WRITE_AGAIN = text(
  "The baseline is from a Kostka that watched less. Write it again to watch everything.",
  "Referenční hodnoty zapsala starší verze Kostky, která toho hlídala méně. Zapište je znovu, ať se hlídá všechno.",
);

const NO_DUELS = text(
  "Duels were not measured, so a rule of combat may move more than this shows.",
  "Souboje se neměřily, takže změna pravidel boje může mít větší dopad, než je tu vidět.",
);

function neverCounted({ played, simulated: cases }: Measured, { wordsFor }: Shifts): Text[] {
  return [...played, ...cases]
    .filter(({ trials }) => trials === 0)
    .map((cell) =>
      text(
        `${wordsFor(cell, "en")[0]}: some chances were not measured, since no trial came to them.`,
        `${wordsFor(cell, "cs")[0]}: některé šance se neměřily, protože na ně v žádném pokusu nedošlo.`,
      ),
    );
}

function unreadIntentsOf({ unreadIntents = [] }: Source): Text[] {
  const lines = unreadIntents.join("; ");
  const sentence = text(
    `Intents not checked, since they or the adventure have an error: ${lines}.`,
    `Záměry neověřené kvůli chybě v nich nebo v dobrodružství: ${lines}.`,
  );
  return lines ? [sentence] : [];
}

function concluded(before: Baseline, after: Measured, judged: Judged, allowedShift: number | undefined): Compared {
  const shifts = compare(before, after);
  const { changes, consequences, totals, damage, played, added, removed } = shifts;
  const isWithinLimit =
    allowedShift === undefined ||
    (added.length + removed.length === 0 &&
      ![changes, consequences, totals, damage, played].flat().some((change) => isOver(change, allowedShift)));
  return {
    ...shifts,
    intents: judged.intents,
    isWithinLimit,
    passed: isWithinLimit && judged.intents.every(({ holds }) => holds),
    allowedShift,
    settings: [],
    dice: [],
    warnings: uniqueTexts([...after.warnings, ...judged.warnings]),
    unmeasured: uniqueTexts([
      ...after.unmeasured,
      ...after.skipped.map(({ reason }) => reason),
      ...neverCounted(after, shifts),
      ...judged.unmeasured,
    ]),
  };
}

/** Looked up before anything is simulated, so that a misspelt subject costs no wait. */
const claimsIn = (odds: readonly SourceOdds[]): Claim[] => odds.flatMap(claimsOf);

/** Compares what the sources give now with what a baseline holds. `allowedShift` is a probability. */
export async function checkBaseline(
  sources: readonly Source[],
  baseline: Baseline,
  rules: Ruleset,
  evaluator: Evaluator,
  allowedShift: number,
  options: RunOptions,
): Promise<Compared> {
  const [odds, runs] = [oddsOf(sources, rules, evaluator), new Runs(options)];
  const [claims, { exact, simulations }] = [claimsIn(odds), measurementOf(odds, baseline)];
  // What the baseline's own release did not watch has not been added.
  const isWatched = ({ source, obstacle }: Simulation): boolean =>
    obstacle === undefined
      ? baseline.played !== undefined
      : baseline.simulated !== undefined ||
        baseline.chances.some((it) => it.source === source && it.obstacle === obstacle);
  const watched = simulations.filter(isWatched);
  const unwatched = [
    ...((["totals", "damage"] as const).some((it) => !baseline[it] && exact[it].length > 0) ? [SINGLE_ROLLS_ONLY] : []),
    ...simulations.filter((it) => !isWatched(it)).map(({ reason }) => reason),
  ];
  runs.expect(trialsOf(watched, runs));
  const after = joined([
    await simulated({ exact, simulations: watched }, runs),
    { unmeasured: unwatched.length > 0 ? [...unwatched, WRITE_AGAIN] : [] },
  ]);
  return concluded(baseline, after, await judge(claims, runs), allowedShift);
}

/** Leaves out what the other side could not work out, which has neither come nor gone. */
function without(measured: Measured, { skipped }: Measured): Measured {
  const isSkipped = (source: string, obstacle?: string): boolean =>
    skipped.some((it) => it.source === source && it.obstacle === obstacle);
  const isKept = ({ source, obstacle }: Keys): boolean => !isSkipped(source, obstacle);
  return {
    ...measured,
    chances: measured.chances.filter(isKept),
    totals: measured.totals.filter(isKept),
    simulated: measured.simulated.filter(isKept),
    played: measured.played.filter(({ source }) => !isSkipped(source)),
    skipped: [...measured.skipped, ...skipped],
  };
}

interface Sides {
  readonly sources: readonly Source[];
  readonly base: Ruleset;
  readonly rules: Ruleset;
  readonly evaluator: Evaluator;
  readonly allowedShift: number | undefined;
}

function diffOf(sides: Sides, before: Measured, after: Measured, judged: Judged): Compared {
  const { sources, base, rules, evaluator, allowedShift } = sides;
  const compared = concluded(without(before, after), without(after, before), judged, allowedShift);
  const settings = ruleChanges(base, rules);
  const hasCombat = sources.some(({ name, content }) =>
    "cases" in content
      ? content.cases.some(({ question }) => question?.endsWith("duel"))
      : content.obstacles.some((scene) => "fight" in scene) && after.played.some(({ source }) => source === name),
  );
  return {
    ...compared,
    settings,
    dice: dieChanges(base, rules, evaluator),
    unmeasured: [
      ...compared.unmeasured,
      ...sources.flatMap(unreadIntentsOf),
      ...(settings.length > 0 && !hasCombat ? [NO_DUELS] : []),
    ],
  };
}

/** What moves among the exact chances when `rules` replace `base`. With `allowedShift`, a probability, it is a gate. */
export function diffRulesets(
  sources: readonly Source[],
  base: Ruleset,
  rules: Ruleset,
  evaluator: Evaluator,
  allowedShift?: number,
): Compared {
  const before = unsimulated(measurementOf(oddsOf(sources, base, evaluator)));
  const odds = oddsOf(sources, rules, evaluator);
  const after = unsimulated(measurementOf(odds, before));
  return diffOf({ sources, base, rules, evaluator, allowedShift }, before, after, judgeExactly(claimsIn(odds)));
}

/** The same with played evenings, with cases that are too large to be exact, and with the intents on those. */
export async function diffRulesetsFully(
  sources: readonly Source[],
  base: Ruleset,
  rules: Ruleset,
  evaluator: Evaluator,
  allowedShift: number | undefined,
  options: RunOptions,
): Promise<Compared> {
  const [odds, runs] = [oddsOf(sources, rules, evaluator), new Runs(options)];
  const [claims, first] = [claimsIn(odds), measurementOf(oddsOf(sources, base, evaluator))];
  runs.expect(2 * trialsOf(first.simulations, runs));
  const before = await simulated(first, runs);
  const after = await simulated(measurementOf(odds, before), runs);
  return diffOf({ sources, base, rules, evaluator, allowedShift }, before, after, await judge(claims, runs));
}
