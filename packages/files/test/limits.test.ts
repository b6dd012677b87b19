import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { loadAdventure } from "../src/index.ts";
import { packLink, unpackLink } from "../src/link.ts";
import { csv, fileOf, loadTables, opening, PARTY, refusal, workbook, zipped } from "./helpers.ts";

const OVER_5_MB = " ".repeat(5 * 1024 * 1024 + 1);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const load = (source) => loadAdventure(fileOf("a.yaml", source), opening());

function adventure(characters, obstacles) {
  return [
    "game: hlidka\nparty:",
    ...times(characters, (index) => `  - name: P${index}`),
    "obstacles:",
    ...times(obstacles, (index) => `  - name: O${index}\n    check: (OBR) vs. 8\n    advantage:\n      - P0`),
  ].join("\n");
}

const obstacleTable = (count) => csv([["name", "check"], ...times(count, (index) => [`O${index}`, "(OBR) vs. 8"])]);
const aliasBomb = ["a0: &a0 [x, x]", ...times(12, (n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`)];
const repeatedCell =
  '<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="1000" office:value-type="float"/>';

test("200 characters and 5,000 obstacles are read", async () => {
  const { party, obstacles } = (await load(adventure(200, 5000))).content;
  expect([party.length, obstacles.length]).toEqual([200, 5000]);
  expect((await loadTables({ obstacles: obstacleTable(5000) })).content.obstacles).toHaveLength(5000);
});

test.each([
  ["201 characters", () => load(adventure(201, 1)), "200 characters"],
  ["5,001 obstacles in YAML", () => load(adventure(1, 5001)), "5000 obstacles"],
  ["20,000 obstacles in YAML", () => load(adventure(1, 20_000)), "This list is longer"],
  [
    "5,001 in JSON",
    () =>
      load(JSON.stringify({ game: "hlidka", party: [{ name: "P" }], obstacles: times(5001, () => ({ name: "Zeď" })) })),
    "5000 obstacles",
  ],
  ["5,001 in a table", () => loadTables({ obstacles: obstacleTable(5001) }), "5000 obstacles"],
  ["100,000 in a table", () => loadTables({ obstacles: obstacleTable(100_000) }), "5000 obstacles"],
  ["1,001 columns", () => loadTables({ party: `name;${times(1000, (n) => `s${n}`).join(";")}` }), "1000 columns"],
  ["a million empty lines before a table", () => loadTables({ party: "\n".repeat(1e6) + csv(PARTY) }), "100,000 lines"],
  ["300,000 values", () => loadTables({ party: `${"a;".repeat(300)}\n`.repeat(1000) }), "250,000 values"],
  ["a file over 5 MB", () => load(OVER_5_MB), "5 MB"],
  ["an alias bomb", () => load(aliasBomb.join("\n")), "alias"],
  ["a million brackets", () => load("[".repeat(1e6)), "300,000"],
  [
    "an XLSX that unpacks past 20 MB",
    () => loadTables({ party: workbook({ A: { rows: PARTY, after: OVER_5_MB.repeat(4) } }) }),
    "20 MB",
  ],
  [
    "an ODS that repeats one cell a billion times",
    () => loadTables({ party: zipped({ "content.xml": repeatedCell }) }),
    "250,000 values",
  ],
  ["packing a link over 5 MB", () => packLink({ title: OVER_5_MB }), "5 MB"],
  [
    "a link that unpacks past 5 MB",
    () => unpackLink(Buffer.concat([Buffer.alloc(4), deflateSync(Buffer.from(OVER_5_MB))]).toString("base64url")),
    "5 MB",
  ],
])("%s is refused by the limit's name", async (_, work, limit) => {
  expect((await refusal(work)).message).toContain(limit);
});
