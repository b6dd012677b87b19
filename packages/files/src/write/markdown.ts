import { abridged, formatCell, inOneDirection, type Report } from "@kostka/base";
import { markdownTable } from "markdown-table";
import { SIGNATURE } from "./signature.ts";

/** Keeps users' text from turning into markup, a link or a mention. */
function plain(words: string): string {
  return (
    inOneDirection(words)
      .replace(/[\\`*_[\]|~#$!]/g, "\\$&")
      .replace(/[&<>@]/g, (sign) => `&#${sign.charCodeAt(0)};`)
      // GitHub finds mentions, references and addresses after it has undone the escapes. A word joiner breaks them.
      .replace(/(&#64;|\\#|\bGH-|\bwww(?=\.)|:(?=\/\/|[\w+-]+:))/gi, "$1&#8288;")
      .replace(/\s*\n\s*/g, " ")
  );
}

export function reportMarkdown({ title, language, summary, tables, notes }: Report): string {
  const blocks = tables
    .map((table) => abridged(table, language))
    .flatMap(({ title: heading, columns, rows }) => [
      ...(heading ? [`## ${plain(heading)}`] : []),
      markdownTable([columns.map(plain), ...rows.map((row) => row.map((cell) => plain(formatCell(cell, language))))], {
        align: columns.map((_, column) => (rows.some((row) => typeof row[column] !== "string") ? "r" : "l")),
      }),
    ]);
  const list = notes.map((note) => `- ${plain(note)}`).join("\n");
  return `${[`# ${plain(title)}`, ...summary.map(plain), ...blocks, ...(list ? [list] : []), SIGNATURE[language]].join("\n\n")}\n`;
}
