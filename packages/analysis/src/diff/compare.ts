// Two sets of watched numbers, side by side.
import { type Language, tidy } from "@kostka/base";
import type { Baseline, BaselineCell } from "@kostka/rules";
import { TOLERANCE } from "../game-odds.ts";
import type { Measured, MeasuredCell } from "./cells.ts";
import { marginOfShift } from "./noise.ts";

export type Keys = Pick<BaselineCell, "source" | "obstacle" | "character">;

export interface Change extends Keys {
  readonly before: number;
  readonly after: number;
  readonly shift: number;
  readonly became?: "impossible" | "certain";
  /** If either side is simulated: five standard errors of the shift, which is larger. */
  readonly margin?: number;
}

export interface Shifts {
  /** Largest first. A simulated chance is listed only if its shift is beyond noise. */
  readonly changes: readonly Change[];
  /** The same for the knock-outs, deaths and tiers of an adventure's sheet. */
  readonly consequences: readonly Change[];
  /** The same for what sums up several rolls: how many of the party succeed, reaching a tier, and still standing. */
  readonly totals: readonly Change[];
  /** Expected damage in points. Its shift is a share of what knocks the character out. */
  readonly damage: readonly Change[];
  /** The chances of an adventure's evening, as it is played. */
  readonly played: readonly Change[];
  /** Of `changes` and `consequences`, as are `meanShift` and `compared`. */
  readonly maxShift: number;
  /** Of all five lists. */
  readonly largestShift: number;
  /** The mean size of the shift over all the chances compared. It hides much, which is why the cells come first. */
  readonly meanShift: number;
  readonly compared: number;
  /** Of the simulated chances compared, played ones included. `trials` are those of the longest simulation. */
  readonly simulated?: { readonly compared: number; readonly played: number; readonly trials: number };
  /** The titles of the adventures and suites measured. */
  readonly sources: readonly string[];
  readonly added: readonly BaselineCell[];
  readonly removed: readonly BaselineCell[];
  /** A cell's case and outcome for people. JSON and baselines keep the keys, which no language changes. */
  readonly wordsFor: (cell: Keys, language: Language) => [string, string];
}

const keyOf = ({ source, obstacle, character }: Keys): string => `${source}\n${obstacle}\n${character}`;

function plain({ source, obstacle, character, chance, trials }: BaselineCell): BaselineCell {
  return { source, obstacle, character, chance, ...(trials !== undefined && { trials }) };
}

/** Whether the shift passes the allowance, and for a simulated chance by more than luck could. */
export function isOver({ shift, margin = 0 }: Change, allowedShift: number): boolean {
  return Math.abs(shift) - margin > allowedShift + TOLERANCE;
}

function changeOf(old: BaselineCell, cell: MeasuredCell): Change | undefined {
  const { source, obstacle, character, chance: after } = cell;
  const before = old.chance;
  const scale = cell.scale === undefined ? 1 : Math.max(cell.scale, before, after) || 1;
  if (Math.abs(after - before) / scale <= TOLERANCE) return undefined;
  const change = { source, obstacle, character, before, after, shift: Number(((after - before) / scale).toFixed(12)) };
  if (old.trials !== undefined || cell.trials !== undefined) {
    const estimated = { ...change, margin: Number(marginOfShift(old, cell).toPrecision(6)) };
    return isOver(estimated, 0) ? estimated : undefined;
  }
  const became =
    cell.scale !== undefined ? undefined : after === 0 ? "impossible" : after === 1 ? "certain" : undefined;
  return { ...change, ...(became && { became }) };
}

interface SectionDiff {
  readonly moved: readonly (readonly [cell: MeasuredCell, change: Change])[];
  readonly matched: readonly MeasuredCell[];
  readonly added: readonly BaselineCell[];
  readonly removed: readonly BaselineCell[];
}

function compareSection(before: readonly BaselineCell[] | undefined, after: readonly MeasuredCell[]): SectionDiff {
  if (!before) return { moved: [], matched: [], added: [], removed: [] };
  const unmatched = new Map(before.map((cell) => [keyOf(cell), cell]));
  const [moved, matched, added]: [[MeasuredCell, Change][], MeasuredCell[], BaselineCell[]] = [[], [], []];
  for (const cell of after) {
    const old = unmatched.get(keyOf(cell));
    unmatched.delete(keyOf(cell));
    const change = old && changeOf(old, cell);
    if (change) moved.push([cell, change]);
    if (old) matched.push(cell);
    else added.push(plain(cell));
  }
  moved.sort(([, a], [, b]) => Math.abs(b.shift) - Math.abs(a.shift));
  return { moved, matched, added, removed: [...unmatched.values()].map(plain) };
}

