import { type Chance, type Language, type Report, type Table, type TableCell, type Text, text } from "@kostka/base";
import { GAMES, houseRulesLine } from "@kostka/rules";
import { notesOf } from "../words.ts";
import type { Cell } from "./cells.ts";
import { sheetHeadline } from "./headline.ts";
import type { Row } from "./row.ts";
import type { Sheet } from "./sheet.ts";
import { hasSpotlight, spotlightTable, spotlightTakeaway } from "./spotlight.ts";

/** Stands for a number that could not be worked out. */
export const UNKNOWN = "?";

/** The headings that the report and the page share. A pasted report is known by those of its first table. */
export const SHEET_WORDS = {
  sheet: text("Odds sheet", "Přehled šancí"),
  chances: text("Chance of success", "Šance na úspěch"),
  obstacle: text("Obstacle", "Překážka"),
  check: text("Check", "Hod"),
  anyone: text("Anyone", "Aspoň jeden"),
  everyone: text("Everyone", "Všichni"),
  best: text("Who should try", "Kdo má zkusit"),
  atLeast: text("At least so many succeed", "Kolik jich nejméně uspěje"),
  details: text("Details", "Podrobnosti"),
  reaches: text("Extended rolls: reaching at least", "Rozšířené hody: dosáhne alespoň"),
  tiers: text("Extended rolls: landing in a band", "Rozšířené hody: skončí v pásmu"),
  result: text("Result", "Výsledek"),
  harm: text("Risk of one try, each obstacle by itself", "Riziko jednoho pokusu, každá překážka zvlášť"),
  expectedDamage: text("Expected damage", "Očekávané zranění"),
  knockedOut: text("Knocked out or dead", "Bezvědomí nebo smrt"),
  dead: text("Dead", "Smrt"),
  standing: text("Still standing after trying them all", "Na nohou po všech překážkách"),
} as const;

/** Spreading a list into the middle of another is much slower, and a sheet has half a million cells. */
const lineOf = (...parts: (readonly TableCell[])[]): TableCell[] => ([] as TableCell[]).concat(...parts);

function harmRows({ obstacle, damageInWords, cells }: Row, language: Language): TableCell[][] {
  const measures: [Text, (cell: Cell) => Chance | number | undefined][] = [
    [SHEET_WORDS.expectedDamage, (cell) => cell.expectedDamage],
    [SHEET_WORDS.knockedOut, (cell) => cell.knockedOut],
    [SHEET_WORDS.dead, (cell) => cell.dead],
  ];
  return measures
    .filter(([, read]) => cells.some((cell) => cell && read(cell) !== undefined))
    .map(([label, read], index) =>
      lineOf(
        [index === 0 ? `${obstacle} (${damageInWords?.[language]})` : obstacle, label[language]],
        cells.map((cell) => (cell ? (read(cell) ?? "") : UNKNOWN)),
      ),
    );
}

/** The names of the best at a check, or "anybody" if all are equal. */
export function whoShouldTry({ best, cells }: Row, language: Language): string {
  if (!best) return UNKNOWN;
  return best.length > 1 && best.length === cells.length
    ? text("anybody", "kdokoli")[language]
    : best.join(", ") || "–";
}

/** A row's details as one paragraph. */
export const detailsOf = ({ details }: Row, language: Language): string => details.map((it) => it[language]).join(" ");

function sheetTables(sheet: Sheet, language: Language): Table[] {
  const { party, rows, scope } = sheet;
  const say = (key: keyof typeof SHEET_WORDS): string => SHEET_WORDS[key][language];
  const names = party.map(({ name }) => name);
  const byResult = [say("obstacle"), say("result"), ...names];
  const tierRows = (kind: "reaches" | "tiers"): TableCell[][] =>
    rows.flatMap(({ obstacle, tiers = [], cells }) =>
      tiers
        .map(({ band, atLeast }, tier) =>
          lineOf(
            [obstacle, (kind === "tiers" ? band : atLeast)[language]],
            cells.map((cell) => cell?.[kind]?.[tier] ?? UNKNOWN),
          ),
        )
        .slice(kind === "reaches" ? 1 : 0),
    );
  const tables: Table[] = [
    {
      title: say("chances"),
      columns: [say("obstacle"), say("check"), ...names, say("anyone"), say("everyone"), say("best")],
      rows: rows.map((row) =>
        lineOf(
          [row.obstacle, row.check],
          row.cells.map((cell) => cell?.success ?? UNKNOWN),
          [row.atLeast?.[0] ?? UNKNOWN, row.atLeast?.at(-1) ?? UNKNOWN, whoShouldTry(row, language)],
        ),
      ),
    },
    { title: say("reaches"), columns: byResult, rows: tierRows("reaches") },
    { title: say("tiers"), columns: byResult, rows: tierRows("tiers") },
    { title: say("harm"), columns: byResult, rows: rows.flatMap((row) => (row.damage ? harmRows(row, language) : [])) },
    {
      title: say("standing"),
      columns: names,
      rows: party.some(({ standing }) => standing) ? [party.map(({ standing }) => standing ?? UNKNOWN)] : [],
    },
    {
      title: say("atLeast"),
      columns: [say("obstacle"), ...names.map((_, index) => String(index + 1))],
      rows: names.length > 2 ? rows.map((row) => lineOf([row.obstacle], row.atLeast ?? names.map(() => UNKNOWN))) : [],
    },
    spotlightTable(sheet, language),
    {
      title: say("details"),
      columns: [text("Of", "K čemu")[language], say("details")],
      rows: [
        ...rows.flatMap((row) => (row.details.length > 0 ? [[row.obstacle, detailsOf(row, language)]] : [])),
        ...party.flatMap(({ name, note }) => (note === undefined ? [] : [[name, note]])),
      ],
    },
  ];
  return tables.filter((table, index) => table.rows.length > 0 || (index === 0 && scope.length === 0));
}

/** The sheet for the terminal, a page or a file. The first table holds the chances of success. */
export function sheetReport(sheet: Sheet, language: Language): Report {
  return {
    title: `${sheet.title || SHEET_WORDS.sheet[language]} (${GAMES[sheet.game][language]})`,
    language,
    summary: [
      sheetHeadline(sheet, language),
      hasSpotlight(sheet) ? spotlightTakeaway(sheet, language) : "",
      ...sheet.omissions.map((it) => it[language]),
      sheet.scope.map((it) => it[language]).join(" "),
      ...houseRulesLine(sheet.houseRules, language),
    ].filter(Boolean),
    tables: sheetTables(sheet, language),
    notes: notesOf(sheet, language),
  };
}
