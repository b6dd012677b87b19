import { attempt, excerptOf } from "@kostka/base";
import { describe, expect, test } from "vitest";
import { parse, print, scriptedFaces, trace } from "../src/index.ts";

const read = (notation: string) => print(parse(notation, () => 1).program).replace(/^x = 1; /, "");
const refusal = (notation: string) => attempt(() => parse(notation)).problem;
const total = (notation: string, ...faces: number[]) => trace(parse(notation).program, scriptedFaces(faces)).outputs[0];

describe("the glued plus", () => {
  test.each([
    ["2k6+3", "2k6 + 3"],
    ["2k6+x", "2k6 + x"],
    ["2k6+(3)", "2k6 + 3"],
    ["2k6+k6", "2k6 + 1k6"],
    ["2k6+2k6+", "2k6 + 2k6+"],
    ["2k6 + -1", "2k6 + -1"],
    ["3k6+ 3", "3k6 + 3"],
    ["1k10+-1", "1k10 + -1"],
    ["4k6kh3+1", "4k6kh3 + 1"],
    ["2k6+", "2k6+"],
    ["2D6+", "2k6+"],
    ["2k6⁺", "2k6+"],
    ["2k6⁺-1", "2k6+ - 1"],
    ["2k6+ + 3", "2k6+ + 3"],
    ["2k6++3", "2k6+ + 3"],
    ["2k6+ - 1", "2k6+ - 1"],
    ["2k6+ -1", "2k6+ - 1"],
    ["2k6+*2", "2k6+ * 2"],
    ["2k6+>=12", "2k6+ >= 12"],
    ["2k6+!=7", "2k6+ != 7"],
    ["max(2k6+, 4)", "max(2k6+, 4)"],
    ["2k6+ # 3", "2k6+"],
    ["2k6+ and 1", "2k6+ and 1"],
    ["if 1 then 2k6+ else 2k6+", "if 1 then 2k6+ else 2k6+"],
    ["a = 2k6+\na", "a = 2k6+; a"],
    ["a = 2k6+ \r\na", "a = 2k6+; a"],
    ["1k6+", "1k6!"],
    ["k6+ + 1", "1k6! + 1"],
  ])("%j reads as %j", (written, meant) => {
    expect(read(written)).toBe(meant);
    expect(parse(written, () => 1).warnings).toEqual([]);
  });

  test.each([
    ["2k6+ 3", "2k6 + 3"],
    ["1k6+ x", "1k6 + x"],
    ["2k6+\u00a0(3)", "2k6 + 3"],
    ["2k6 + + 3", "2k6 + 3"],
    ["2k6\u200b+ + 3", "2k6 + 3"],
  ])("%j is plain, with a warning", (written, meant) => {
    expect(read(written)).toBe(meant);
    expect(parse(written, () => 1).warnings.map(({ en }) => en)).toEqual([expect.stringContaining("k6+ + ")]);
  });

  test.each([
    ["2k6+-1", "2k6+ - 1", "2k6 - 1"],
    ["2k6+−1", "2k6+ - 1", "2k6 - 1"],
    ["1k6+-1", "1k6+ - 1", "1k6 - 1"],
    ["1k6!=3", "1k6 !=", "1k6! =="],
    ["3k6+", "3k6!", "3k6 + "],
    ["1k10+ + 2", "1k10!", "1k10 + "],
    ["1k10⁺", "1k10!", "1k10 + "],
    ["(2)k6+", "k6!", "k6 + "],
    ["2k6r1+ - 1", "2k6r1!", "2k6r1 + "],
  ])("%j is refused with both spellings", (written, ...spellings) => {
    for (const words of [refusal(written)?.text.en, refusal(written)?.text.cs]) {
      for (const spelling of spellings) expect(words).toContain(spelling);
    }
  });
});

