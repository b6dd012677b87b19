import { type Language, type Text, text, tidy, uniqueTexts } from "@kostka/base";
import { type Baseline, type BaselineCell, type RuleChange, type Ruleset, ruleChanges } from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { TOLERANCE } from "../game-odds.ts";
import { type Measured, type MeasuredCell, SECTIONS } from "./cells.ts";
import { type DieChange, dieChanges } from "./die-change.ts";
import { measure, type Source } from "./measure.ts";

export interface Change {
  readonly source: string;
  readonly obstacle: string;
  readonly character: string;
  readonly before: number;
  readonly after: number;
  readonly shift: number;
  readonly became?: "impossible" | "certain";
}

interface Diff {
  /** Largest first. */
  readonly changes: readonly Change[];
  /** The same for the knock-outs, deaths and tiers of an adventure. */
  readonly consequences: readonly Change[];
  /** The same for what sums up several rolls: how many of the party succeed, reaching a tier, and still standing. */
  readonly totals: readonly Change[];
  /** Expected damage in points. Its shift is a share of what knocks the character out. */
  readonly damage: readonly Change[];
  /** Of `changes` and `consequences`, as are `meanShift` and `compared`. */
  readonly maxShift: number;
  /** Of all four lists. The gate holds this to the limit. */
  readonly largestShift: number;
  /** The mean size of the shift over all the chances compared. It hides much, which is why the cells come first. */
  readonly meanShift: number;
  readonly compared: number;
  /** The titles of the adventures and suites measured. */
  readonly sources: readonly string[];
  readonly added: readonly BaselineCell[];
  readonly removed: readonly BaselineCell[];
  /** False if a chance moved by more than is allowed, or a case came or went. True where there is no gate. */
  readonly passed: boolean;
  readonly allowedShift?: number;
  readonly settings: readonly RuleChange[];
  readonly dice: readonly DieChange[];
}

type Keys = Omit<BaselineCell, "chance">;

export interface Compared extends Diff {
  readonly warnings: readonly Text[];
  /** What the comparison did not cover. */
  readonly unmeasured: readonly Text[];
  /** A cell's case and outcome for people. JSON and baselines keep the keys, which no language changes. */
  readonly wordsFor: (cell: Keys, language: Language) => [string, string];
}

const keyOf = ({ source, obstacle, character }: Keys): string => `${source}\n${obstacle}\n${character}`;
const plain = ({ source, obstacle, character, chance }: BaselineCell): BaselineCell => ({
  source,
  obstacle,
  character,
  chance,
});

interface SectionDiff {
  readonly moved: readonly (readonly [cell: MeasuredCell, change: Change])[];
  readonly added: readonly BaselineCell[];
  readonly removed: readonly BaselineCell[];
}

function changeOf(old: BaselineCell, cell: MeasuredCell): Change | undefined {
  const { chance: after, ...place } = plain(cell);
  const before = old.chance;
  const scale = cell.scale === undefined ? 1 : Math.max(cell.scale, before, after) || 1;
  if (Math.abs(after - before) / scale <= TOLERANCE) return undefined;
  const became =
    cell.scale !== undefined ? undefined : after === 0 ? "impossible" : after === 1 ? "certain" : undefined;
  return { ...place, before, after, shift: Number(((after - before) / scale).toFixed(12)), ...(became && { became }) };
}

function compareSection(before: readonly BaselineCell[] | undefined, after: readonly MeasuredCell[]): SectionDiff {
  if (!before) return { moved: [], added: [], removed: [] };
  const unmatched = new Map(before.map((cell) => [keyOf(cell), cell]));
  const [moved, added]: [[MeasuredCell, Change][], BaselineCell[]] = [[], []];
  for (const cell of after) {
    const old = unmatched.get(keyOf(cell));
    unmatched.delete(keyOf(cell));
    const change = old && changeOf(old, cell);
    if (change) moved.push([cell, change]);
    if (!old) added.push(plain(cell));
  }
  moved.sort(([, a], [, b]) => Math.abs(b.shift) - Math.abs(a.shift));
  return { moved, added, removed: [...unmatched.values()].map(plain) };
}

/** Damage that only the other side has is 0 on this one. */
function withHarmless(cells: readonly MeasuredCell[], others: readonly BaselineCell[]): MeasuredCell[] {
  const known = new Set(cells.map(keyOf));
  return [...cells, ...others.flatMap((cell) => (known.has(keyOf(cell)) ? [] : { ...cell, chance: 0, scale: 0 }))];
}