/** Damage that only the other side has is 0 on this one. */
function withHarmless(cells: readonly MeasuredCell[], others: readonly BaselineCell[]): MeasuredCell[] {
  const known = new Set(cells.map(keyOf));
  return [...cells, ...others.flatMap((cell) => (known.has(keyOf(cell)) ? [] : { ...cell, chance: 0, scale: 0 }))];
}

/** A case may be exact on one side and simulated on the other, so a simulated cell goes where its exact twin would. */
function withSimulated(before: Baseline, after: Measured): [Pick<Baseline, "chances" | "totals">, Measured] {
  const totalKeys = new Set([...(before.totals ?? []), ...after.totals].map(keyOf));
  const chanceKeys = new Set([...before.chances, ...after.chances].map(keyOf));
  const isTotal = (cell: Keys): boolean =>
    totalKeys.has(keyOf(cell)) || (!chanceKeys.has(keyOf(cell)) && cell.character.startsWith("reaches "));
  const sorted = <T extends Keys>(exact: readonly T[], cells: readonly T[] | undefined, totals: boolean): T[] => [
    ...exact,
    ...(cells ?? []).filter((cell) => isTotal(cell) === totals),
  ];
  return [
    {
      chances: sorted(before.chances, before.simulated, false),
      totals: before.totals && sorted(before.totals, before.simulated, true),
    },
    {
      ...after,
      chances: sorted(after.chances, after.simulated, false),
      totals: sorted(after.totals, after.simulated, true),
    },
  ];
}

const changesIn = (moved: SectionDiff["moved"]): Change[] => moved.map(([, change]) => change);
const largestIn = ({ moved }: SectionDiff): number => Math.abs(moved.at(0)?.[1].shift ?? 0);

/** A section that `before` lacks is not compared. */
export function compare(before: Baseline, measured: Measured): Shifts {
  const [old, after] = withSimulated(before, measured);
  const chances = compareSection(old.chances, after.chances);
  const totals = compareSection(old.totals, after.totals);
  const played = compareSection(before.played, after.played);
  const damage = compareSection(
    before.damage && withHarmless(before.damage, after.damage),
    withHarmless(after.damage, before.damage ?? []),
  );
  // A total comes and goes with the chances that it sums up, and would only repeat them.
  const [added, removed] = (["added", "removed"] as const).map((key) => [
    ...(chances[key].length > 0 ? chances[key] : totals[key]),
    ...played[key],
  ]);
  const compared = chances.matched.length;
  const estimates = [chances, totals, played].flatMap(({ matched }) => matched.flatMap(({ trials }) => trials ?? []));
  const cells = [...after.played, ...after.chances, ...after.totals];
  const byKey = new Map(cells.map((cell) => [keyOf(cell), cell]));
  const playedCells = new Map<Keys, MeasuredCell>(played.moved.map(([cell, change]) => [change, cell]));
  return {
    changes: changesIn(chances.moved.filter(([cell]) => !cell.isConsequence)),
    consequences: changesIn(chances.moved.filter(([cell]) => cell.isConsequence)),
    totals: changesIn(totals.moved),
    damage: changesIn(damage.moved),
    played: changesIn(played.moved),
    maxShift: largestIn(chances),
    largestShift: Math.max(...[chances, totals, damage, played].map(largestIn)),
    meanShift: tidy(chances.moved.reduce((sum, [, { shift }]) => sum + Math.abs(shift), 0) / Math.max(1, compared)),
    compared,
    ...(estimates.length > 0 && {
      simulated: {
        compared: estimates.length,
        played: played.matched.length,
        trials: estimates.reduce((most, trials) => Math.max(most, trials)),
      },
    }),
    sources: [...new Set([...after.chances, ...after.played].map(({ source }) => source))],
    added,
    removed,
    wordsFor(cell, language) {
      // Who is left standing has one key on the sheet and in the evening.
      const { title, label } = playedCells.get(cell) ?? byKey.get(keyOf(cell)) ?? {};
      return [title?.[language] ?? cell.obstacle, label?.[language] ?? cell.character];
    },
  };
}
