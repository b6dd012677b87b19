import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, json, kostka } from "./kostka.ts";

const EVENING = "play examples/hlidka-evening.yaml --trials 500";
const FALL = "hlidka fall --hit-points 12 --odo 0";

test("a varied flag need not be given, and its run is the answer with that flag", async () => {
  const [{ runs }, single] = await Promise.all([json(`${FALL} --vary height=2..12`), json(`${FALL} --height 12`)]);
  expect(runs).toHaveLength(11);
  expect(runs[10]).toEqual({ ...single, varied: { height: 12 } });
});

test("characters are varied by their files", async () => {
  const [hrun, dobrava] = ["hrun", "dobrava"].map((name) => `examples/characters/${name}.yaml`);
  const line = `drdplus duel --first ${hrun} --trials 500 --seed 1`;
  const [{ runs }, single] = await Promise.all([
    json(`${line} --vary second=${hrun},${dobrava}`),
    json(`${line} --second ${dobrava}`),
  ]);
  expect(runs[1].chances).toEqual(single.chances);
  expect((await kostka(`${line} --vary second=${hrun},${dobrava}`)).stdout).toContain("The first / Hrun wins");
});

test.each([
  ["lines", `${FALL} --vary height=2..6`, "Height"],
  ["a heat map", `hlidka fall --odo 0 --vary height=2..6 --vary hit-points=5,10`, "in per cent"],
  ["ranked bars", `${EVENING} --vary Radim.weapon=šavle,tesák`, "A full bar"],
  ["levers", `${EVENING} --levers`, "With the change"],
])("a report draws %s", async (_, line, words) => {
  const cwd = folderWith();
  expect(await kostka(`${line} --out a.html`, { cwd })).toMatchObject({ status: 0, stderr: "" });
  expect(readFileSync(join(cwd, "a.html"), "utf8").match(/<svg.*<\/svg>/s)[0]).toContain(words);
});

test("a CSV of two names has a row for each run, and a heading over each figure", async () => {
  const cwd = folderWith();
  await kostka("hlidka fall --odo 0 --vary height=4,6 --vary hit-points=5,12 --out a.csv", { cwd });
  const [head, ...rows] = readFileSync(join(cwd, "a.csv"), "utf8").split("\r\n");
  expect(head).toContain("Height in sáhs,Hit points,Knocked out or dead");
  expect(rows[3]).toMatch(/^6,12,37\.5%/);
});

test("a target that nothing meets exits 2, after the runs", async () => {
  const { status, stdout, stderr } = await kostka('odds "1k10 + b > 12" --vary b=3..5 --target success>=90%');
  expect([status, stdout, stderr]).toEqual([
    2,
    expect.stringMatching(/4\s+20\s%/),
    expect.stringMatching(/b = 5, with 30\s%/),
  ]);
});

test.each(["en", "cs"])("levers and sweeps fit 100 columns in %s", async (language) => {
  for (const flags of ["--levers", "--vary Vlk.count=2..4 --target death<=10%"]) {
    const { status, stdout } = await kostka(`${EVENING} ${flags} --lang ${language}`);
    expect([status, stdout.split("\n").filter((it) => it.length > 100)]).toEqual([0, []]);
  }
});

test.each([
  ["odds 1k10>5 --target success>=5%", "--target"],
  [`${EVENING} --on death`, "--on"],
  [`${EVENING} --levers --vary Vlk.count=1,2`, "--levers"],
  [`${EVENING} --story --vary Vlk.count=1,2`, "--story"],
  ["odds 1k10>5 --file a.txt", "--file"],
])("%s is refused, and names %s", async (line, flag) => {
  expect(await kostka(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(flag) });
});

test("a script comes from a file or from standard input, and a fault has the file's line", async () => {
  const cwd = folderWith({ "a.txt": "\ufeffb = 4\r\n1k10 + b > 12\r\n", "bad.txt": "b = 4\n1k10 + > 12\n" });
  expect((await json("odds --file a.txt", { cwd })).chances.success).toBeCloseTo(0.2, 12);
  expect((await json("odds --file - --vary b=7", { input: "1k10 + b > 12" })).runs[0].chances.success).toBeCloseTo(
    0.5,
    12,
  );
  expect((await kostka("roll --file - --seed 1", { input: "1k1 + 41" })).stdout).toContain("42");
  expect(await kostka("odds --file bad.txt", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/bad\.txt\D+2\b/),
  });
});
