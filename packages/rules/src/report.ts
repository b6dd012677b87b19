import { type Chance, formatChance, formatNumber, type Language, text } from "@kostka/dice";

/** A string is always shown as it is, since it may be a user's. */
export type TableCell = string | number | Chance;

export interface Table {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly TableCell[])[];
}

/** Results in the reader's language, in a form that every output format can take. */
export interface Report {
  readonly title: string;
  readonly language: Language;
  /** Sentences that come before the tables, and after them. */
  readonly summary: readonly string[];
  readonly tables: readonly Table[];
  readonly notes: readonly string[];
}

export const NOTE_KINDS = {
  warning: text("Warning", "Upozornění"),
  assumption: text("Assumed", "Předpoklad"),
} as const;

export function formatCell(cell: TableCell, language: Language): string {
  if (typeof cell === "string") return cell;
  return typeof cell === "number" ? formatNumber(cell, language) : formatChance(cell, language, 1e-4);
}

/** A probability whose 0 and 1 are known to mean impossible and certain. */
export function asChance(probability: number): Chance {
  return { probability, possible: probability > 0, certain: probability >= 1 };
}
