import { type Chance, formatChance, formatNumber } from "./format.ts";
import { remember } from "./remember.ts";
import { type Language, text } from "./text.ts";

/** A simulated chance. People get its words, and spreadsheets its numbers. */
export interface SampledCell extends Chance {
  readonly interval: readonly [low: number, high: number];
  readonly words: string;
}

/** A string is always shown as it is, since it may be a user's. */
export type TableCell = string | number | Chance | SampledCell;

/** One table of a report, in the report's language. */
export interface Table {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly TableCell[])[];
  /** Where room is short, as in a log or a pull request, so many first rows say enough. */
  readonly enoughRows?: number;
}

/** Results in the reader's language, in a form that every output format can take. */
export interface Report {
  readonly title: string;
  readonly language: Language;
  /** Sentences that come before the tables, and after them. */
  readonly summary: readonly string[];
  readonly tables: readonly Table[];
  /** The same figures for CSV, whose first table has no title, if only their titles tell the tables apart. */
  readonly asOneTable?: Table;
  readonly notes: readonly string[];
}

/** What a note of each kind begins with. */
export const NOTE_KINDS = {
  warning: text("Warning", "Upozornění"),
  assumption: text("Assumed", "Předpoklad"),
} as const;

/** The table cut to its `enoughRows`, with a title that says so. */
export function abridged(table: Table, language: Language): Table {
  const { title, rows, enoughRows = Infinity } = table;
  if (rows.length <= enoughRows) return table;
  const part = text(`first ${enoughRows} of ${rows.length}`, `řádky 1–${enoughRows}, celkem ${rows.length}`);
  return { ...table, title: `${title} (${part[language]})`, rows: rows.slice(0, enoughRows) };
}

/** Warnings and assumptions as the lines that end a report. */
export function remarkLines(warnings: readonly string[], assumptions: readonly string[], language: Language): string[] {
  return [
    ...warnings.map((warning) => `${NOTE_KINDS.warning[language]}: ${warning}`),
    ...assumptions.map((assumption) => `${NOTE_KINDS.assumption[language]}: ${withoutKey(assumption)}`),
  ];
}

/** Drops the marks that set the direction of text. In a name, one would reorder the rest of the line. */
export function inOneDirection(words: string): string {
  return words.replace(/\p{Bidi_Control}/gu, "");
}

/** A table gives no chance closer to 0 or to 1 than this. */
const CELL_FLOOR = 1e-4;

/** A cell as people read it. */
export function formatCell(cell: TableCell, language: Language): string {
  if (typeof cell === "string") return cell;
  if (typeof cell === "number") return formatNumber(cell, language);
  return "words" in cell ? cell.words : formatChance(cell, language, CELL_FLOOR);
}

/** `formatCell` for a large table, which shows the same few numbers over and over. */
export function cellFormatter(language: Language): (cell: TableCell) => string {
  const [chances, numbers] = [new Map<number, string>(), new Map<number, string>()];
  const keyOf = ({ probability, possible, certain }: Chance): number => {
    if (certain || !possible) return certain ? 2 : -1;
    return probability < CELL_FLOOR ? 0 : probability > 1 - CELL_FLOOR ? 1 : probability;
  };
  const added = (known: Map<number, string>, key: number, cell: TableCell): string =>
    remember(known, key, () => formatCell(cell, language));
  return (cell) => {
    if (typeof cell === "string") return cell;
    if (typeof cell === "number") return numbers.get(cell) ?? added(numbers, cell, cell);
    return "words" in cell ? cell.words : (chances.get(keyOf(cell)) ?? added(chances, keyOf(cell), cell));
  };
}

/** A probability whose 0 and 1 are known to mean impossible and certain. */
export function asChance(probability: number): Chance {
  return { probability, possible: probability > 0, certain: probability >= 1 };
}

/** An assumption as people are shown it. */
export function withoutKey(assumption: string): string {
  return assumption.replace(/ \(\w+\.\w+\)$/, "");
}
