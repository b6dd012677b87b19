import { formatCell, inOneDirection, type Language, type Report, type Table, type TableCell } from "@kostka/base";
import { SIGNATURE } from "./signature.ts";

/** A chart, drawn already. */
export interface Figure {
  readonly title: string;
  readonly takeaway: string;
  readonly svg: string;
}

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #1d2329; background: #fff; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; } h2 { font-size: 1.1rem; margin: 1.8rem 0 .4rem; }
section { overflow-x: auto; break-inside: avoid; } svg { max-width: 100%; height: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { border: 1px solid #c8cdd2; padding: .25rem .55rem; text-align: left; }
td.number { text-align: right; white-space: nowrap; print-color-adjust: exact; } td.settled { font-weight: 700; }
li { font-size: .9rem; } @page { size: A4; margin: 14mm; } @media print { body { margin: 0; font-size: 11px; } }`;

function escapeHtml(words: string): string {
  return inOneDirection(words).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function cellHtml(cell: TableCell, language: Language): string {
  const words = escapeHtml(formatCell(cell, language));
  if (typeof cell === "string") return `<td>${words}</td>`;
  if (typeof cell === "number") return `<td class="number">${words}</td>`;
  const settled = cell.certain || !cell.possible ? " settled" : "";
  return `<td class="number${settled}" style="background:rgba(0,114,178,${(0.45 * cell.probability).toFixed(2)})">${words}</td>`;
}

function tableHtml({ title, columns, rows }: Table, language: Language): string {
  const head = columns.map((column) => `<th scope="col">${escapeHtml(column)}</th>`).join("");
  const body = rows.map((row) => `<tr>${row.map((cell) => cellHtml(cell, language)).join("")}</tr>`).join("\n");
  return `<section>${title && `<h2>${escapeHtml(title)}</h2>`}<table><thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table></section>`;
}

/** One file with no script and nothing to fetch. */
export function reportHtml(
  { title, language, summary, tables, notes }: Report,
  figures: readonly Figure[] = [],
): string {
  return [
    `<!doctype html><html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">`,
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    `<title>${escapeHtml(title)}</title><style>${STYLE}</style></head><body><main><h1>${escapeHtml(title)}</h1>`,
    ...summary.map((sentence) => `<p>${escapeHtml(sentence)}</p>`),
    ...tables.map((table) => tableHtml(table, language)),
    ...figures.map(
      ({ title: heading, takeaway, svg }) =>
        `<section><h2>${escapeHtml(heading)}</h2>${summary.includes(takeaway) ? "" : `<p>${escapeHtml(takeaway)}</p>`}${svg}</section>`,
    ),
    notes.length > 0 ? `<ul>${notes.map((note) => `<li>${escapeHtml(note)}</li>`).join("")}</ul>` : "",
    `<footer><small>${SIGNATURE[language]}</small></footer></main></body></html>\n`,
  ].join("\n");
}
