import { within } from "@kostka/dice";
import { type BaselineCell, documentFields, FORMAT_VERSION, readNumber, recordOf } from "@kostka/rules";
import { explaining, fileError, MOST_BYTES, tooLarge, type UserFile } from "./file.ts";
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
export function writeBaseline(cells: readonly BaselineCell[]): string {
  const nest = (
    part: readonly BaselineCell[],
    key: "source" | "obstacle" | "character",
    inner: (group: BaselineCell[]) => unknown,
  ): object => Object.fromEntries(sortedGroups(part, key).map(([name, group]) => [name, inner(group)]));
  const chances = nest(cells, "source", (source) =>
    nest(source, "obstacle", (row) => nest(row, "character", ([cell]) => cell.chance)),
  );
  const json = `${JSON.stringify({ kostka: FORMAT_VERSION, chances }, null, 2)}\n`;
  if (new TextEncoder().encode(json).length > MOST_BYTES) throw tooLarge();
  return json;
}

function entriesOf<T>(value: unknown, read: (key: string, inner: unknown) => T[]): T[] {
  return Object.entries(recordOf(value)).flatMap(([key, inner]) => within({ path: [key] }, () => read(key, inner)));
}

/** Parsed as JSON rather than YAML, which takes seconds over a large one. */
export function readBaseline(file: UserFile): BaselineCell[] {
  const source = decode(file);
  let content: unknown;
  try {
    content = JSON.parse(source);
  } catch (error) {
    const offset = /position (\d+)/.exec((error as Error).message)?.[1];
    const conflict = source.search(/^<{7}/m);
    const end = conflict >= 0 ? conflict : offset && Number(offset);
    throw fileError(
      "bad-baseline",
      { file: file.name, line: typeof end === "number" ? source.slice(0, end).split("\n").length : undefined },
      "This is not a baseline: it is not valid JSON. Write it again with kostka baseline write.",
      "Tohle nejsou referenční hodnoty: soubor není platný JSON. Zapište je znovu příkazem kostka baseline write.",
    );
  }
  return explaining(
    () => ({ file: file.name }),
    () =>
      documentFields(content, ["chances"])("chances", (chances) =>
        entriesOf(chances, (source, rows) =>
          entriesOf(rows, (obstacle, cells) =>
            entriesOf(cells, (character, chance) => [
              { source, obstacle, character, chance: readNumber(chance, { min: 0, max: 1, whole: false }) },
            ]),
          ),
        ),
      ),
  );
}
