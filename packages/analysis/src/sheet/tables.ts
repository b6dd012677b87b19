import { type Chance, type Language, type Text, text } from "@kostka/dice";
import { GAMES, NOTE_KINDS, type Report, type Table, type TableCell } from "@kostka/rules";
import type { Cell, Row, Sheet } from "./sheet.ts";

export const SHEET_WORDS = {
  sheet: text("Odds sheet", "Přehled šancí"),
  chances: text("Chance of success", "Šance na úspěch"),
  obstacle: text("Obstacle", "Překážka"),
  check: text("Check", "Hod"),
  anyone: text("Anyone", "Aspoň jeden"),
  everyone: text("Everyone", "Všichni"),
  best: text("Who should try", "Kdo má zkusit"),
  atLeast: text("At least so many succeed", "Uspěje jich alespoň"),
  tiers: text("Tiers of extended rolls", "Stupně rozšířených hodů"),
  result: text("Result", "Výsledek"),
  harm: text("If it goes wrong", "Když se to nepovede"),
  expectedDamage: text("Expected damage", "Očekávané zranění"),
  knockedOut: text("Knocked out", "Vyřazení"),
  dead: text("Dead", "Smrt"),
  standing: text("Still standing at the end", "Na konci stále na nohou"),
  houseRules: text("House rules", "Domácí pravidla"),
} as const;

function harmRows({ obstacle, damage, cells, note }: Row, language: Language): TableCell[][] {
  const measures: [Text, (cell: Cell) => Chance | number | undefined][] = [
    [SHEET_WORDS.expectedDamage, (cell) => cell.expectedDamage],
    [SHEET_WORDS.knockedOut, (cell) => cell.knockedOut],
    [SHEET_WORDS.dead, (cell) => cell.dead],
  ];
  const heading = `${obstacle} (${damage})${note ? `. ${note[language]}` : ""}`;
  return measures
    .filter(([, read]) => cells.some((cell) => read(cell) !== undefined))
    .map(([label, read], index) => [
      index === 0 ? heading : obstacle,
      label[language],
      ...cells.map((cell) => read(cell) ?? ""),
    ]);
}

function sheetTables({ party, rows }: Sheet, language: Language): Table[] {
  const say = (key: keyof typeof SHEET_WORDS): string => SHEET_WORDS[key][language];
  const names = party.map(({ name }) => name);
  const bestOf = ({ best }: Row): string =>
    best.length > 1 && best.length === names.length
      ? language === "cs"
        ? "kdokoli"
        : "anybody"
      : best.join(", ") || "–";
  const tables: Table[] = [
    {
      title: say("chances"),
      columns: [say("obstacle"), say("check"), ...names, say("anyone"), say("everyone"), say("best")],
      rows: rows.map((row) => [
        row.obstacle,
        row.check,
        ...row.cells.map(({ success }) => success),
        row.atLeast[0],
        row.atLeast[names.length - 1],
        bestOf(row),
      ]),
    },
    {
      title: say("tiers"),
      columns: [say("obstacle"), say("result"), ...names],
      rows: rows.flatMap(({ obstacle, tiers = [], cells }) =>
        tiers.map(({ label }, tier) => [obstacle, label, ...cells.map((cell) => cell.tiers?.[tier] ?? "")]),
      ),
    },
    {
      title: say("harm"),
      columns: [say("obstacle"), say("result"), ...names],
      rows: rows.flatMap((row) => (row.damage ? harmRows(row, language) : [])),
    },
    {
      title: say("standing"),
      columns: names,
      rows: party.some(({ standing }) => standing) ? [party.map(({ standing }) => standing ?? "")] : [],
    },
    {
      title: say("atLeast"),
      columns: [say("obstacle"), ...names.map((_, index) => String(index + 1))],
      rows: names.length > 2 ? rows.map((row) => [row.obstacle, ...row.atLeast]) : [],
    },
  ];
  return tables.filter((table, index) => index === 0 || table.rows.length > 0);
}

/** The sheet for the terminal, a page or a file. The first table holds the chances of success. */
export function sheetReport(sheet: Sheet, language: Language): Report {
  const houseRules = sheet.houseRules.map(({ setting, after }) => `${setting} = ${after}`).join("; ");
  return {
    title: `${sheet.title || SHEET_WORDS.sheet[language]} (${GAMES[sheet.game][language]})`,
    language,
    summary: houseRules ? [`${SHEET_WORDS.houseRules[language]}: ${houseRules}`] : [],
    tables: sheetTables(sheet, language),
    notes: [
      ...sheet.warnings.map((warning) => `${NOTE_KINDS.warning[language]}: ${warning[language]}`),
      ...sheet.assumptions.map((assumption) => `${NOTE_KINDS.assumption[language]}: ${assumption[language]}`),
    ],
  };
}
