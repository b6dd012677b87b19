import { FORMAT_VERSION, mapRecord, readWith } from "@kostka/base";
import { BASELINE, type Baseline, type BaselineCell } from "@kostka/rules";
import { explaining, fileError, type Locator, MOST_GENERATED_BYTES, tooLarge, type UserFile } from "./file.ts";
import { checkKind } from "./kind.ts";
import { decode } from "./read/decode.ts";

function sortedGroups(
  cells: readonly BaselineCell[],
  key: "source" | "obstacle" | "character",
): [string, BaselineCell[]][] {
  const groups = new Map<string, BaselineCell[]>();
  for (const cell of cells) groups.get(cell[key])?.push(cell) ?? groups.set(cell[key], [cell]);
  // By code point, which is the same on every machine.
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Sorted JSON with one chance on a line, so that a git diff shows exactly what moved. */
export function writeBaseline(baseline: Baseline): string {
  const nest = (
    part: readonly BaselineCell[],
    key: "source" | "obstacle" | "character",
    inner: (group: BaselineCell[]) => unknown,
  ): object => Object.fromEntries(sortedGroups(part, key).map(([name, group]) => [name, inner(group)]));
  const { chances, totals, damage, played, simulated } = baseline;
  const sections = mapRecord({ chances, totals, damage, played, simulated }, (cells = []) =>
    nest(cells, "source", (source) =>
      nest(source, "obstacle", (row) =>
        nest(row, "character", ([{ chance, trials }]) => (trials === undefined ? chance : { chance, trials })),
      ),
    ),
  );
  const indented = JSON.stringify({ kostka: FORMAT_VERSION, ...sections }, null, 2);
  const json = `${indented.replace(/\{\n {10}(.*)\n {10}(.*)\n {8}\}/g, "{ $1 $2 }")}\n`;
  if (new TextEncoder().encode(json).length > MOST_GENERATED_BYTES) throw tooLarge();
  return json;
}

/** Follows the keys through the text, each after the one before. */
function locatorIn(source: string, file: string): Locator {
  return (path) => {
    const offset = path.reduce<number>((from, key) => Math.max(from, source.indexOf(JSON.stringify(key), from)), 0);
    return { file, line: source.slice(0, offset).split("\n").length };
  };
}

const BASELINE_LINE = /^(".*":\s*)?(\{|\{?\},?|[\d.e+-]+,?|\{ "chance": [\d.e+-]+, "trials": \d+ \},?)?$/;

/** JSON.parse does not always say where it stopped. Then it is the first line unlike those that we write. */
function brokenLine(source: string, { message }: Error): number | undefined {
  const offset = /position (\d+)/.exec(message)?.[1];
  if (offset) return source.slice(0, Number(offset)).split("\n").length;
  return source.split("\n").findIndex((line) => !BASELINE_LINE.test(line.trim())) + 1 || undefined;
}

/** Parsed as JSON rather than YAML, which takes seconds over a large one. */
export function readBaseline(file: UserFile): Baseline {
  const source = decode(file, MOST_GENERATED_BYTES);
  let content: unknown;
  try {
    content = JSON.parse(source);
  } catch (error) {
    throw fileError(
      "bad-baseline",
      { file: file.name, line: brokenLine(source, error as Error) },
      "This is not a baseline: it is not valid JSON. Write it again with kostka baseline write.",
      "Tohle nejsou referenční hodnoty: soubor není platný JSON. Zapište je znovu příkazem kostka baseline write.",
    );
  }
  const locator = locatorIn(source, file.name);
  checkKind({ content, locator, warnings: [] }, "baseline");
  return explaining(locator, () => readWith(BASELINE, content));
}
