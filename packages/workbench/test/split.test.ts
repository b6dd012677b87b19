// The chart of the number that decides an answer. Each expected value is worked out from the rule.
import { QUESTIONS } from "@kostka/rules";
import { expect, test } from "vitest";
import { ask, splitOf } from "../src/index.ts";

const near = (value) => expect.closeTo(value, 9);
const split = async (request, options = {}) => splitOf(request, await ask(request, options), options);
const valuesOf = ({ distribution }) => distribution.map(([value]) => value);
const massOf = (parts) => parts.flatMap(({ distribution }) => distribution).reduce((sum, [, it]) => sum + it, 0);

test("Hlídka must exceed its difficulty, and DrD+ must reach it", async () => {
  const hlidka = await split("1k10 + 6 vs. 12");
  expect(hlidka.parts.map(valuesOf)).toEqual([
    [7, 8, 9, 10, 11, 12],
    [13, 14, 15, 16],
  ]);
  expect(hlidka.thresholds).toEqual([{ from: 13, label: "Must exceed 12" }]);
  const drdplus = await split("2k6+ + 3 ~ 12");
  expect([valuesOf(drdplus.parts[0]).at(-1), valuesOf(drdplus.parts[1])[0]]).toEqual([11, 12]);
  expect(drdplus.thresholds).toEqual([{ from: 12, label: "Must reach 12" }]);
});

test("a confirmed critical counts on the far side of the threshold", async () => {
  const options = { rules: { hlidka: { criticals: true } } };
  expect((await split("1k10 vs. 15", options)).parts[1].distribution).toEqual([[10, near(0.05)]]);
  expect((await split("1k10 + 5 vs. 2", options)).parts[0].distribution).toEqual([[6, near(0.05)]]);
});

test.each([false, true])("an opposed roll is split by the lead, with criticals %s", async (criticals) => {
  const request = { question: "hlidka check", parameters: { attribute: 2, against: 0 } };
  const options = { rules: { hlidka: { criticals } } };
  const { parts } = await split(request, options);
  const [failure, success] = parts.map(({ distribution }) => new Map(distribution));
  // Level when the opponent rolls 2 more. With a 1 of one's own that fails anyway, and a 10 is never level.
  expect([failure.get(0), success.get(0)]).toEqual([near(0.08), undefined]);
  expect(massOf([parts[1]])).toEqual(near((await ask(request, options)).chances.success));
});

test("in every question, what is coloured adds up to the headline and begins at a threshold", async () => {
  const found = [];
  for (const { id, example } of QUESTIONS.filter((it) => !it.id.endsWith("duel"))) {
    const request = { question: id, parameters: example };
    const answer = await ask(request);
    const { parts, thresholds } = splitOf(request, answer, {}) ?? {};
    if (!parts) continue;
    found.push(id);
    const counted = parts.filter(({ counts }) => counts);
    expect([id, massOf(parts), massOf(counted)]).toEqual([
      id,
      near(1),
      near((answer.reaches ?? answer.chances)[answer.lead]),
    ]);
    const isDivide = ({ from }) => parts.every((it) => valuesOf(it).every((value) => value >= from === it.counts));
    expect(thresholds.some(isDivide), id).toBe(true);
  }
  expect(found).toHaveLength(20);
});

test("a script has no threshold to draw", async () => {
  expect(await split("1k4 > 3")).toBeUndefined();
});
