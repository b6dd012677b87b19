// The YAML parser takes seconds over a few megabytes, so what is plainly past a limit is refused before it starts.
import { isRecord, within } from "@kostka/base";
import { checkCount } from "@kostka/rules";
import { fileError } from "../file.ts";

/** Shorter text is parsed in a moment. */
const SHORT = 50_000;
/** Twice what the largest adventure needs with every key on a line of its own. */
const MOST_MARKS = 300_000;
const PARTS = ["party", "obstacles"] as const;

/** Counts the dashes of a top-level list. */
function blockListLength(lines: readonly string[], start: number): number {
  let [count, marker] = [0, ""];
  for (const line of lines.slice(start + 1)) {
    if (/^\s*(#|$)/.test(line)) continue;
    marker ||= /^ *- /.exec(line)?.[0] ?? "";
    if (marker === "" || /^[^\s-]/.test(line)) break;
    if (line.startsWith(marker)) count++;
  }
  return count;
}

function jsonOf(source: string): Record<string, unknown> {
  try {
    const content: unknown = JSON.parse(source);
    return isRecord(content) ? content : {};
  } catch {
    return {};
  }
}

export function refuseOversize(source: string, file: string): void {
  if (source.length < SHORT) return;
  const lines = source.split("\n", MOST_MARKS);
  const json = jsonOf(source);
  for (const part of PARTS) {
    const key = new RegExp(`^(${part}:|\\s*"${part}"\\s*:)`);
    const start = lines.findIndex((line) => key.test(line));
    const list = json[part];
    const count = Array.isArray(list) ? list.length : start < 0 ? 0 : blockListLength(lines, start);
    within({ file, line: Math.max(start, 0) + 1, path: [part] }, () => checkCount(part, count));
  }
  const mark = /[\n:,[\]{}]|[-?] /g;
  for (let count = 1; mark.test(source); count++) {
    if (count <= MOST_MARKS) continue;
    throw fileError(
      "size-limit",
      { file },
      "The limit is 300,000 lines, keys and list items together. Split the file.",
      "Mez je dohromady 300 000 řádků, klíčů a položek seznamů. Rozdělte soubor.",
    );
  }
}
