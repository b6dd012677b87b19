import { foldName } from "@kostka/dice";
import { describe, expect, test } from "vitest";
import { csv, fixture, loadTables, OBSTACLES, PARTY, refusal, workbook } from "./helpers.ts";

const CLEAN = {
  party: [
    { name: "Willy", hitPoints: 12, values: { obr: 4, odo: 0, akrobacie: 4, plizeni: 3 } },
    { name: "Baldur", hitPoints: 16, values: { obr: -1, odo: 3 } },
    { name: "Jitřenka", hitPoints: 9, values: { obr: 1, odo: -1, plizeni: 1 } },
  ],
  obstacles: [
    { name: "Hradby", check: "Akrobacie (OBR) vs. 8", advantage: ["Baldur"], onFailure: { fall: 6 } },
    { name: "Stráž", check: "Plížení (OBR) vs. Postřeh (INT)", opponent: { INT: 1, Postřeh: 2 } },
    { name: "Šipka", check: "Past: (OBR) vs. X", x: 7, onFailure: { damage: "2k6" } },
  ],
};

/** What decides the odds: notes and the spelling of a skill do not. */
function meaning({ content: { party, obstacles } }) {
  const folded = (values) => Object.fromEntries(Object.entries(values).map(([key, value]) => [foldName(key), value]));
  return {
    party: party.map(({ note: _, values, ...member }) => ({ ...member, values: folded(values) })),
    obstacles: obstacles.map(({ note: _, ...obstacle }) => obstacle),
  };
}

const WINDOWS_1250 = new TextDecoder("windows-1250").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
const ENGLISH = {
  Jméno: "name",
  Životy: "hitPoints",
  Název: "name",
  Hod: "check",
  Výhoda: "advantage",
  Protivník: "opponent",
  Pád: "fall",
  Zranění: "damage",
};
const withHeader =
  (change) =>
  ([header, ...body]) =>
    csv([header.map(change), ...body]);
const withCells = (pattern, replacement, delimiter) => (rows) =>
  csv(
    rows.map((row) => row.map((cell) => cell.replace(pattern, replacement))),
    delimiter,
  );

