import { foldName } from "@kostka/base";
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
  const folded = (values) =>
    Object.fromEntries(
      Object.entries(values).flatMap(([key, value]) => (key === "Hráč" ? [] : [[foldName(key), value]])),
    );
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
const WORDY = {
  Jméno: "Jméno postavy",
  Životy: "Max. životy",
  Název: "Název překážky",
  Výhoda: "Výhoda pro",
  Pád: "Pád (sáhy)",
  Zranění: "Zranění při neúspěchu",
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
  "a stray cell far away": (rows) =>
    workbook({ A: { rows }, B: { rows: [], after: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' } }),
  "a long sheet of something else": (rows) =>
    workbook({ Deník: { rows: Array.from({ length: 5200 }, (_, day) => [`${day}`, "nic"]) }, A: { rows } }),
  "rows that hold only an unticked box": (rows) => csv([...rows, ["", "", "", "NEPRAVDA"], ["", "", "", "FALSE"]]),
  "headers in several words": withHeader((cell) => WORDY[cell] ?? cell),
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

test("a party may have a character in each column", async () => {
  const turned = PARTY[0].map((_, column) => PARTY.map((row) => row[column]));
  expect(meaning(await loadTables({ party: csv(turned) }))).toEqual(CLEAN);
});

test.each([
  ["units", [PARTY[0], ["", "-", "oprava", "oprava", "stupeň", "stupeň"]]],
  [
    "groups",
    [
      ["Jméno", "Životy", "Atributy", "", "Dovednosti", ""],
      ["", "", ...PARTY[0].slice(2)],
    ],
  ],
])("a header may have a second row of %s", async (_, headers) => {
  const { content } = await loadTables({ party: csv([...headers, PARTY[1]]) });
  expect(content.party).toMatchObject([{ name: "Willy", hitPoints: 12, values: { Akrobacie: 4, Plížení: 3 } }]);
});

test("beside Postava, Jméno is the player", async () => {
  const { content } = await loadTables({ party: "Jméno;Postava;OBR\nPetr;Willy;4\n" });
  expect(content.party).toEqual([{ name: "Willy", values: { Hráč: "Petr", OBR: 4 } }]);
});

test.each([
  [["14", "8"], "Obratnost"],
  [["+7", "8"], "OBR"],
  [["7", "2"], "OBR"],
])("under a header for both, %j are %s", async (cells, key) => {
  const { content } = await loadTables({
    party: csv([["Jméno", "Obratnost (OBR)"], ...cells.map((it) => [`P${it}`, it])]),
  });
  expect(Object.keys(content.party[0].values)).toEqual([key]);
});

test("obstacles may have chapters, units, and the difficulty in a column", async () => {
  const obstacles = "Překážka;Hod;Obtížnost;Pád\nKapitola 1: Hrad;;;\nHradby;Akrobacie (OBR);8;6 sáhů\n";
  const { content, warnings } = await loadTables({ obstacles });
  expect(content.obstacles).toEqual([{ name: "Hradby", check: "Akrobacie (OBR)", x: 8, onFailure: { fall: 6 } }]);
  expect(warnings).toEqual([]);
});

describe("what is left out is reported", () => {
  test.each([
    ["a row of totals", `${csv(PARTY)}Celkem;37;4;2;4;4\n`, "party.csv, line 5: a row of totals"],
    [
      "numbers with no header",
      csv(PARTY.map((row, index) => [...row, index ? "2" : ""])),
      'the column with "2" has no header',
    ],
    ["a row of averages", `${csv(PARTY)}Průměr družiny;12;1;1;1;1\n`, "line 5"],
    ["a row of the best", `${csv(PARTY)}Nejlepší;16;4;3;4;3\n`, "line 5"],
    ["a hidden row", workbook({ A: { rows: [...PARTY, ["Mrtvý", "0"]], hiddenRow: 4 } }), "hidden"],
    [
      "a hidden sheet before the one in sight",
      workbook({ Loni: { rows: PARTY.slice(0, 2), state: "hidden" }, Dnes: { rows: PARTY } }),
      "hidden",
    ],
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

test.each(["hrdina", "družina", "S"])("an obstacle's cell that says %s does not end the table", async (word) => {
  const rows = [
    ["Název", "Hod", "Kdo"],
    ["Most", "(OBR) vs. 8", "PJ"],
    ["Zeď", "(OBR) vs. (SIL)", word],
    ["Brána", "Šplh (OBR) vs. 9", word],
  ];
  expect((await loadTables({ obstacles: csv(rows) })).content.obstacles).toHaveLength(3);
});

test("the two tables may stand side by side", async () => {
  const both = csv(PARTY.map((row, index) => [...row, "", ...OBSTACLES[index]]));
  expect(meaning(await loadTables({ party: both, obstacles: both }))).toEqual(CLEAN);
});

test("a sheet named for the party goes before a wider one", async () => {
  const beasts = [
    [...PARTY[0], "SIL"],
    ["Skřet", "5", "1", "1", "", "", "2"],
  ];
  expect(
    meaning(await loadTables({ party: workbook({ Bestiář: { rows: beasts }, Družina: { rows: PARTY } }) })),
  ).toEqual(CLEAN);
});

test("an attribute beside its modifier is a base", async () => {
  const { content } = await loadTables({ party: "Jméno;SIL;Oprava;OBR;Bonus\nWilly;14;+2;12;+1\n" });
  expect(content.party[0].values).toEqual({ Síla: 14, "SIL Oprava": 2, Obratnost: 12, "OBR Bonus": 1 });
});

test("a second table of obstacles, below the party, is reported", async () => {
  const { warnings } = await loadTables({ obstacles: csv([...OBSTACLES, ...PARTY, ...OBSTACLES]) });
  expect(warnings.map(({ en }) => en)).toEqual([expect.stringContaining("from line 9, was left out")]);
});

test.each([
  ["Následek", "2k6 kol omráčen"],
  ["Postih při neúspěchu", "-2"],
  ["Bonus", "lano"],
])("%s: %s is a note, with a warning", async (header, cell) => {
  const { content, warnings } = await loadTables({ obstacles: `Název;Hod;${header}\nZeď;(OBR) vs. 8;${cell}\n` });
  expect(content.obstacles).toEqual([{ name: "Zeď", check: "(OBR) vs. 8", note: cell }]);
  expect(warnings).toHaveLength(1);
});

test("dice under an unknown header are reported", async () => {
  const { warnings } = await loadTables({ obstacles: "Název;Hod;Oheň\nZeď;(OBR) vs. 8;2k6\n" });
  expect(warnings.map(({ en }) => en)).toEqual([expect.stringMatching(/"Oheň".*"2k6" does not count/)]);
});

describe("what is ambiguous is refused with its file and line", () => {
  test.each([
    ["party", "Jméno,OBR\nWilly,3,00\n", 2, "more cells than the header"],
    ["party", 'Jméno;OBR\nWilly;1\n"Baldur;2\n', 3, "quotation mark"],
    ["party", 'sep=;\nJméno;OBR;Popis\nWilly;1;"dva\nřádky"\n;2\n', 5, "the character's name"],
    ["party", "Jméno;OBR\n", 1, "no characters"],
    ["party", "Kdo;OBR\nWilly;1\n", undefined, "No header row"],
    ["party", Buffer.from("PK\x03\x04 cut short"), undefined, "not an XLSX"],
    ["party", workbook({ A: { rows: PARTY, state: "hidden" }, B: { rows: [["nic"]] } }), undefined, "hidden sheet"],
    ["obstacles", "Název;Hod;Nevíhoda\nZeď;(OBR) vs. 8;ano\n", 1, 'Did you mean "nevýhoda"'],
    ["obstacles", "Název;Hod\nZeď;\n", 2, "a check"],
  ])("%s, case %#", async (part, content, line, cause) => {
    const error = await refusal(() => loadTables({ [part]: content }));
    expect([error.file, error.line]).toEqual([`${part}.csv`, line]);
    expect(error.message).toContain(cause);
  });
});

describe("workbooks", () => {
  test.each(["xlsx", "ods"])("as LibreOffice saves %s: sheets, a title, formulas, endless formatting", async (type) => {
    const { bytes } = fixture(`workbooks/libreoffice.${type}`);
    const loaded = await loadTables({ party: bytes, obstacles: bytes });
    expect(meaning(loaded)).toEqual(CLEAN);
    expect(loaded.content.obstacles.map(({ note }) => note)).toEqual(["v noci", "v noci", undefined]);
  });

  test.each([
    ["libreoffice-error-cell", 2, "#DIV/0!"],
    ["formulas-without-results", 0, "#N/A"],
  ])("a formula with no value does not pass for an empty cell: %s", async (name, member, kept) => {
    const { content } = await loadTables({ party: fixture(`workbooks/${name}.xlsx`).bytes });
    expect(content.party[member].values.Akrobacie).toBe(kept);
  });

  test("what is hidden in an ODS is left out, with a warning", async () => {
    const loaded = await loadTables({ party: fixture("workbooks/libreoffice-hidden.ods").bytes });
    expect(meaning(loaded)).toEqual(CLEAN);
    expect(loaded.warnings.map(({ en }) => en)).toEqual([
      "party.csv [Dnes]: hidden rows were left out: 5.",
      "party.csv: hidden sheets were left out: Loni.",
    ]);
  });

  test("cells merged down a column count for each of their rows", async () => {
    const after = '<mergeCells><mergeCell ref="F2:F3"/></mergeCells>';
    const { content } = await loadTables({ obstacles: workbook({ List1: { rows: OBSTACLES, after } }) });
    expect(content.obstacles.map(({ onFailure }) => onFailure.fall)).toEqual([6, 6, undefined]);
  });
});
