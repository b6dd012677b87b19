import {
  type Chance,
  formatCount,
  formatSigned,
  inEach,
  KostkaError,
  type Problem,
  problemOf,
  type Text,
  text,
  uniqueTexts,
  verbatim,
} from "@kostka/base";
import {
  type Actor,
  about,
  type Hazard,
  hazardOf,
  isInParty,
  type Obstacle,
  ObstacleCheck,
  type Party,
} from "@kostka/rules";
import type { Totals } from "../totals.ts";
import type { Cell, HarmfulCell } from "./cells.ts";
import { describeCheck, type ObstacleOdds, type Odds, type TierNames } from "./obstacle-odds.ts";
import { atLeast } from "./party-chances.ts";
import { uncountedDetails } from "./uncounted.ts";

export interface Row {
  /** The position among the adventure's obstacles. */
  readonly index: number;
  readonly obstacle: string;
  readonly check: string;
  /** By character. One is missing where a number that it needs could not be read. */
  readonly cells: readonly (Cell | undefined)[];
  /** That at least 1, 2, … succeed. The first is "anyone" and the last "everyone". It needs every cell. */
  readonly atLeast?: readonly Chance[];
  /** Who has the best chance. Nobody, if it is impossible. It needs every cell too. */
  readonly best?: readonly string[];
  readonly tiers?: readonly TierNames[];
  readonly damage?: string;
  /** The same for people: a fall that is no plain roll is given by its height. */
  readonly damageInWords?: Text;
  /** What else the numbers rest on, and the GM's note. */
  readonly details: readonly Text[];
}

export interface SolvedRow {
  readonly row: Row;
  /** By character, where the obstacle does harm. */
  readonly harms?: readonly (Totals | undefined)[];
  /** Faults in characters' numbers, one for each missing cell. */
  readonly problems: readonly Problem[];
  readonly assumptions: readonly Text[];
  readonly warnings: readonly Text[];
}

function circumstancesOf(
  { opponent = {}, modifier, advantage, disadvantage, onFailure }: Obstacle,
  { book }: Party,
): Text[] {
  const who = (given: Obstacle["advantage"]): Text | undefined =>
    given === true ? text("everyone", "všichni") : given && given.length > 0 ? verbatim(given.join(", ")) : undefined;
  const numbers = Object.entries(opponent).map(([name, value]) => `${name} ${value}`);
  const [fall, unit] = [onFailure?.fall, book.system.fall?.unit];
  const lines: [Text, Text | undefined][] = [
    [text("Opponent", "Protivník"), numbers.length > 0 ? verbatim(numbers.join(", ")) : undefined],
    [book.system.printing.modifier, modifier ? inEach((it) => formatSigned(modifier, it)) : undefined],
    [text("Advantage", "Výhoda"), who(advantage)],
    [text("Disadvantage", "Nevýhoda"), who(disadvantage)],
    [text("Fall", "Pád"), fall === undefined || !unit ? undefined : inEach((it) => formatCount(fall, unit, it))],
    [text("Surface", "Povrch"), onFailure?.surface === undefined ? undefined : verbatim(onFailure.surface)],
    [text("Damage", "Zranění"), onFailure?.damage === undefined ? undefined : verbatim(String(onFailure.damage))],
  ];
  return lines.flatMap(([label, value]) => (value ? [inEach((it) => `${label[it]}: ${value[it]}.`)] : []));
}

function damageInWords({ notation, common }: Hazard, { onFailure }: Obstacle, { book }: Party): Text {
  const [{ fall, damage } = {}, unit] = [onFailure, book.system.fall?.unit];
  if (common || fall === undefined || !unit) return verbatim(notation.replace(/^\(([^()]*)\)$/, "$1"));
  const [name, more] = [text("fall of", "pád"), damage === undefined ? "" : ` + ${damage}`];
  return inEach((language) => `${name[language]} ${formatCount(fall, unit, language)}${more}`);
}

function bestOf(odds: readonly Odds[], party: readonly Actor[]): string[] {
  const top = Math.max(...odds.map(({ success }) => success.probability));
  return party
    .filter((_, index) => odds[index].success.possible && odds[index].success.probability >= top * (1 - 1e-12))
    .map(({ name }) => name);
}

function cellsOf(
  oddsFor: (who: Actor) => Odds,
  hazard: Hazard | undefined,
  { party, odds: solver, harmfulCells }: SheetWork,
): Pick<SolvedRow, "harms" | "problems"> & Pick<Row, "cells"> {
  const problems: Problem[] = [];
  const harms: (Totals | undefined)[] = [];
  const cells = party.members.map((who, column) => {
    try {
      const odds = oddsFor(who);
      if (!hazard) return odds;
      const harm = solver.harmOf(hazard, who);
      harms[column] = harm;
      return harmfulCells[column](odds, harm);
    } catch (error) {
      if (!(error instanceof KostkaError && isInParty(error))) throw error;
      problems.push(problemOf(error));
      return undefined;
    }
  });
  return { cells, problems, harms: hazard && harms };
}

/** What the rows of one sheet share. */
export interface SheetWork {
  readonly party: Party;
  readonly odds: ObstacleOdds;
  readonly harmfulCells: readonly HarmfulCell[];
}

export function solveRow(obstacle: Obstacle, index: number, work: SheetWork): SolvedRow {
  const { party, odds } = work;
  const check = new ObstacleCheck(obstacle, party);
  const hazard = hazardOf(obstacle, party);
  const { cells, harms, problems } = cellsOf(odds.in(check), hazard, work);
  const { notes, assumptions, tiers } = describeCheck(check);
  const whole = problems.length === 0 ? (cells as Cell[]) : undefined;
  const note = obstacle.note === undefined ? [] : [text(`Note: ${obstacle.note}`, `Poznámka: ${obstacle.note}`)];
  const row: Row = {
    index,
    obstacle: obstacle.name,
    check: obstacle.x === undefined ? obstacle.check : `${obstacle.check} (X = ${obstacle.x})`,
    cells,
    atLeast: whole && atLeast(whole),
    best: whole && bestOf(whole, party.members),
    tiers,
    damage: hazard?.notation,
    damageInWords: hazard && damageInWords(hazard, obstacle, party),
    details: uniqueTexts([
      ...circumstancesOf(obstacle, party),
      ...uncountedDetails(obstacle),
      ...notes,
      ...(hazard?.notes ?? []),
      ...note,
    ]),
  };
  return {
    row,
    harms,
    problems,
    assumptions: [...assumptions, ...(hazard?.assumptions ?? [])],
    warnings: [...check.warnings, ...(hazard?.warnings ?? [])].map((it) => about(obstacle.name, it)),
  };
}
