// Reads one character's attributes and skills from named cells.

import {
  attempt,
  type Bounds,
  GAME_NUMBER,
  plainSigns,
  problemOf,
  readNumber,
  refuse,
  type Text,
  text,
  verbatim,
  within,
} from "@kostka/base";
import type { NamedCell, Stat, Stats } from "../system/actor.ts";
import type { StatName } from "../system/attributes.ts";
import { sameThing } from "../system/fighter-cells.ts";
import type { GameSystem } from "../system/game-system.ts";
import type { Rulebook } from "../system/rulebook.ts";
import { headerName } from "./headers.ts";

/** Refuses what a spreadsheet leaves where a formula failed, or where it took `2-12` for a date. */
export function checkNotMangled(cell: string): void {
  if (/^#(N\/A|NENÍ_K_DISPOZICI|[\p{Lu}_/0]+[!?])$/u.test(cell)) {
    throw refuse(
      "error-cell",
      `The formula here has no result (${cell}). Mend it in the spreadsheet and save again.`,
      `Vzorec tu nemá výsledek (${cell}). Opravte ho v tabulce a soubor znovu uložte.`,
    );
  }
  if (!/^\d{4}-\d\d-\d\d$/.test(cell)) return;
  throw refuse(
    "date-cell",
    `The spreadsheet has turned this into a date (${cell}). Format the cell as text, and type it again.`,
    `Tabulka z toho udělala datum (${cell}). Nastavte buňce formát Text a napište hodnotu znovu.`,
  );
}

export function presentAndGreatest(cell: number | string): number[] | undefined {
  return /^([+-]?\d+) *(?:\/|ze? |of ) *(\d+)$/
    .exec(plainSigns(String(cell)))
    ?.slice(1)
    .map(Number);
}

/** Of `12/15`, the present value and the greatest, the first counts. A rank may be Roman. */
export function readCell(cell: number | string, bounds: Bounds): number {
  if (typeof cell === "number") return readNumber(cell, bounds);
  checkNotMangled(cell);
  const present = presentAndGreatest(cell)?.[0];
  const rank = /^I{1,3}(?=\.?$)/.exec(cell)?.[0].length;
  return readNumber(present ?? rank ?? cell, bounds);
}

const BASE_WITH_MODIFIER = /^([+-]?\d+) *(?:[([] *([+-]?\d+) *[)\]]|[/ ] *([+-]\d+))$/;

interface Entry extends StatName {
  readonly written: string;
  readonly cell: number | string;
}

function entriesOf(game: GameSystem, [written, cell]: NamedCell): Entry[] {
  const entry = { ...headerName(game, written), written, cell };
  if (!game.attributes.bases || !entry.isAttribute) return [entry];
  const both = BASE_WITH_MODIFIER.exec(plainSigns(String(cell)))
    ?.slice(1)
    .filter(Boolean)
    .map(Number);
  if (!both)
    return [
      entry.holds === "either" ? { ...entry, holds: game.attributes.areModifiers([cell]) ? undefined : "base" } : entry,
    ];
  return [
    { ...entry, holds: undefined, cell: Math.min(...both) },
    { ...entry, holds: "base", cell: Math.max(...both) },
  ];
}

function mismatch(name: string, value: number | string, other: string, otherValue: number | string): Text {
  return text(
    `${name} ${value} does not match ${other} ${otherValue}. ${name} was used.`,
    `${name} ${value} neodpovídá hodnotě ${other} ${otherValue}. Platí ${name}.`,
  );
}

export function statsOf(
  { system: game, rules }: Rulebook,
  cells: readonly NamedCell[],
  bounds: Bounds = GAME_NUMBER,
): { stats: Stats; warnings: Text[] } {
  const { attributes } = game;
  const modifierOf = (base: number): number => attributes.bases?.modifierOf(rules, base) ?? base;
  const stats = new Map<string, Stat>();
  const warnings: Text[] = [];
  const seen = new Map<string, Entry>();
  const entries = cells.flatMap((cell) => entriesOf(game, cell));
  // Modifiers first: where a sheet has both, the modifier is what the player rolls with.
  const isWorded = ({ isAttribute, written }: Entry): boolean => isAttribute && /\S (?!#)/.test(written);
  const order = (entry: Entry): number => 2 * Number(entry.holds === "base") + Number(isWorded(entry));
  for (const entry of entries.sort((a, b) => order(a) - order(b))) {
    const { key, name, isAttribute, holds, written, cell } = entry;
    const [earlier, given] = [seen.get(key + holds), stats.get(key)];
    if (!earlier) seen.set(key + holds, entry);
    const read = attempt(() => within({ path: [written] }, () => readCell(cell, bounds)));
    if (earlier) {
      if (earlier.cell === cell) continue;
      // Beside a plain `SIL`, `Bonus k síle` is something else.
      if (isWorded(entry) && !isWorded(earlier)) warnings.push(mismatch(earlier.written, earlier.cell, written, cell));
      else stats.set(key, { name, isAttribute, problem: problemOf(sameThing(earlier.written, written)) });
    } else if (read.problem) {
      if (!given) stats.set(key, { name, isAttribute, problem: read.problem });
    } else if (holds !== "base") {
      stats.set(key, { label: verbatim(name), name, isAttribute, value: read.value });
      if (isAttribute) warnings.push(...attributes.doubtAboutModifier(rules, verbatim(name), read.value));
    } else if (!given) {
      const label = verbatim(`${name} (${written} ${read.value})`);
      stats.set(key, { label, name, isAttribute, value: modifierOf(read.value) });
      warnings.push(...attributes.doubtAboutBase(rules, written, name, read.value));
    } else if (!given.problem && given.value !== modifierOf(read.value)) {
      warnings.push(mismatch(name, given.value, written, read.value));
    }
  }
  return { stats, warnings };
}
