import { extname } from "node:path";
import { type Report, refuse, text } from "@kostka/base";
import type { Chart } from "@kostka/charts";
import { type Figure, REPORT_FORMATS, type ReportFormat, writeReport } from "@kostka/workbench/files";
import { writeUserFile } from "../disk.ts";
import { respond, type Session } from "../session.ts";
import { paragraphs, reportText } from "../terminal.ts";

export interface OutFlags {
  readonly out?: string;
  readonly force?: boolean;
}

export interface Output {
  readonly report: Report;
  /** What to print of the tables when the report goes to a file. */
  readonly gist?: Report["tables"];
  /** Lays the report out for the terminal, if the usual way will not do. */
  readonly asText?: (report: Report) => string;
  readonly json: () => unknown;
  readonly charts?: () => Chart[];
}

async function drawFigures(charts: readonly Chart[]): Promise<Figure[]> {
  const [{ svgOf }, { parseHTML }] = await Promise.all([import("@kostka/charts/draw"), import("linkedom")]);
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  return charts.map((chart) => ({ title: chart.title, takeaway: chart.takeaway, svg: svgOf(chart, document) }));
}

export function written(file: string, { language }: Session): string {
  return text(`Wrote ${file}`, `Zapsáno: ${file}`)[language];
}

export function formatOf(out: string): ReportFormat {
  const format = REPORT_FORMATS.find((it) => extname(out).toLowerCase() === `.${it}`);
  if (!format) {
    const endings = REPORT_FORMATS.map((it) => `.${it}`).join(", ");
    throw refuse(
      "unknown-format",
      `The name ${out} must end in one of ${endings}.`,
      `Název ${out} musí mít jednu z těchto přípon: ${endings}.`,
      "out",
    );
  }
  return format;
}

/** A wrong name must not cost a long run. */
export function checkOut({ out }: OutFlags): void {
  if (out !== undefined) formatOf(out);
}

/** Prints a report, or writes it to `out` and prints only its gist. */
export async function deliver(output: Output, { out, force }: OutFlags, session: Session): Promise<void> {
  const { gist = [], json, charts = () => [], asText = reportText } = output;
  if (out === undefined) {
    respond(session, json, () => asText(output.report));
    return;
  }
  const format = formatOf(out);
  const { report } = output;
  await writeUserFile(out, await writeReport(report, format, () => drawFigures(charts())), force);
  respond(session, json, () => paragraphs(asText({ ...report, tables: gist }), written(out, session)));
}
