// Runs in the worker: turns the evenings played so far into what the page shows.
import {
  formatCell,
  formatCount,
  formatNumber,
  type Language,
  type Report,
  type Table,
  type TableCell,
  text,
} from "@kostka/base";
import type { Chart } from "@kostka/charts";
import { EVENING, eveningHeadline, eveningReport, formatShare, type Played } from "@kostka/workbench/play";

export interface Figure {
  readonly value: string;
  /** Empty where all the evenings agree. */
  readonly margin: string;
  /** Missing where there is nothing to count. */
  readonly share?: number;
}

export interface SharesTable extends Pick<Table, "title" | "columns"> {
  readonly rows: readonly { readonly name: string; readonly figures: readonly Figure[] }[];
}

export interface EveningView {
  readonly headline: string;
  /** The chances of a death and of finishing, in as few words as will do. */
  readonly brief: readonly (readonly [label: string, value: string])[];
  readonly outcomes: SharesTable;
  readonly party: SharesTable;
  readonly scenes: SharesTable;
  readonly done: number;
  readonly planned: number;
  readonly method: string;
  readonly warnings: readonly string[];
  readonly assumptions: readonly string[];
  /** The worst that happened in any of the evenings, and so can be told. */
  readonly worst?: "death" | "defeat";
  /** Only once all the trials are in. */
  readonly whole?: { readonly report: Report; readonly charts: readonly Chart[] };
}

/** Where all the evenings agree, their number would not fit in large type. It is given once, with the method. */
function inBrief(share: Parameters<typeof formatShare>[0], trials: number, language: Language): string {
  if (share.probability === 0) return text("not once", "ani jednou")[language];
  return share.probability === 1 ? text("each time", "pokaždé")[language] : formatShare(share, trials, language);
}

/** The report's table with each share apart from its margin. The page then has the figures that a download has. */
function sharesIn({ title, columns, rows }: Table, trials: number, language: Language): SharesTable {
  const figure = (cell: TableCell): Figure => {
    const words = formatCell(cell, language);
    if (typeof cell !== "object" || !("interval" in cell)) return { value: words, margin: "" };
    const margin = words.slice(formatShare(cell, trials, language).length).trim();
    return { value: inBrief(cell, trials, language), margin, share: cell.probability };
  };
  return { title, columns, rows: rows.map(([name, ...cells]) => ({ name: String(name), figures: cells.map(figure) })) };
}

export function eveningView(played: Played, planned: number, language: Language): EveningView {
  const { chances, trials } = played;
  const say = (en: string, cs: string): string => text(en, cs)[language];
  const [outcomes, party, scenes] = eveningReport(played, language)
    .tables.slice(0, 3)
    .map((table) => sharesIn(table, trials, language));
  const death = played.party.some(({ canDie }) => canDie) ? inBrief(chances.death, trials, language) : "?";
  const count = formatNumber(trials, language);
  return {
    headline: eveningHeadline(played, language),
    brief: [
      [say("Someone dies", "Někdo zemře"), death],
      [say("They finish", "Dojdou do konce"), inBrief(chances.finished, trials, language)],
    ],
    ...{ outcomes, party, scenes },
    done: trials,
    planned,
    method: say(
      `Evenings played: ${count}. The small figures are 95 % intervals, in percentage points.`,
      `Kostka odehrála ${formatCount(trials, EVENING, "cs")}. Drobná čísla říkají, o kolik procentních bodů se může mýlit (95% interval).`,
    ),
    warnings: played.warnings.map((it) => it[language]),
    assumptions: played.assumptions.map((it) => it[language]),
    worst: (["death", "defeat"] as const).find((it) => chances[it].probability > 0),
  };
}
