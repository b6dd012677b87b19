import { describe, expect, test } from "vitest";
import { namesNeeded, readCheck } from "../src/index.ts";
import { planOf, refusal } from "./support.ts";

const WILLY = "OBR=4, SIL=1, Akrobacie=3, Atletika=1, První pomoc=2, X=9";
const RANGER = "Obr=2, Sms=1, Vol=1, Chr=4, PX=2, Šplh a lezení=2";
const setFor = (notation) => (/2k6/.test(notation) ? RANGER : WILLY);
const read = (notation, more = {}, house?) => planOf({ notation, set: setFor(notation), ...more }, house);
const doubts = (notation, more?) =>
  read(notation, more).warnings.flatMap(({ en }) => (en.endsWith("not used.") ? [] : [en]));

describe("as people type or paste it", () => {
  test.each([
    "Ověření: AKROBACIE (OBR) vs. 10",
    "akrobacie(obr)vs10",
    "Ověření:\u00a0Akrobacie (OBR) VS. 10\r\n".normalize("NFD"),
    "Ověření:\r\nAkrobacie (OBR) vs. 10",
    "• „Akrobacie (OBR) vs. 10“.",
    "Past 2: Akrobacie (OBR) vs. 10;",
    "Ověření – Akrobacie (OBR) vs. 10",
    "Atletika/Akrobacie (SIL/OBR) vs. 10",
    "Atletika nebo Akrobacie (SIL, OBR) vs. X + 1",
    "Akrobacie (Obratnost) vs. 10 # hradby",
    "První pomoc (OBR) + 1 vs. 10",
    "Past (OBR) + 3 vs. 10",
    "k10 + OBR + První pomoc + 1 vs 10",
    "1d10+7 vs. 10",
  ])("%j is 1k10 + 7 > 10", (notation) => {
    expect(read(notation).short).toBe("1k10 + 7 > 10");
    expect(doubts(notation)).toEqual([]);
  });

  test.each([
    ["Past: (OBR) vs. (SIL) − 2", "1k10 + 4 > 1k10 - 1"],
    ["Obr + 2k6+ ~ 12.", "2k6+ + 2 >= 12"],
    ["Skok: Obratnost+2k6⁺ : ne ∼ 12 ∼ ano", "2k6+ + 2 >= 12"],
    ["2k6+ + 3 vs. 12", "2k6+ + 3 >= 12"],
    ["Obr + Šplh a lezení + 2k6+ ~ 12", "2k6+ + 4 >= 12"],
    ["Vůle + 2k6+ ~ 3 + charisma", "2k6+ + 1 >= 7"],
    ["smysly + 3×PX + 2k6+ ~ 10 ~ 13 ~ 16", "2k6+ + 7 ~ 10 ~ 13 ~ 16"],
    ["Obr + 2k6+: ne ~ 5 ~ Chr + 5 ~ 16 ~ ano", "2k6+ + 2 ~ 5 ~ 9 ~ 16"],
  ])("%j is %s", (notation, short) => {
    expect(read(notation).short).toBe(short);
  });

  test("labels may hold numbers", () => {
    const { labels } = read("Obr + 2k6+: zranění 1k6+2 ~ 8 ~ postih -2 ~ 12 ~ bez postihu");
    expect([labels.none, labels[8], labels[12]].map(({ cs }) => cs)).toEqual([
      "7 a méně: zranění 1k6+2",
      "8–11: postih -2",
      "12 a více: bez postihu",
    ]);
  });

  test("a skill may begin like a heading", () => {
    expect(namesNeeded(readCheck("Ověření pravosti (INT) vs. X")).set).toEqual(["INT", "Ověření pravosti", "X"]);
  });
});

test.each([
  ["Akrobace (OBR) vs. 8", "Did you mean Akrobacie?"],
  ["Akrobacie (OBR) vs. SIL", "write (SIL)"],
  ["Akrobacie (OBR) vs. 8–10", "read as arithmetic"],
  ["Akrobacie (OBR) vs. 8 / 12", "read as arithmetic"],
  ["2k6+ Obr ~ 12", "read as a label"],
  ["2k6+Obr ~ 12", "does not hold the game's 2k6+"],
])("%j does not pass silently", (notation, words) => {
  expect(doubts(notation)).toEqual([expect.stringContaining(words)]);
});

test.each([
  ["1k6 vs. 3", "which-game"],
  ["1k10 + 2k6+ vs. 3", "which-game"],
  ["Akrobacie (INT) vs. 8", "unknown-name"],
  ["Obr ~ 12", "no-dice"],
  ["Obr + 2k6+ ~ 12 ~ 10", "thresholds"],
  ["Obr + 2k6+ ~ 10 ~ a ~ b", "missing-threshold"],
  ["Obr + 2k6+ ~ 10 ~ 1k6 + 10", "random-threshold"],
])("%j is refused as %s", (notation, code) => {
  expect(refusal(() => read(notation)).code).toBe(code);
});

test("a roll takes up to 50 thresholds", () => {
  const withThresholds = (count) => ["2k6+", ...Array(count).keys()].join(" ~ ");
  expect([50, 51].map((count) => refusal(() => read(withThresholds(count)))?.code)).toEqual([
    undefined,
    "threshold-limit",
  ]);
});

test("an error points into the line as it was typed", () => {
  for (const [notation, sign] of [
    ["• Past:\nAkrobacie (OBR) vs. 8 $", "$"],
    ["Obr + 2k6+ ~ 10 ~ 12,5", "12,5"],
  ])
    expect(refusal(() => read(notation)).place.offset).toBe(notation.indexOf(sign));
});

test("the opponent's numbers come first, and a base becomes its modifier", () => {
  expect(read("(OBR) vs. Atletika (SIL)", { opponent: { Síla: 16 } }).short).toBe("1k10 + 4 > 1k10 + 4");
  expect(doubts("(OBR) vs. 8", { set: { Obratnost: 4 } })).toEqual([expect.stringContaining("OBR -3")]);
});

test("the game's die stands for the ruleset's only in a book form", () => {
  const house = { hlidka: { checkDie: "2k6" }, drdplus: { roll: "3k6" } };
  const shorts = ["1k10 + 1 vs. 8", "2k6+ ~ 8", "1k10 + 1 > 8"].map((notation) => planOf({ notation }, house).short);
  expect(shorts).toEqual(["2k6 + 1 > 8", "3k6 >= 8", "1k10 + 1 > 8"]);
});

test("advantage needs a Hlídka check", () => {
  expect(read("(OBR) vs. 8", { advantage: true, modifier: "−1" }).short).toBe("1k10 + 8 > 8");
  expect(refusal(() => read("2k6+ ~ 8", { advantage: true })).code).toBe("no-advantage");
  expect(refusal(() => read("1k10 > 8", { advantage: true })).code).toBe("needs-book-form");
});

test.each(["2k6+", 'output "a vs. b" = 1k6', "1k6 # vs. ~", "", '"'])(
  "%j is left to the general parser",
  (notation) => {
    expect(readCheck(notation)).toBeUndefined();
  },
);
