import {
  anyOf,
  attempt,
  distanceBetween,
  foldName,
  nearest,
  type Text,
  text,
  toFlag,
  toNumber,
  within,
  wordsOf,
} from "@kostka/base";
import { checkNotMangled, damageIn, heightUnitIn, readObstacle } from "@kostka/rules";
import { fileError } from "../file.ts";
import {
  atLine,
  cellAt,
  type Entries,
  isUnfilled,
  isUnticked,
  locatorOf,
  looksLikeRule,
  unnamedColumns,
  valuesIn,
} from "./entries.ts";
import type { FoundTable } from "./find-table.ts";
import type { GridRow } from "./grid.ts";
import {
  cleanHeader,
  clearerHeader,
  isTotalLabel,
  type ObstacleColumn,
  type ObstacleField,
  obstacleColumn,
  soundsLikeRule,
  USUAL_OBSTACLE_HEADERS,
} from "./headers.ts";

type Cells = Partial<Record<ObstacleField, string>>;

const CHECK_PARTS: readonly ObstacleField[] = ["check", "skill", "attribute"];

const isHarmWord = anyOf("zran* poškození život* živ žt bod* ztráta ztratí utrpí damage dmg hp hit point* wound*");

/** Whether the cell is what the column takes. Asked where the header alone leaves doubt. */
function suits({ field, isVague }: ObstacleColumn, cell: string): boolean {
  if (field === "damage") {
    const read = damageIn(cell);
    if (!read || !/\d/.test(cell)) return false;
    return !isVague || read.asides.every(({ words }) => wordsOf(words).some(isHarmWord));
  }
  // A height in metres is a remark in a game that counts in sáhs, and the game is not known here.
  if (field === "fall" && heightUnitIn(cell) === "metre") return false;
  return !attempt(() => readObstacle(entryOf({ name: "?", check: "?", [field]: cell }))).problem;
}

function checkNotMisspelt({ file, header: { line } }: FoundTable, header: string): void {
  const guess = nearest(header, USUAL_OBSTACLE_HEADERS) ?? "";
  if (header.length <= 3 || distanceBetween(header, guess) > (header.length > 6 ? 2 : 1)) return;
  throw fileError(
    "unknown-key",
    { file, line },
    `Unknown column "${header}". Did you mean "${guess}"?`,
    `Neznámý sloupec „${header}“. Nemá to být „${guess}“?`,
  );
}

function fieldsOf(table: FoundTable, warnings: Text[]): (ObstacleField | undefined)[] {
  const { file, body } = table;
  const headers = table.header.cells.map(cleanHeader);
  const columns = headers.map((header, index) => {
    const column = obstacleColumn(header);
    const isUsual =
      column?.isPlain &&
      (CHECK_PARTS.includes(column.field) ||
        column.field === "x" ||
        USUAL_OBSTACLE_HEADERS.some((it) => foldName(it) === foldName(header)));
    const isSure = isUsual || column?.field === "name" || column?.field === "note";
    return column && (isSure || valuesIn(body, index).every((cell) => suits(column, cell))) ? column : undefined;
  });
  const hasCheck = columns.some((column) => column?.field === "check");
  return columns.map((column, index) => {
    const header = headers[index];
    const values = valuesIn(body, index);
    if (column?.field === "note") return "note";
    const rivals = columns.filter((other) => other?.field === column?.field);
    const first = rivals.find((other) => other?.isPlain) ?? rivals[0];
    if (column && column === first && !(hasCheck && column.field !== "check" && CHECK_PARTS.includes(column.field)))
      return column.field;
    if (header === "" || values.length === 0) return undefined;
    if (column?.isPlain && column !== first && column.field !== "name") {
      throw fileError(
        "repeated-name",
        { file, line: table.header.line },
        `The columns "${headers[columns.indexOf(first)]}" and "${header}" are the same thing. Keep one.`,
        `Sloupce „${headers[columns.indexOf(first)]}“ a „${header}“ jsou totéž. Nechte jen jeden.`,
      );
    }
    if (!column) checkNotMisspelt(table, header);
    const example = values.find(looksLikeRule) ?? (soundsLikeRule(header) ? values[0] : undefined);
    const clearer = clearerHeader(header);
    if (clearer) {
      warnings.push(
        text(
          `${file}: the column "${header}" was read as notes. If it should count, head it "${clearer}".`,
          `${file}: sloupec „${header}“ se bere jako poznámka. Pokud se má počítat, nazvěte ho „${clearer}“.`,
        ),
      );
    } else if (example !== undefined && !values.every((value, row) => toNumber(value) === row + 1 && index === 0)) {
      warnings.push(
        text(
          `${file}: the column "${header}" was read as notes, so "${example}" does not count. If it should, head it Check, Difficulty, Modifier, Advantage, Disadvantage, Opponent, Fall or Damage.`,
          `${file}: sloupec „${header}“ se bere jako poznámka, takže „${example}“ se nepočítá. Pokud se má počítat, nazvěte ho Hod, Obtížnost, Oprava, Výhoda, Nevýhoda, Protivník, Pád nebo Zranění.`,
        ),
      );
    }
    return example === undefined && values.every((value) => toFlag(value) !== undefined) ? undefined : "note";
  });
}

