// What the XLSX library leaves out or reads as empty, found in the workbook's XML. Every repetition in a pattern is
// bounded or stops at the next tag, so that a damaged file cannot make one slow.

const EMPTY_CELL = /<(?:\w{1,9}:)?c r="\w+"[^<>]{0,200}(?:\/>|><\/(?:\w{1,9}:)?c>)/g;
const EMPTY_ROW = /<(?:\w{1,9}:)?row r="\d+"[^<>]{0,400}(?:\/>|><\/(?:\w{1,9}:)?row>)/g;
const ERROR_CELL = /(<(?:\w{1,9}:)?c [^<>]{0,200}\bt=)"e"/g;
const FORMULA_WITHOUT_RESULT =
  /<c (r="\w+")(?![^<>]{0,200}t="str")[^<>]{0,200}><f(?:[^<>]{0,200}\/>|[^<>]{0,200}>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;

/** Drops cells that are only formatted, and turns errors and unsaved results into text, lest they pass for empty. */
export function tidySheet(xml: string): string {
  return xml
    .replace(EMPTY_CELL, "")
    .replace(EMPTY_ROW, "")
    .replace(ERROR_CELL, '$1"str"')
    .replace(FORMULA_WITHOUT_RESULT, '<c $1 t="str"><v>#N/A</v></c>');
}

function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
}

/** Throws on an address such as A1e9, which the library would take for a row and fill the memory to reach. */
export function furthestCell(xml: string): { row: number; column: number } {
  let [row, column] = [0, 1];
  if (!xml.includes("sheetData")) return { row, column };
  for (const [tag, name] of xml.matchAll(/<(?:[^<:\s]*:)?(c|row)\b[^<]*/g)) {
    if (name === "row") row++;
    for (const [, address] of tag.matchAll(/\br\s*=\s*["']?([^"']*)/g)) {
      const [, letters, digits] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
      if (digits === undefined) throw new Error(`Not a cell's address: ${address}`);
      column = Math.max(column, columnNumber(letters));
      row = Math.max(row, Number(digits));
    }
  }
  return { row, column };
}

/** The first column of each merged range. */
export function mergedRanges(xml: string): { column: number; top: number; bottom: number }[] {
  return [...xml.matchAll(/mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g)].map(([, letters, top, bottom]) => ({
    column: columnNumber(letters),
    top: Number(top),
    bottom: Number(bottom),
  }));
}

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

function attributesOf(xml: string | undefined, tag: string): Record<string, string | undefined>[] {
  return [...(xml ?? "").matchAll(new RegExp(`<(?:\\w{1,9}:)?${tag} [^<>]*`, "g"))].map(([element]) =>
    Object.fromEntries(
      [...element.matchAll(/[\s:](\w+)="([^"]*)"/g)].map(([, key, value]) => [
        key,
        value.replace(/&(\w+);/g, (entity, name) => ENTITIES[name] ?? entity),
      ]),
    ),
  );
}

/** Where in the archive each sheet is, by its name. */
export function sheetPaths(parts: ReadonlyMap<string, string>): Map<string | undefined, string | undefined> {
  const relations = attributesOf(parts.get("xl/_rels/workbook.xml.rels"), "Relationship");
  const targets = new Map(relations.map(({ Id, Target }) => [Id, Target?.replace(/^(\/xl\/)?/, "xl/")]));
  return new Map(attributesOf(parts.get("xl/workbook.xml"), "sheet").map(({ name, id }) => [name, targets.get(id)]));
}
