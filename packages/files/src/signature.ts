// Tells Kostka's own output from anything else, so that a report is neither read as a party nor written over one.
import { attempt, KostkaError } from "@kostka/base";
import type { UserFile } from "./file.ts";
import { decode } from "./read/decode.ts";
import { type Grid, gridsOf } from "./read/grid.ts";
import { SIGNATURE } from "./write/signature.ts";

/** How unsigned reports begin: those of the first release, and cells copied out of any. */
const OPENINGS = [
  /^Obstacle\tCheck\t.*\tAnyone\tEveryone\tWho should try/,
  /^Překážka\tHod\t.*\tAspoň jeden\tVšichni\tKdo má zkusit/,
  /^(Case\tCharacter or outcome|Případ\tPostava či výsledek)\t/,
  /^(Difficulty minus bonus|Obtížnost minus bonus)\tHlídka \(/,
  /^(No chance moved|Žádná šance se nezměnila) \(/,
  /^(What the rule change moves|Co změna pravidel posune|(Gate (passed|failed)|Kontrola (ne)?prošla) \(.*\))$/,
  /^(Balance of Dračí Hlídka and Dračí doupě Plus|Vyváženost Dračí Hlídky a Dračího doupěte Plus)$/,
];
const SHEET_IN_MARKDOWN = /^# .* \(Dračí (Hlídka|doupě Plus)\)\n\n(.*\n\n)?## (Chance of success|Šance na úspěch)\n/;
const PAGE =
  /^<!doctype html><html lang="\w+"><head>.*\n<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">\n<title>/;
const BASELINE = /^\s*\{\s*"kostka":\s*\d+,\s*"chances":\s*\{/;

const isSignature = (line: string): boolean => Object.values(SIGNATURE).includes(line.trim());
const opensReport = (line: string): boolean => OPENINGS.some((opening) => opening.test(line.trim()));

export function holdsReport(grids: readonly Grid[]): boolean {
  return grids.some(({ rows, sheet }, index) => {
    const [first, last] = [rows.at(0), rows.at(-1)].map((row) => row?.cells.join("\t") ?? "");
    // A report that was pasted between the sheets of one's own does not make the workbook a report.
    const [isFirst, isLast] = [index === 0, index === grids.length - 1].map((it) => it || sheet === undefined);
    return (isFirst && opensReport(first)) || (isLast && isSignature(last));
  });
}

function isOwnText(file: UserFile): boolean {
  const decoded = attempt(() => decode(file, Infinity).trim());
  if (decoded.problem) return false;
  const content = decoded.value;
  const [first] = content.split("\n", 1);
  return (
    [SHEET_IN_MARKDOWN, PAGE, BASELINE].some((opening) => opening.test(content)) ||
    opensReport(first.replace(/^# /, "").replace(/[;,]/g, "\t")) ||
    isSignature(content.slice(content.lastIndexOf("\n") + 1))
  );
}

/** Whether a file is a report or a baseline of Kostka's. */
export async function isOwnOutput(file: UserFile): Promise<boolean> {
  if (!/\.xlsx$/i.test(file.name)) return isOwnText(file);
  try {
    return holdsReport(await gridsOf(file));
  } catch (error) {
    if (error instanceof KostkaError) return false;
    throw error;
  }
}
