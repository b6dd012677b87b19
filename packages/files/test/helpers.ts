import { readFileSync } from "node:fs";
import { KostkaError, text } from "@kostka/base";
import { strToU8, zipSync } from "fflate";
import { expect } from "vitest";
import { loadParts } from "../src/index.ts";

export const fileOf = (name, content) => ({ name, bytes: typeof content === "string" ? strToU8(content) : content });
export const fixture = (path) =>
  fileOf(path.split("/").at(-1), new Uint8Array(readFileSync(new URL(`fixtures/${path}`, import.meta.url))));

/** Opens only these files. */
export const opening =
  (files = {}) =>
  async (path) => {
    if (Object.hasOwn(files, path)) return fileOf(path, files[path]);
    throw new KostkaError("disk", text("No such file.", "Soubor neexistuje."), { file: path });
  };

export const PARTY = [
  ["Jméno", "Životy", "OBR", "ODO", "Akrobacie", "Plížení"],
  ["Willy", "12", "4", "0", "4", "3"],
  ["Baldur", "16", "-1", "3", "", ""],
  ["Jitřenka", "9", "1", "-1", "", "1"],
];

export const OBSTACLES = [
  ["Název", "Hod", "X", "Výhoda", "Protivník", "Pád", "Zranění"],
  ["Hradby", "Akrobacie (OBR) vs. 8", "", "Baldur", "", "6", ""],
  ["Stráž", "Plížení (OBR) vs. Postřeh (INT)", "", "", "INT=1, Postřeh=2", "", ""],
  ["Šipka", "Past: (OBR) vs. X", "7", "", "", "", "2k6"],
];

export function csv(rows, delimiter = ";", lineEnd = "\n") {
  const quoted = (cell) => (cell.includes(delimiter) ? `"${cell}"` : cell);
  return rows.map((row) => row.map(quoted).join(delimiter) + lineEnd).join("");
}

export const loadTables = ({ party = csv(PARTY), obstacles = csv(OBSTACLES) }) =>
  loadParts("hlidka", fileOf("party.csv", party), fileOf("obstacles.csv", obstacles), opening());

/** The error that `work` ends in, which must be one of ours. */
export async function refusal(work) {
  const error = await Promise.resolve()
    .then(work)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(KostkaError);
  return { code: error.code, message: error.message, ...error.place };
}

function sheetXml({ rows, after = "", hiddenRow }) {
  const cell = (value, column, row) =>
    value === "" ? "" : `<c r="${String.fromCharCode(65 + column)}${row}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const body = rows.map(
    (cells, row) =>
      `<row r="${row + 1}"${row === hiddenRow ? ' hidden="1"' : ""}>${cells.map((it, column) => cell(it, column, row + 1)).join("")}</row>`,
  );
  return `<worksheet><sheetData>${body.join("")}</sheetData>${after}</worksheet>`;
}

/** The XML files of a small workbook. `after` is XML that follows a sheet's cells. */
export function workbookParts(sheets) {
  const names = Object.keys(sheets);
  const each = (write) => names.map(write).join("");
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const schemas = "http://schemas.openxmlformats.org";
  const type = "application/vnd.openxmlformats-officedocument.spreadsheetml";
  return {
    "[Content_Types].xml": `<Types xmlns="${schemas}/package/2006/content-types"><Override PartName="/xl/workbook.xml" ContentType="${type}.sheet.main+xml"/></Types>`,
    "xl/workbook.xml": `<workbook xmlns="${schemas}/spreadsheetml/2006/main" xmlns:r="${relations}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id + 1}" state="${sheets[name].state ?? "visible"}" r:id="rId${id}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, id) => `<Relationship Id="rId${id}" Type="${relations}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(names.map((name, id) => [`xl/worksheets/sheet${id}.xml`, sheetXml(sheets[name])])),
  };
}

export const zipped = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), {
    mtime: "2020-01-01",
  });
export const workbook = (sheets) => zipped(workbookParts(sheets));