const FORMS = {
  semicolons: (rows) => csv(rows),
  commas: (rows) => csv(rows, ","),
  tabs: (rows) => csv(rows, "\t"),
  "a space after each comma": (rows) => csv(rows, ", "),
  "a sep= line": (rows) => `sep=;\r\n${csv(rows)}`,
  "a byte-order mark": (rows) => `\ufeff${csv(rows)}`,
  "UTF-16": (rows) => Buffer.from(`\ufeff${csv(rows, "\t", "\r\n")}`, "utf16le"),
  "big-endian UTF-16": (rows) => Buffer.from(`\ufeff${csv(rows)}`, "utf16le").swap16(),
  "UTF-16 with no mark": (rows) => Buffer.from(csv(rows), "utf16le"),
  "Windows-1250": (rows) => Uint8Array.from(csv(rows), (letter) => WINDOWS_1250.indexOf(letter)),
  "decomposed accents": (rows) => csv(rows).normalize("NFD"),
  "CRLF line ends": (rows) => csv(rows, ";", "\r\n"),
  "CR line ends": (rows) => csv(rows, ";", "\r"),
  "no last line end": (rows) => csv(rows).trimEnd(),
  "title rows": (rows) => `Naše hra, léto\n;;;\n\n${csv(rows)}`,
  "empty rows": (rows) => csv(rows, ";", "\n;;;;;\n\n"),
  "empty rows down to the last one": (rows) => csv(rows) + ";;\r\n".repeat(200_000),
  "a repeated header": (rows) => csv([...rows.slice(0, 2), rows[0], ...rows.slice(2)]),
  "English headers": withHeader((cell) => ENGLISH[cell] ?? cell),
  "headers in capitals": withHeader((cell) => cell.toUpperCase()),
  "headers with no diacritics": withHeader(foldName),
  "plus signs": withCells(/^\d+$/, "+$&"),
  "typographic minus signs": withCells(/^-/, "−"),
  "decimal commas": withCells(/^-?\d+$/, "$&,00"),
  "decimal commas among commas": withCells(/^-?\d+$/, "$&,00", ","),
  "dashes in empty cells": withCells(/^$/, "–"),
  "a column of notes": (rows) => csv(rows.map((row, index) => [...row, index ? `${index}` : "Poznámka"])),
  "a column of other words": (rows) => csv(rows.map((row, index) => [index ? "Petr" : "Hráč", ...row])),
  "numbered rows": (rows) => csv(rows.map((row, index) => [index ? `${index}` : "", ...row])),
  "a Markdown code block": (rows) => `\`\`\`csv\n${csv(rows)}\`\`\`\n`,
  "a Markdown table": ([header, ...body]) =>
    [header, header.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n"),
  "XLSX with numbers as text": (rows) => workbook({ List1: { rows } }),
};

test.each(Object.entries(FORMS))("a table with %s reads as a clean one", async (_, write) => {
  const loaded = await loadTables({ party: write(PARTY), obstacles: write(OBSTACLES) });
  expect(meaning(loaded)).toEqual(CLEAN);
  expect(loaded.warnings).toEqual([]);
});

test("one file may hold both tables, each under a title", async () => {
  const both = `Družina\n${csv(PARTY)}\nPřekážky\n${csv(OBSTACLES)}`;
  expect(meaning(await loadTables({ party: both, obstacles: both }))).toEqual(CLEAN);
});

describe("what is left out is reported", () => {
  test.each([
    ["a row of totals", `${csv(PARTY)}Celkem;37;4;2;4;4\n`, "party.csv, line 5: a row of totals"],
    ["numbers with no header", csv(PARTY.map((row, index) => [...row, index ? "2" : ""])), "column 7 has numbers"],
    [
      "a second sheet like the first",
      workbook({ Dnes: { rows: PARTY }, Loni: { rows: PARTY.slice(0, 2) } }),
      "on: Loni",
    ],
  ])("%s", async (_, party, warning) => {
    const loaded = await loadTables({ party });
    expect(meaning(loaded)).toEqual(CLEAN);
    expect(loaded.warnings.map(({ en }) => en)).toEqual([expect.stringContaining(warning)]);
  });
});

describe("what is ambiguous is refused with its file and line", () => {
  const mixed = Buffer.concat([Buffer.from("Jméno;Plížení\nŽofie;1\n"), Buffer.from([0x8e, 0x3b, 0x31])]);
  test.each([
    ["party", "Titul\n\nJméno;OBR\nWilly;1,000\n", 4, '"1,000"'],
    ["party", "Jméno;OBR\nWilly;2,5\n", 2, "whole number"],
    ["party", "Jméno;Šplh\nWilly;2\nBaldur;asi 3\n", 3, '"asi 3"'],
    ["party", "Jméno;Šplh\nWilly;#HODNOTA!\n", 2, "#HODNOTA!"],
    ["party", "Jméno,OBR\nWilly,3,00\n", 2, "more cells than the header"],
    ["party", 'Jméno;OBR\nWilly;1\n"Baldur;2\n', 3, "quotation mark"],
    ["party", 'sep=;\nJméno;OBR;Popis\nWilly;1;"dva\nřádky"\n;2\n', 5, "the character's name"],
    ["party", "Jméno;Plížení;plizeni\nWilly;1;2\n", 1, "the same thing"],
    ["party", "Jméno;OBR\n", 1, "no characters"],
    ["party", mixed, 3, "mixes encodings"],
    ["party", "Kdo;OBR\nWilly;1\n", undefined, "No header row"],
    ["party", Buffer.from("PK\x03\x04 cut short"), undefined, "not an XLSX"],
    ["party", workbook({ A: { rows: PARTY, after: '<row r="1e9"></row>' } }), undefined, "damaged"],
    ["obstacles", "Název;Hod;Nevíhoda\nZeď;(OBR) vs. 8;ano\n", 1, 'Did you mean "nevýhoda"'],
    ["obstacles", "Název;Hod\nZeď;\n", 2, "a check"],
  ])("%s, case %#", async (part, content, line, cause) => {
    const error = await refusal(() => loadTables({ [part]: content }));
    expect([error.file, error.line]).toEqual([`${part}.csv`, line]);
    expect(error.message).toContain(cause);
  });
});

describe("workbooks", () => {
  test("as LibreOffice saves one: several sheets, a title, formulas, and formatting out to the last row", async () => {
    const { bytes } = fixture("xlsx/libreoffice.xlsx");
    const loaded = await loadTables({ party: bytes, obstacles: bytes });
    expect(meaning(loaded)).toEqual(CLEAN);
    expect(loaded.content.obstacles.map(({ note }) => note)).toEqual(["v noci", "v noci", undefined]);
  });

  test.each([
    ["libreoffice-error-cell", 6, "#DIV/0!"],
    ["formulas-without-results", 4, "has no result"],
  ])("a formula with no value does not pass for an empty cell: %s", async (name, line, cause) => {
    expect(await refusal(() => loadTables({ party: fixture(`xlsx/${name}.xlsx`).bytes }))).toMatchObject({
      file: "party.csv [Družina]",
      line,
      message: expect.stringContaining(cause),
    });
  });

  test("cells merged down a column count for each of their rows", async () => {
    const after = '<mergeCells><mergeCell ref="F2:F3"/></mergeCells>';
    const { content } = await loadTables({ obstacles: workbook({ List1: { rows: OBSTACLES, after } }) });
    expect(content.obstacles.map(({ onFailure }) => onFailure.fall)).toEqual([6, 6, undefined]);
  });
});
