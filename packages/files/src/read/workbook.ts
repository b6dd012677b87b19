// XLSX and ODS workbooks as grids.
import { type CellObject, read, utils, type WorkBook, type WorkSheet } from "@e965/xlsx";
import { KostkaError } from "@kostka/base";
import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import { fileError, MOST_GENERATED_BYTES, type UserFile } from "../file.ts";
import { Unpacking } from "../inflate.ts";
import { type Grid, MOST_COLUMNS, MOST_ROWS, tooBig } from "./grid.ts";
import { type OdsSheet, surveyOds } from "./ods.ts";

/** Filled rows times filled columns, over all the sheets. */
const MOST_CELLS = 4_000_000;

/** The parts that can hold cells, by path. The library is given only these, so it meets only what was counted. */
function unpack({ name, bytes }: UserFile): Record<string, Uint8Array> {
  const unpacking = new Unpacking(MOST_GENERATED_BYTES);
  const parts = new Map<string, () => Uint8Array>();
  const unzip = new Unzip((entry) => {
    if (!/\.(xml|rels)$/.test(entry.name)) return;
    const { add, bytes: joined } = unpacking.collector();
    entry.ondata = (error, chunk) => {
      if (error) throw error;
      add(chunk);
    };
    parts.set(entry.name, joined);
    entry.start();
  });
  unzip.register(UnzipInflate);
  unpacking.feed(unzip, bytes, name);
  return Object.fromEntries([...parts].map(([path, joined]) => [path, joined()]));
}

function cellText({ t: type, v: value, f: formula, w: shown }: CellObject, isOds: boolean): string {
  if (type === "e") return shown ?? "#N/A";
  // A formula that was never worked out must not pass for an empty cell. ODS stores an empty result this way.
  if (type === "z" || value === undefined) return formula && !isOds ? "#N/A" : "";
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  return String(typeof value === "number" ? Number(value.toPrecision(13)) : value).normalize("NFC");
}

/** Cells merged down a column show one value for all their rows, but only the top one stores it. */
function fillMerged(rows: Map<number, Map<number, string>>, sheet: WorkSheet): void {
  const reached = new Map<number, number>();
  for (const { s: start, e: end } of (sheet["!merges"] ?? []).toSorted((a, b) => a.s.r - b.s.r)) {
    const value = rows.get(start.r)?.get(start.c);
    if (!value || start.r <= (reached.get(start.c) ?? -1)) continue;
    reached.set(start.c, end.r);
    for (let row = start.r + 1; row <= Math.min(end.r, start.r + MOST_ROWS); row++) rows.get(row)?.set(start.c, value);
  }
}

/** Columns with nothing in them are closed up, so that a stray cell far away costs nothing. */
function rowsOf(
  sheet: WorkSheet,
  room: number,
  ods?: OdsSheet,
): Pick<Grid, "rows" | "hiddenColumns"> & { area: number; isCut: boolean } {
  const filled = new Map<number, Map<number, string>>();
  const used = new Set<number>();
  for (const address of Object.keys(sheet).filter((key) => key[0] !== "!")) {
    const value = cellText(sheet[address], ods !== undefined);
    if (value.trim() === "") continue;
    const { r, c } = utils.decode_cell(address);
    filled.set(r, (filled.get(r) ?? new Map()).set(c, value));
    used.add(c);
  }
  const columns = [...used].sort((a, b) => a - b).slice(0, MOST_COLUMNS + 1);
  const kept = new Map([...filled].sort(([a], [b]) => a - b).slice(0, Math.min(MOST_ROWS + 1, room / columns.length)));
  fillMerged(kept, sheet);
  const rows = [...kept].map(([row, cells]) => ({
    line: row + 1,
    cells: columns.map((column) => cells.get(column) ?? ""),
    isHidden: ods?.hiddenRows.has(row) ?? sheet["!rows"]?.[row]?.hidden,
  }));
  const hiddenColumns = columns.flatMap((column, position) => (sheet["!cols"]?.[column]?.hidden ? [position] : []));
  return { rows, hiddenColumns, area: rows.length * columns.length, isCut: kept.size < filled.size };
}

function gridsIn({ SheetNames: names, Sheets, Workbook }: WorkBook, file: string, ods: readonly OdsSheet[]): Grid[] {
  let room = MOST_CELLS;
  return names.map((name, index) => {
    // The library goes on past a sheet that it cannot read.
    if (!Sheets[name]) throw new Error(`The sheet ${name} is damaged.`);
    const { rows, hiddenColumns, area, isCut } = rowsOf(Sheets[name], room, ods.at(index));
    room -= area;
    return {
      sheet: names.length > 1 ? name : undefined,
      isHidden: ods.at(index)?.isHidden ?? Boolean(Workbook?.Sheets?.[index]?.Hidden),
      rows,
      hiddenColumns,
      error: isCut ? tooBig(file, rows.at(-1)?.line ?? 1) : undefined,
    };
  });
}

/** The library prints a complaint about each number format with a condition, and formats play no part here. */
function withoutFormats(content: string): Record<string, Uint8Array> {
  return { "content.xml": strToU8(content.replace(/<style:map [^<>]*\/>/g, "")), "styles.xml": strToU8("<styles/>") };
}

export function sheetsOf(file: UserFile): Grid[] {
  try {
    const parts = unpack(file);
    const ods = parts["content.xml"] ? strFromU8(parts["content.xml"]) : "";
    const survey = surveyOds(ods, MOST_CELLS / 4);
    if (!survey) throw tooBig(file.name, 1);
    const options = { cellStyles: true, cellDates: true, UTC: true, cellHTML: false };
    return gridsIn(
      read(zipSync({ ...parts, ...(ods && withoutFormats(ods)) }, { level: 0 }), options),
      file.name,
      survey,
    );
  } catch (error) {
    if (error instanceof KostkaError) throw error;
    throw fileError(
      "bad-xlsx",
      { file: file.name },
      "This is not an XLSX or ODS workbook, or it is damaged. Save it again as XLSX or CSV.",
      "Tohle není sešit XLSX ani ODS, nebo je poškozený. Uložte ho znovu jako XLSX nebo CSV.",
    );
  }
}
