import { asChance, type Language, type Report, type SampledCell, type Table, type TableCell, text } from "@kostka/base";
import { reportCsv } from "./csv.ts";
import { type Figure, reportHtml } from "./html.ts";
import { reportMarkdown } from "./markdown.ts";

/** What `writeReport` can write, each by its files' ending. */
export const REPORT_FORMATS = ["html", "md", "csv", "xlsx"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

const ENDS = [text("at least", "nejméně"), text("at most", "nejvýše")];

const isSampled = (cell: TableCell): cell is SampledCell => typeof cell === "object" && "interval" in cell;

/** A spreadsheet's cell holds one number, so the ends of the intervals get columns of their own, after the others. */
function withIntervals({ columns, rows, ...rest }: Table, language: Language): Table {
  const sampled = [...columns.keys()].filter((column) => rows.some((row) => isSampled(row[column])));
  const endsOf = (cell: TableCell): TableCell[] => (isSampled(cell) ? cell.interval.map(asChance) : ["", ""]);
  return {
    ...rest,
    columns: [...columns, ...sampled.flatMap((column) => ENDS.map((end) => `${columns[column]}: ${end[language]}`))],
    rows: rows.map((row) => [...row, ...sampled.flatMap((column) => endsOf(row[column]))]),
  };
}

/** `drawFigures` is called only for HTML, since drawing needs the chart library. */
export async function writeReport(
  report: Report,
  format: ReportFormat,
  drawFigures?: () => Promise<Figure[]>,
): Promise<string | Uint8Array> {
  if (format === "html") return reportHtml(report, await drawFigures?.());
  if (format === "md") return reportMarkdown(report);
  const tables = format === "csv" && report.asOneTable ? [report.asOneTable] : report.tables;
  const inNumbers = { ...report, tables: tables.map((table) => withIntervals(table, report.language)) };
  return format === "csv" ? reportCsv(inNumbers) : (await import("./xlsx.ts")).reportXlsx(inNumbers);
}
