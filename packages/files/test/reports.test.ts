import { read, utils } from "@e965/xlsx";
import { asChance } from "@kostka/base";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { writeReport } from "../src/index.ts";
import { isOwnOutput } from "../src/signature.ts";
import { csv, fileOf, loadTables, PARTY, refusal, workbook } from "./helpers.ts";

const NAMES = ["=1+1", "<b>", "a|b", "@all", "-2+3", 'a;"b", c'];
const REPORT = {
  title: "<b>",
  language: "en",
  summary: ["<b>"],
  tables: [{ title: "<b>", columns: NAMES, rows: [NAMES, NAMES.map(() => asChance(0.125))] }],
  notes: ["=1+1", "<b>"],
};
const sheetsIn = (bytes) =>
  Object.entries(read(bytes).Sheets).map(([sheet, cells]) => ({
    sheet,
    data: utils.sheet_to_json(cells, { header: 1 }),
  }));

test("names stay text in HTML, which fetches and runs nothing", async () => {
  const figure = { title: "<b>", takeaway: "<b>", svg: "<svg></svg>" };
  const html = await writeReport(REPORT, "html", async () => [figure]);
  expect(html).toContain("<td>=1+1</td><td>&#60;b&#62;</td><td>a|b</td>");
  expect(html).toContain("<svg></svg>");
  expect(html).not.toMatch(/<b>|<script|src=|href=/);
});

test("a CSV keeps the intervals of tables that it joins into one", async () => {
  const cell = { ...asChance(0.5), interval: [0.25, 0.75], words: "50 % ±25" };
  const asOneTable = { title: "", columns: ["Death"], rows: [[cell]] };
  expect(await writeReport({ ...REPORT, asOneTable }, "csv")).toContain(
    "Death,Death: at least,Death: at most\r\n50%,25%,75%",
  );
});

test("names stay text in Markdown, and split no cell", async () => {
  const markdown = await writeReport(REPORT, "md");
  const rows = markdown.split("\n").filter((line) => line.startsWith("|"));
  const cells = rows.map((row) =>
    row
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  expect(cells.map(({ length }) => length)).toEqual([6, 6, 6, 6]);
  expect(cells[2].slice(0, 4)).toEqual(["=1+1", "&#60;b&#62;", "a\\|b", "&#64;&#8288;all"]);
  expect(markdown).not.toContain("<b>");
});

test.each([
  ["en", ","],
  ["cs", ";"],
])("names stay text in a CSV in %s", async (language, delimiter) => {
  const { data } = Papa.parse(await writeReport({ ...REPORT, language }, "csv"), { delimiter });
  const guarded = ["'=1+1", "<b>", "a|b", "'@all", "'-2+3", 'a;"b", c'];
  expect(data.slice(0, 2)).toEqual([guarded, guarded]);
  expect(data.flat().filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
});

test("a Czech CSV suits Czech Excel, and an English one English Excel", async () => {
  const table = {
    title: "",
    columns: ["Překážka", "Šance", "Vzácná", "Zranění", "Posun"],
    rows: [["Zeď", asChance(0.125), asChance(3e-9), -1.75, "+10"]],
  };
  const written = (language) => writeReport({ ...REPORT, tables: [table], language }, "csv");
  expect(await written("cs")).toContain(
    "\ufeffPřekážka;Šance;Vzácná;Zranění;Posun\r\nZeď;12,5%;3,00000E-9;-1,75;10\r\n",
  );
  expect(await written("en")).toContain(
    "\ufeffPřekážka,Šance,Vzácná,Zranění,Posun\r\nZeď,12.5%,3.00000E-9,-1.75,10\r\n",
  );
});

test("names stay text in XLSX, and chances are numbers", async () => {
  const bytes = await writeReport(REPORT, "xlsx");
  const [table, notes] = await sheetsIn(bytes);
  expect(table.data).toEqual([NAMES, NAMES, NAMES.map(() => 0.125)]);
  expect(notes.data.flat()).toEqual(["<b>", "<b>", "=1+1", "<b>", "Report written by Kostka."]);
  for (const xml of Object.values(unzipSync(bytes))) expect(strFromU8(xml)).not.toMatch(/<f[ >]/);
});

test("every sheet of an XLSX gets a name that Excel takes", async () => {
  const titles = [
    "A very long title that ends one way",
    "A very long title that ends one other way",
    "'a/b?'",
    "",
    "notes",
  ];
  const tables = titles.map((title) => ({ title, columns: ["x"], rows: [[1]] }));
  const names = (await sheetsIn(await writeReport({ ...REPORT, tables }, "xlsx"))).map(({ sheet }) => sheet);
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(titles.length + 1);
  for (const name of names) expect(name).toMatch(/^[^[\]:*?/\\']{1,31}$/);
});

test.each(["html", "md", "csv", "xlsx"])("a report in %s is known as ours, in either language", async (format) => {
  for (const language of ["en", "cs"]) {
    const written = await writeReport({ ...REPORT, language }, format);
    expect(await isOwnOutput(fileOf(`a.${format}`, written))).toBe(true);
  }
});

test.each([
  ["party.csv", csv(PARTY)],
  ["party.xlsx", workbook({ A: { rows: PARTY } })],
  ["notes.md", "# Noc na hradbách\n\nReport written by Kostka. Or so I thought.\n"],
  ["rules.json", '{ "kostka": 1, "hlidka": { "advantage": 3 } }'],
])("%s is not", async (name, content) => {
  expect(await isOwnOutput(fileOf(name, content))).toBe(false);
});

test.each(["csv", "xlsx"])("a report in %s is not read as obstacles", async (format) => {
  const tables = [{ title: "A", columns: ["Obstacle", "Check"], rows: [["Wall", "(OBR) vs. 8"]] }];
  const obstacles = await writeReport({ ...REPORT, tables }, format);
  expect((await refusal(() => loadTables({ obstacles }))).message).toContain("report");
});
