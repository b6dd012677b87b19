// Every number of an adventure's sheet, under the keys that a baseline holds it by.
import { type Chance, numbered, type Text, text, verbatim } from "@kostka/base";
import { about } from "@kostka/rules";
import type { Cell } from "../sheet/cells.ts";
import type { Row } from "../sheet/row.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { SHEET_WORDS } from "../sheet/tables.ts";
import { joined, type Measured, type MeasuredCell, stored, WHOLE_ADVENTURE } from "./cells.ts";

const SECTIONS = ["chances", "totals", "damage"] as const;
type Section = (typeof SECTIONS)[number];

type Entry = Omit<MeasuredCell, "source" | "obstacle">;

function entry(name: string, key: string, label: Text, chance: Chance | undefined): Entry[] {
  return chance ? [{ character: `${name} / ${key}`, chance: stored(chance), label: about(name, label) }] : [];
}

function entriesOf({ tiers = [] }: Row, cell: Cell, name: string): Record<Section, Entry[]> {
  const consequences = [
    ...entry(name, "knockedOut", SHEET_WORDS.knockedOut, cell.knockedOut),
    ...entry(name, "dead", SHEET_WORDS.dead, cell.dead),
    ...tiers.flatMap(({ key, band }, tier) => (tier > 0 ? entry(name, key, band, cell.tiers?.[tier]) : [])),
  ];
  const { expectedDamage, damageScale: scale } = cell;
  return {
    chances: [
      { character: name, chance: stored(cell.success) },
      ...consequences.map((it) => ({ ...it, isConsequence: true })),
    ],
    // Reaching the lowest tier is success, and reaching the highest is its band.
    totals: tiers.flatMap(({ key, atLeast }, tier) =>
      tier > 1 && tier < tiers.length - 1 ? entry(name, `reaches ${key}`, atLeast, cell.reaches?.[tier]) : [],
    ),
    damage:
      expectedDamage === undefined
        ? []
        : [{ character: name, chance: Number(expectedDamage.toPrecision(12)), label: verbatim(name), scale }],
  };
}

function partyTotals({ atLeast = [] }: Row): Entry[] {
  if (atLeast.length < 2) return [];
  return atLeast.map((chance, index) => {
    const count = index + 1;
    const label =
      count === 1
        ? SHEET_WORDS.anyone
        : count === atLeast.length
          ? SHEET_WORDS.everyone
          : text(`At least ${count} succeed`, `Uspěje jich alespoň ${count}`);
    return { character: `at least ${count}`, chance: stored(chance), label };
  });
}

/** `names` are those of all the adventure's obstacles, the left-out ones too. */
export function measureSheet(source: string, sheet: Sheet, names: readonly string[]): Measured {
  const obstacles = numbered(names);
  const found: Record<Section, MeasuredCell[]> = { chances: [], totals: [], damage: [] };
  const add = (section: Section, obstacle: string, entries: readonly Entry[]): void => {
    for (const it of entries) found[section].push({ source, obstacle, ...it });
  };
  for (const row of sheet.rows) {
    const obstacle = obstacles[row.index];
    row.cells.forEach((cell, column) => {
      const entries = cell && entriesOf(row, cell, sheet.party[column].name);
      for (const section of SECTIONS) add(section, obstacle, entries?.[section] ?? []);
    });
    add("totals", obstacle, partyTotals(row));
  }
  for (const { name, plainStanding } of sheet.party) {
    const entries = entry(name, "standing", SHEET_WORDS.standing, plainStanding);
    const title = text("The whole adventure", "Celé dobrodružství");
    add(
      "totals",
      WHOLE_ADVENTURE,
      entries.map((it) => ({ ...it, title })),
    );
  }
  return joined([{ ...found, warnings: [...sheet.omissions, ...sheet.warnings] }]);
}