const changesIn = (moved: SectionDiff["moved"]): Change[] => moved.map(([, change]) => change);
const largestIn = ({ moved }: SectionDiff): number => Math.abs(moved.at(0)?.[1].shift ?? 0);

function compare(before: Baseline, after: Measured, allowedShift: number | undefined): Compared {
  const chances = compareSection(before.chances, after.chances);
  const totals = compareSection(before.totals, after.totals);
  const damage = compareSection(
    before.damage && withHarmless(before.damage, after.damage),
    withHarmless(after.damage, before.damage ?? []),
  );
  // A total comes and goes with the chances that it sums up, and would only repeat them.
  const [added, removed] = (["added", "removed"] as const).map((key) =>
    chances[key].length > 0 ? chances[key] : totals[key],
  );
  const largestShift = Math.max(...[chances, totals, damage].map(largestIn));
  const compared = after.chances.length - chances.added.length;
  const measured = new Map([...after.chances, ...after.totals].map((cell) => [keyOf(cell), cell]));
  return {
    changes: changesIn(chances.moved.filter(([cell]) => !cell.isConsequence)),
    consequences: changesIn(chances.moved.filter(([cell]) => cell.isConsequence)),
    totals: changesIn(totals.moved),
    damage: changesIn(damage.moved),
    maxShift: largestIn(chances),
    largestShift,
    meanShift: tidy(chances.moved.reduce((sum, [, { shift }]) => sum + Math.abs(shift), 0) / Math.max(1, compared)),
    compared,
    sources: [...new Set(after.chances.map(({ source }) => source))],
    added,
    removed,
    passed:
      allowedShift === undefined || (largestShift <= allowedShift + TOLERANCE && added.length + removed.length === 0),
    allowedShift,
    settings: [],
    dice: [],
    warnings: uniqueTexts([...after.warnings, ...after.skipped.map(({ reason }) => reason)]),
    unmeasured: [],
    wordsFor(cell, language) {
      const { title, label } = measured.get(keyOf(cell)) ?? {};
      return [title?.[language] ?? cell.obstacle, label?.[language] ?? cell.character];
    },
  };
}

const OLD_BASELINE = text(
  "This baseline holds single rolls only, so who is left standing, how many succeed and the expected damage were not compared. Write it again to watch them too.",
  "Tyto referenční hodnoty obsahují jen jednotlivé hody. Kdo zůstane na nohou, kolik jich uspěje ani očekávané zranění se proto neporovnalo. Zapište je znovu, ať se hlídá i to.",
);

const NO_DUELS = text(
  "Duels were not measured, so a rule of combat may move more than this shows.",
  "Souboje se neměřily, takže pravidlo boje může posunout víc, než je tu vidět.",
);

/** Compares what the sources give now with what a baseline holds. `allowedShift` is a probability. */
export function checkBaseline(
  sources: readonly Source[],
  baseline: Baseline,
  rules: Ruleset,
  evaluator: Evaluator,
  allowedShift: number,
): Compared {
  const after = measure(sources, rules, evaluator, baseline.chances);
  const isPartial = SECTIONS.some((section) => !baseline[section] && after[section].length > 0);
  return {
    ...compare(baseline, after, allowedShift),
    unmeasured: [...after.unmeasured, ...(isPartial ? [OLD_BASELINE] : [])],
  };
}

function without(measured: Measured, { skipped }: Measured): Measured {
  const isKept = (cell: Keys): boolean =>
    !skipped.some((it) => it.source === cell.source && it.obstacle === cell.obstacle);
  const [chances, totals] = [measured.chances.filter(isKept), measured.totals.filter(isKept)];
  return { ...measured, chances, totals, skipped: [...measured.skipped, ...skipped] };
}

/** What moves in the sources when `rules` replace `base`. With `allowedShift`, a probability, it is a gate. */
export function diffRulesets(
  sources: readonly Source[],
  base: Ruleset,
  rules: Ruleset,
  evaluator: Evaluator,
  allowedShift?: number,
): Compared {
  const before = measure(sources, base, evaluator);
  const after = measure(sources, rules, evaluator, before.chances);
  const settings = ruleChanges(base, rules);
  const hasDuel = sources.some(
    ({ content }) => "cases" in content && content.cases.some(({ question }) => question?.endsWith("duel")),
  );
  return {
    ...compare(without(before, after), without(after, before), allowedShift),
    settings,
    dice: dieChanges(base, rules, evaluator),
    unmeasured: [...after.unmeasured, ...(settings.length > 0 && !hasDuel ? [NO_DUELS] : [])],
  };
}