/** A penalty takes away, with or without its minus. What is no number goes on as it is, to be refused. */
function netModifier(modifier: string | undefined, penalty: string | undefined): string | number | undefined {
  const [added, taken] = [modifier ?? "0", penalty].map(toNumber);
  if (penalty === undefined || added === undefined) return modifier;
  return taken === undefined ? penalty : added - Math.abs(taken);
}

function entryOf({
  skill,
  attribute,
  check,
  x,
  modifier,
  penalty,
  fall,
  damage,
  surface,
  ...rest
}: Cells): Record<string, unknown> {
  const roll = check ?? [skill, attribute && `(${attribute.replace(/[()]/g, "")})`].filter(Boolean).join(" ");
  // The other side may be more than a number: an opponent's roll, or several thresholds.
  const isSide = x !== undefined && toNumber(x) === undefined && !/\bvs\b|~|\bx\b/i.test(roll);
  return {
    ...rest,
    check: isSide ? `${roll} ${/2[kd]6[+⁺]/i.test(roll) ? "~" : "vs."} ${x.replace(/^(vs\.?|~) */i, "")}` : roll,
    x: isSide ? undefined : x,
    modifier: netModifier(modifier, penalty),
    onFailure: { fall, damage, ...(fall && surface && { surface }) },
    ...(surface && !fall && { note: [rest.note, surface].filter(Boolean).join("; ") }),
  };
}

const isChapterWord = anyOf(
  "kapitola část akt den scéna úvod závěr finále prolog epilog patro chapter part act day scene level",
);

/** A row with nothing to roll and no rule is a heading, a total or a template's spare row. */
function isObstacle(row: GridRow, cells: Cells, file: string, warnings: Text[]): boolean {
  const { name, note, ...rules } = cells;
  const label = name ?? row.cells.find((cell) => cell.trim() !== "")?.trim() ?? "";
  const hasRoll = CHECK_PARTS.some((field) => cells[field] !== undefined);
  if (!hasRoll && name === undefined && isUnfilled(row)) return false;
  const given = Object.values(rules).filter((cell) => !isUnticked(cell) && cell !== label);
  const isTotal = !hasRoll && isTotalLabel(label);
  if (!isTotal && (given.length > 0 || (hasRoll && looksLikeRule(label)))) return true;
  if (isTotal) warnings.push(atLine(file, row.line, "a row of totals was left out.", "souhrnný řádek se vynechal."));
  else if (!wordsOf(label).some(isChapterWord) && !/^(#|[IVX]+\.)/.test(label)) {
    warnings.push(
      atLine(
        file,
        row.line,
        `"${label}" has no check, so it was read as a heading.`,
        `„${label}“ nemá hod, proto se bere jako nadpis.`,
      ),
    );
  }
  return false;
}

export function obstacleEntries(table: FoundTable): Entries {
  const { file, header, body } = table;
  const warnings = [...table.warnings];
  const fields = fieldsOf(table, warnings);
  const cellsOf = (row: GridRow): Cells => {
    const cells: Cells = {};
    fields.forEach((field, column) => {
      const cell = cellAt(row, column);
      if (field === undefined || cell === "") return;
      const place = { file, line: row.line, field: cleanHeader(header.cells[column]) };
      if (field !== "note" && field !== "name") within(place, () => checkNotMangled(cell));
      cells[field] = [cells[field], cell].filter(Boolean).join("; ");
    });
    return cells;
  };
  const all = body.map((row) => ({ row, cells: cellsOf(row) }));
  const found = all.filter(({ row, cells }) => isObstacle(row, cells, file, warnings));
  // With no obstacle at all, the first row's own error says more than "there are none".
  const kept = found.length > 0 ? found : all;
  const rows = kept.map(({ row }) => row);
  const standIns: Readonly<Record<string, ObstacleField>> = { check: "skill", modifier: "penalty" };
  const columnOf = (key: string): number =>
    fields.findIndex((field) => field && (field === key || field === standIns[key]));
  return {
    content: kept.map(({ cells }) => entryOf(cells)),
    warnings: [...warnings, ...unnamedColumns(table, rows)],
    locator: locatorOf(table, rows, columnOf),
  };
}