test.each([
  ["1k10\u00a0−\u202f2", "1k10 - 2"],
  ["–2 × k%", "-2 * 1k100"],
  ["2k6 ≥ 7 OR 2k6 ≤ 3", "2k6 >= 7 or 2k6 <= 3"],
  ["Zrc\u030c = 2; ZRČ + zrc", "Zrč = 2; Zrč + Zrč"],
  ["\ufeffa = 1\r\n\tA # poznámka", "a = 1; a"],
  ["output „těžké zranění“ = 1", 'output "těžké zranění" = 1'],
  ["1 +\n2 * (3\n+ 4)", "1 + 2 * (3 + 4)"],
])("pasted %j reads as %j", (written, meant) => expect(read(written)).toBe(meant));

test.each([
  ["2 + 3 * -4", -10],
  ["10 - 3 - 2", 5],
  ["7 / 2", 4],
  ["-7 / 2", -3],
  ["floor(-7 / 2)", -4],
  ["round(-5 / 2)", -3],
  ["round(5 / 2)", 3],
  ["round(4 / 3)", 1],
  ["not 1 > 2", 1],
  ["1 or 0 and 0", 1],
  ["not 0 and 0", 0],
  ["(2 > 1) + (3 > 1)", 2],
  ["table(3, 1, [0, 0, 1, 3])", 1],
])("%s is %i", (notation, value) => expect(total(notation)).toBe(value));

test.each([
  ["2k6+", [6, 6, 4, 6, 3], 14],
  ["2k6+", [1, 1, 3, 1, 2, 4], -1],
  ["2k6+", [6, 5], 11],
  ["2k6!", [6, 6, 1, 2], 15],
  ["4k6kh3", [1, 5, 2, 6], 13],
  ["4k6kl", [3, 5, 2, 6], 2],
  ["4k6dh", [1, 5, 2, 6], 8],
  ["4k6dl2", [1, 5, 2, 6], 11],
  ["2k6!kh", [6, 1, 5], 7],
  ["1k10r1", [1, 1, 7], 7],
  ["1k10ro1", [1, 1], 1],
  ["(1k4)k6", [2, 5, 6], 11],
  ["a = 1k6; a * a", [3], 9],
  ["worst(2, 2k6)", [6, 1, 2, 3], 5],
])("%s on the faces %j is %i", (notation, faces, value) => {
  expect(trace(parse(notation).program, scriptedFaces(faces))).toMatchObject({ outputs: [value], faces });
});

test.each([
  ["2k6 + ", "unexpected", 6],
  ["(2k6", "unexpected", 4],
  ["2k6 3", "unexpected", 4],
  ["1 + 4k6k3", "bad-dice", 4],
  ["1 + 2.5", "not-whole", 4],
  ["1k6 * 1,5", "not-whole", 6],
  ["1k6 * 1, 5", "unexpected", 7],
  [",5", "unexpected", 0],
  ["1 $ 2", "unknown-character", 2],
  ["1 < 2 < 3", "chained-comparison", 6],
  ["k6 = 2; k6", "misplaced-assignment", 3],
  ["1 + síla", "unknown-name", 4],
  ["if 1k2 > 1 { a = 1 }; a", "maybe-unset", 22],
  ["1 + sqrt(4)", "unknown-function", 4],
  ["floor(1 / 2 + 1)", "rounding-needs-division", 0],
  ["output a = 1; output Á = 2", "repeated-output", 14],
  ["1 + 2k6kh3", "too-few-dice", 4],
  ["1k6r7", "no-such-face", 0],
  ["3k6r1ro2", "repeated-suffix", 0],
  ["a = 1", "no-result", 5],
])("%j is %s at %i", (notation, code, offset) => {
  expect(refusal(notation)).toMatchObject({ code, place: { notation, offset } });
});

test("an excerpt points at the right letter after decomposed accents", () => {
  const place = refusal("a = 1\nzrc\u030c = 2 $ 3")?.place ?? {};
  expect(excerptOf(place)).toEqual({ line: 2, text: "zrč = 2 $ 3", column: 8 });
});

test("an expression that is not the last is not dropped silently", () => {
  expect(parse("2k6\n+ 3").warnings[0].en).toContain('"2k6" was left out');
});

test.each(["k6č", "žár", "až", "x٣", "𝒶b"])("%s is one name, whether its letters are plain or not", (name) => {
  expect(parse(`${name} = 1; ${name}`).program.statements[0]).toMatchObject({ kind: "assign", name });
});
