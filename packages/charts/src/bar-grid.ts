import { text } from "@kostka/base";
import type { Bar, BarsChart } from "./chart.ts";

/** Beyond these a picture says less than the table does. */
const MOST = { rows: 40, columns: 12 };

/** Ends the title of a chart that is cut. */
export const FIRST_PART = text(" (the first part)", " (začátek)");

export const BAND = text("Median, in a band from percentile 10 to 90", "Medián a pás od 10. do 90. percentilu");

/** A grid of bars, cut to a size that can be read. `barAt` gives nothing for a place that stays empty. */
export function barGrid(
  chart: Omit<BarsChart, "kind" | "bars">,
  barAt: (row: number, column: number) => Omit<Bar, "row" | "column"> | undefined,
): BarsChart {
  const [rows, columns] = [chart.rows.slice(0, MOST.rows), chart.columns.slice(0, MOST.columns)];
  const isCut = rows.length < chart.rows.length || columns.length < chart.columns.length;
  const bars = rows.flatMap((_, row) =>
    columns.flatMap((_, column) => {
      const bar = barAt(row, column);
      return bar ? [{ ...bar, row, column }] : [];
    }),
  );
  const title = chart.title + (isCut ? FIRST_PART[chart.language] : "");
  return { ...chart, kind: "bars", title, rows, columns, bars };
}

/** The entry with the greatest size; of equals, the first. There must be one. */
export function greatest<T>(entries: readonly T[], sizeOf: (entry: T) => number): T {
  return entries.reduce((best, entry) => (sizeOf(entry) > sizeOf(best) ? entry : best));
}
