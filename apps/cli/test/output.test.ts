import { existsSync, linkSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, folderWith, json, kostka, start } from "./kostka.ts";

const read = (folder, name) => readFileSync(join(folder, name), "utf8");
const SHEET = "sheet examples/hlidka.yaml";
const HOUSE = "--rules examples/rules/advantage-3.yaml";

describe("--out", () => {
  const REPORTS = [
    [SHEET, "Jitřenka"],
    ["balance --trials 10000", "2k6+"],
    [`diff examples/hlidka.yaml ${HOUSE}`, "Baldur"],
  ];
  const MARKS = { html: "<svg", md: "| :--", csv: "\r\n", xlsx: "xl/workbook.xml" };
  const cases = REPORTS.flatMap(([line, word]) => Object.keys(MARKS).map((format) => [line, format, word]));

  test.each(cases)("%s writes %s", async (line, format, word) => {
    const cwd = folderWith();
    await kostka(`sheet examples/drdplus.yaml --lang cs --out out.${format}`, { cwd });
    expect(await kostka(`${line} --out out.${format}`, { cwd })).toMatchObject({ status: 0, stderr: "" });
    expect(readdirSync(cwd).sort()).toEqual(["examples", `out.${format}`]);
    expect(read(cwd, `out.${format}`)).toContain(MARKS[format]);
    if (format !== "xlsx") expect(read(cwd, `out.${format}`)).toContain(word);
  });

  test("names stay text in a page's charts", async () => {
    const cwd = folderWith({
      "a.yaml":
        'game: hlidka\nparty: [{ name: "<b>", OBR: 1 }]\nobstacles: [{ name: "</svg><script>", check: (OBR) vs. 5 }]',
    });
    await kostka("sheet a.yaml --out a.html", { cwd });
    expect(read(cwd, "a.html")).toMatch(/<svg.*&lt;b&gt;/s);
    expect(read(cwd, "a.html")).not.toMatch(/<b>|<script/);
  });

  test.each([
    [
      "sheet --game hlidka --party examples/tables/party.csv --obstacles examples/tables/obstacles.csv",
      "examples/tables/party.csv",
    ],
    ["sheet a.yaml", "examples/../examples/tables/obstacles.csv"],
    ["sheet a.yaml", "second-name.csv"],
    [`baseline write a.yaml ${HOUSE}`, "examples/rules/advantage-3.yaml"],
  ])("%s never overwrites its input %s", async (line, input) => {
    const cwd = folderWith({
      "a.yaml": "game: hlidka\nparty: examples/tables/party.csv\nobstacles: examples/tables/obstacles.csv",
    });
    linkSync(join(cwd, "examples/tables/party.csv"), join(cwd, "second-name.csv"));
    const before = read(cwd, input);
    const { status, stderr } = await kostka(`${line} --out ${input}`, { cwd });
    expect([status, read(cwd, input)]).toEqual([2, before]);
    expect(stderr).toContain("one of the inputs");
  });

  test.each([
    [SHEET, "examples/tables/party.csv"],
    ["baseline write examples/hlidka.yaml", "examples/rules/advantage-3.yaml"],
  ])("%s replaces %s only with --force", async (line, other) => {
    const cwd = folderWith();
    const before = read(cwd, other);
    const { status, stderr } = await kostka(`${line} --out ${other}`, { cwd });
    expect([status, read(cwd, other)]).toEqual([2, before]);
    expect(stderr).toContain("--force");
    expect((await kostka(`${line} --out ${other} --force`, { cwd })).status).toBe(0);
    expect(read(cwd, other)).toContain("Hradby");
  });

  test("a name cannot turn a line round, or call anyone", async () => {
    const cwd = folderWith({
      "a.yaml":
        'game: hlidka\nparty: [{ name: "@all\\u202e", OBR: 1 }]\nobstacles: [{ name: "#12", check: (OBR) vs. 5 }]',
    });
    expect((await kostka("sheet a.yaml", { cwd })).stdout).toMatch(/^[^\u202e]*@all[^\u202e]*$/);
    await kostka("sheet a.yaml --out a.md", { cwd });
    expect(read(cwd, "a.md")).not.toMatch(/(@|&#64;)all|#12|\u202e/);
  });

  test("a missing folder is named", async () => {
    const cwd = folderWith();
    const { status, stderr } = await kostka(`${SHEET} --out nowhere/a.md`, { cwd });
    expect([status, existsSync(join(cwd, "nowhere"))]).toEqual([2, false]);
    expect(stderr).toContain("nowhere/a.md: The file cannot be written");
  });

  test.skipIf(process.platform === "win32")("a write that fails half way leaves the older file", async () => {
    const cwd = folderWith({ "out.html": "an older report" });
    const withSmallFiles = `trap "" XFSZ; ulimit -f 1; exec "$0" "$1" ${SHEET} --out out.html --force`;
    const { status, stderr } = await start("sh", ["-c", withSmallFiles, process.execPath, CLI], { cwd }).done;
    expect(stderr).toMatch(/out.html: The file cannot be written(?!.*EFBIG)/);
    expect([status, read(cwd, "out.html")]).toEqual([2, "an older report"]);
    expect(readdirSync(cwd).sort()).toEqual(["examples", "out.html"]);
  });
});

describe("the gate", () => {
  const CHECK = "baseline check examples/hlidka.yaml --against base.json";
  async function withBaseline() {
    const cwd = folderWith();
    await json("baseline write examples/hlidka.yaml --out base.json", { cwd });
    return { cwd };
  }

  test.each([
    ["", 0],
    [HOUSE, 1],
    [`${HOUSE} --max-shift 24.4`, 1],
    [`${HOUSE} --max-shift 24.5`, 0],
  ])("with %j exits %i", async (flags, status) => {
    expect(await kostka(`${CHECK} ${flags}`, await withBaseline())).toMatchObject({ status, stderr: "" });
  });

  test("a failure writes its report, whose advice makes it pass", async () => {
    const place = await withBaseline();
    const { status, stdout } = await kostka(`${CHECK} ${HOUSE} --out report.md`, place);
    expect(status).toBe(1);
    expect(read(place.cwd, "report.md")).toMatch(/Stráž +\| Baldur +\| +55\s% \| +36\s%/);
    await kostka(/kostka (baseline write .*)/.exec(stdout)[1], place);
    expect(await json(`${CHECK} ${HOUSE}`, place)).toMatchObject({ passed: true, changes: [], maxShift: 0 });
  });

  test("a removed obstacle fails it, whatever shift is allowed", async () => {
    const place = await withBaseline();
    const shorter = read(place.cwd, "examples/hlidka.yaml").replace(/.*Kastelán.*/, "");
    writeFileSync(join(place.cwd, "examples/hlidka.yaml"), shorter);
    const { status, stdout } = await kostka(`${CHECK} --max-shift 100`, place);
    expect(status).toBe(1);
    expect(stdout).toContain("Kastelán");
  });

  test("diff fails only past --max-shift", async () => {
    const line = `diff examples/hlidka.yaml ${HOUSE}`;
    expect((await kostka(line)).status).toBe(0);
    expect((await kostka(`${line} --max-shift 5`)).status).toBe(1);
    expect((await json(line)).changes[0]).toMatchObject({ obstacle: "Stráž", character: "Baldur", shift: -0.19 });
  });

  test("a broken intent exits 1, whatever shift is allowed, and a wrong one exits 2 with its line", async () => {
    const file = (intent) => `cases: [{ name: v1.2, notation: 1k10 + hlidka.advantage > 10 }]\nexpect:\n  - ${intent}`;
    const cwd = folderWith({ "a.yaml": file("v1.2.success ≥ 42,5 %"), "b.yaml": file("v1.2.sucess >= 5%") });
    await json("baseline write a.yaml --out base.json", { cwd });
    const lines = ["check a.yaml", "baseline check a.yaml --against base.json --max-shift 100"];
    for (const line of [...lines, "diff a.yaml --base examples/rules/advantage-3.yaml"])
      expect((await kostka(line, { cwd })).status, line).toBe(0);
    for (const line of [...lines, "diff a.yaml"]) {
      const { status, stdout } = await kostka(`${line} ${HOUSE} --json`, { cwd });
      expect([status, JSON.parse(stdout)], line).toMatchObject([1, { intents: [{ chance: 0.3, holds: false }] }]);
    }
    const { status, stderr } = await kostka("check a.yaml b.yaml", { cwd });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/b\.yaml, line 3.*"v1\.2\.success"/)]);
  });

  test("warnings from reading a table reach it", async () => {
    const cwd = folderWith({
      "a.yaml": "game: hlidka\nparty: p.csv\nobstacles: [{ name: Zeď, check: (OBR) vs. 8 }]",
      "p.csv": "Jméno;OBR\nEva;1\nCelkem;1\n",
    });
    expect((await json(`diff a.yaml ${HOUSE}`, { cwd })).warnings).toEqual([expect.stringContaining("p.csv, line 3")]);
  });
});
