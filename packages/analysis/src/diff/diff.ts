import { type Language, type Text, tidy, uniqueTexts } from "@kostka/dice";
import { type BaselineCell, type RuleChange, type Ruleset, ruleChanges } from "@kostka/rules";
import { TOLERANCE } from "../game-odds.ts";
import { type DieChange, dieChanges } from "./die-change.ts";
import { type Measured, measure, type Source } from "./measure.ts";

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
  /** The same for the knock-outs, deaths and tiers of an adventure. They count towards `maxShift` too. */
  readonly consequences: readonly Change[];
  readonly maxShift: number;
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

function compare(before: readonly BaselineCell[], after: Measured, allowedShift: number | undefined): Compared {
  const unmatched = new Map(before.map((cell) => [keyOf(cell), cell]));
  const [changes, consequences, added]: [Change[], Change[], BaselineCell[]] = [[], [], []];
  for (const cell of after.cells) {
    const old = unmatched.get(keyOf(cell));
    unmatched.delete(keyOf(cell));
    if (!old) added.push(plain(cell));
    if (!old || Math.abs(cell.chance - old.chance) <= TOLERANCE) continue;
    const { chance, ...place } = plain(cell);
    const became = chance === 0 ? "impossible" : chance === 1 ? "certain" : undefined;
    const shift = Number((chance - old.chance).toFixed(12));
    (cell.isConsequence ? consequences : changes).push({
      ...place,
      before: old.chance,
      after: chance,
      shift,
      ...(became && { became }),
    });
  }
  const measured = new Map(after.cells.map((cell) => [keyOf(cell), cell]));
  const sizes = [...changes, ...consequences].map(({ shift }) => Math.abs(shift));
  const maxShift = sizes.reduce((most, size) => Math.max(most, size), 0);
  const compared = after.cells.length - added.length;
  const largestFirst = (a: Change, b: Change): number => Math.abs(b.shift) - Math.abs(a.shift);
  return {
    changes: changes.sort(largestFirst),
    consequences: consequences.sort(largestFirst),
    maxShift,
    meanShift: tidy(sizes.reduce((sum, size) => sum + size, 0) / Math.max(1, compared)),
    compared,
    sources: [...new Set(after.cells.map(({ source }) => source))],
    added,
    removed: [...unmatched.values()].map(plain),
    passed: allowedShift === undefined || (maxShift <= allowedShift + TOLERANCE && added.length + unmatched.size === 0),
    allowedShift,
    settings: [],
    dice: [],
    warnings: uniqueTexts(after.warnings),
    wordsFor(cell, language) {
      const { title, label } = measured.get(keyOf(cell)) ?? {};
      return [title?.[language] ?? cell.obstacle, label?.[language] ?? cell.character];
    },
  };
}

/** `allowedShift` is a probability. */
export function checkBaseline(
  sources: readonly Source[],
  baseline: readonly BaselineCell[],
  rules: Ruleset,
  allowedShift: number,
): Compared {
  return compare(baseline, measure(sources, rules, baseline), allowedShift);
}

export function diffRulesets(
  sources: readonly Source[],
  base: Ruleset,
  rules: Ruleset,
  allowedShift?: number,
): Compared {
  const { cells } = measure(sources, base);
  return {
    ...compare(cells, measure(sources, rules, cells), allowedShift),
    settings: ruleChanges(base, rules),
    dice: dieChanges(base, rules),
  };
}
