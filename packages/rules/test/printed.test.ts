// Checks and damage as adventures and rules print them: read as meant, or with the doubt said.
import { printExpression } from "@kostka/dice";
import { describe, expect, test } from "vitest";
import { damageIn } from "../src/index.ts";
import { planOf, refusal } from "./support.ts";

const HLIDKA = {
  set: "OBR=2, SIL=1, ODO=3, Plavání=3, Atletika=5, Délka vesla=1, X=3, Proud=9",
  opponent: "OBR=1, SIL=4, INT=1, Mrštnost=2, Ostražitost=2",
};
const DRDPLUS = { set: "Obr=3, Sil=5, Int=1, Vol=3, Chr=2, Šplh=2, ÚČ=5, X=3", opponent: "Vol=1, Sil=2, OČ=4" };

function read(notation) {
  const { short, warnings } = planOf({ notation, ...(notation.includes("2k6+") ? DRDPLUS : HLIDKA) });
  return { short, doubts: warnings.map(({ en }) => en).filter((words) => !words.endsWith("not used.")) };
}

test.each([
  ["Odolnost (ODO) vs. 9", "1k10 + 3 > 9"],
  ["Ověření Plavání (OBR) vs. 9", "1k10 + 5 > 9"],
  ["Hod na Plavání (OBR) proti obtížnosti 9", "1k10 + 5 > 9"],
  ["Hod proti pasti: ODO vs. 7", "1k10 + 3 > 7"],
  ["Plavání (OBR) vs. 9 (řeka)", "1k10 + 5 > 9"],
  ["Plavání (OBR) vs. 9; při neúspěchu se topí", "1k10 + 5 > 9"],
  ["Plavání (OBR) vs. Proud", "1k10 + 5 > 9"],
  ["Plavání (OBR) vs. Ostražitost (INT) strážného", "1k10 + 5 > 1k10 + 3"],
  ["Plavání (OBR) vs. strážcova Ostražitost (INT) + 2", "1k10 + 5 > 1k10 + 5"],
  ["Plavání (OBR) + Délka vesla vs. Ostražitost (INT)", "1k10 + 6 > 1k10 + 3"],
  ["Plavání (OBR) nebo Atletika (SIL) vs. 9", "1k10 + 6 > 9"],
  ["Plavání (OBR-2) vs. 9", "1k10 + 3 > 9"],
  ["Plavání (OBR) vs. 3+2X", "1k10 + 5 > 9"],
  ["Plavání OBR vs. 7", "1k10 + 5 > 7"],
  ["– Plavání (OBR) vs. 9", "1k10 + 5 > 9"],
  ["2. Plavání (OBR) vs. 9", "1k10 + 5 > 9"],
  ["Plavání (OBR), obtížnost 9", "1k10 + 5 > 9"],
  ["3× Obr + 2k6+ ~ 12", "2k6+ + 9 >= 12"],
  ["OBR vs 7", "1k10 + 2 > 7"],
  ["Xk8", "3k8"],
  ["3k6 mrazem", "3k6"],
  ["Vol + 2k6+ proti Vol + 2k6+", "2k6+ + 3 >= 2k6+ + 1"],
  ["Sil + 2k6+ vs. Sil kance + 2k6+", "2k6+ + 5 >= 2k6+ + 2"],
  ["Chr + 2k6+:", "2k6+ + 2"],
  ["útok = ÚČ + 2k6+", "2k6+ + 5"],
  ["útok = ÚČ + 2k6+ vs. obrana = OČ + 2k6+", "2k6+ + 5 >= 2k6+ + 4"],
  ["Obr + 2k6+ nepřeskočí ~ 12 ~ přeskočí", "2k6+ + 3 >= 12"],
  ["Obr + 2k6+ ~ obtížnost 12", "2k6+ + 3 >= 12"],
  ["Int + 2k6+ ~ 10 (stopy) ~ 13 (počet)", "2k6+ + 1 ~ 10 ~ 13"],
])("%s is %s", (notation, short) => expect(read(notation)).toEqual({ short, doubts: [] }));

test.each([
  ["Plavání (OBR) vs. Mrštnost", "1k10 + 5 > 1k10 + 3", "The opponent rolls too"],
  ["Plavání (OBR) vs. 9 (12 v noci)", "1k10 + 5 > 9", '"12 v noci" was read as a note'],
  ["Plavání (OBR) vs. 9 s nevýhodou", "1k10 + 5 > 9", '"s nevýhodou" was read as a note'],
  ["Plavání (OBR) Délka vesla vs. 9", "1k10 + 5 > 9", "Plavání (OBR) + Délka vesla vs. 9"],
  ["Obr + 2k6+ Šplh ~ 12", "2k6+ + 3 >= 12", "Obr + 2k6+ + Šplh ~ 12"],
  ["3x Plavání (OBR) vs. 9", "1k10 + 5 > 9", '"3x"'],
  ["3× Plavání (OBR) vs. 9", "1k10 + 5 > 9", '"3×"'],
  ["3x Obr + 2k6+ ~ 12", "2k6+ + 3 >= 12", '"3x"'],
  ["Plavání (OBR) vs. 9 x2", "1k10 + 5 > 9", '"x2"'],
  ["Plavání (OBR) vs. 9 – 2k6 zranění", "1k10 + 5 > 9", '"2k6 zranění"'],
  ["Plavání (OBR) vs. 9 - 2 za lano", "1k10 + 5 > 7", '"za lano"'],
  ["Obr + 2k6+ ~ 12 (+2 za lano)", "2k6+ + 3 >= 12", '"+2 za lano"'],
  ["Sil/Obr + 2k6+ ~ 9", "2k6+ + 5 >= 9", "read as a choice"],
  ["Boj se zbraní + 2k6+ ~ 9", "2k6+ >= 9", "counts 0"],
])("%s is %s, with a doubt", (notation, short, doubt) => {
  expect(read(notation)).toEqual({ short, doubts: [expect.stringContaining(doubt)] });
});

test.each(["Int -2/-4/-6 + 2k6+ ~ 9", "Plavání (OBR) vs. 8/10/12"])("%s asks for one of its numbers", (notation) => {
  expect(refusal(() => read(notation)).text.en).toContain("Keep the one that applies");
});

describe("damage", () => {
  test.each([
    ["2-12", "2k6", true],
    ["1–4", "1k4", true],
    ["3-8", "1k6 + 2", true],
    ["2 až 12 životů", "2k6", true],
    ["3k6 mrazem + 1k6 ohněm", "3k6 + 1k6", false],
    ["−2k6 životů", "2k6", true],
    ["1k6–2k6", "1k6 - 2k6", true],
    ["Zranění: 2k6", "2k6", false],
    ["4k6 - ODO", "4k6 - ODO", false],
    ["max(1, 2k6 - 3)", "max(1, 2k6 - 3)", false],
  ])("%s is %s", (written, meant, isWarned) => {
    const { left, warnings } = damageIn(written);
    expect([printExpression(left.expression), warnings.length > 0]).toEqual([meant, isWarned]);
  });
});
