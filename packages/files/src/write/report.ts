import type { Report } from "@kostka/base";
import { reportCsv } from "./csv.ts";
import { type Figure, reportHtml } from "./html.ts";
import { reportMarkdown } from "./markdown.ts";

export const REPORT_FORMATS = ["html", "md", "csv", "xlsx"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** `drawFigures` is called only for HTML, since drawing needs the chart library. */
export async function writeReport(
  report: Report,
  format: ReportFormat,
  drawFigures?: () => Promise<Figure[]>,
): Promise<string | Uint8Array> {
  if (format === "xlsx") return (await import("./xlsx.ts")).reportXlsx(report);
  if (format === "html") return reportHtml(report, await drawFigures?.());
  return format === "md" ? reportMarkdown(report) : reportCsv(report);
}
