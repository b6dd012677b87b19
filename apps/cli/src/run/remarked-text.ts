import { NOTE_KINDS, type Report, text } from "@kostka/base";
import { paragraphs, reportText, wrapped } from "../terminal.ts";
import type { OutFlags } from "./output.ts";

/**
 * Lays out a report that rests on many assumptions. They share one paragraph, which is left to the file if there is
 * one, and the warnings come last, where they are seen.
 */
export function remarkedText({ out }: OutFlags): (report: Report) => string {
  return (report) => {
    const { summary, notes, language } = report;
    const label = `${NOTE_KINDS.assumption[language]}: `;
    const assumed = notes
      .filter((note) => note.startsWith(label))
      .map((note) => note.slice(label.length).replace(/\.$/, ""));
    const warnings = notes.filter((note) => !note.startsWith(label));
    return paragraphs(
      reportText({ ...report, summary: summary.map((sentence) => wrapped(sentence)), notes: [] }),
      out === undefined &&
        assumed.length > 0 &&
        `${text("Assumed", "Předpoklady")[language]}\n${wrapped(assumed.join("; "), "  ")}`,
      warnings.map((warning) => wrapped(warning, "", "  ")).join("\n"),
    );
  };
}
