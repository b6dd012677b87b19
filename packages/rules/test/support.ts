import { attempt } from "@kostka/base";
import { chancesOf, exact, pairsOf, scriptedFaces, trace } from "@kostka/dice";
import { expect } from "vitest";
import { buildCharacter, CALCULATORS, findEntry, prepare, readCharacter, rulebookOf, rulesetOf } from "../src/index.ts";

export const asking = (question, parameters = {}) => ({ question, parameters });

export const planOf = (request, houseRules?) => prepare(request, rulesetOf(houseRules)).plan;

/** Each output by name: a chance for a yes or no, and pairs for a number. */
export function odds(request, houseRules?) {
  const outputs = exact(prepare(request, rulesetOf(houseRules)).program);
  return Object.fromEntries(
    outputs.map((it) => [it.name, it.yesNo ? chancesOf(it).yes.probability : pairsOf(it.distribution)]),
  );
}

/** Each output by name for these faces, all of which must be thrown. */
export function rolled(request, faces, houseRules?) {
  const { program } = prepare(request, rulesetOf(houseRules));
  const result = trace(program, scriptedFaces(faces));
  expect(result.faces).toEqual(faces);
  return Object.fromEntries(
    program.outputs.map(({ name, yesNo }, index) => [
      name,
      yesNo ? result.outputs[index] === 1 : result.outputs[index],
    ]),
  );
}

/** The name of the one yes-or-no output that came up. */
export function outcomeOf(results) {
  const names = Object.keys(results).filter((name) => results[name] === true);
  expect(names).toHaveLength(1);
  return names[0];
}

/** Faces that make 2k6+ give this total. */
export function facesFor(total) {
  if (total >= 12) return [6, 6, ...Array(total - 12).fill(4), 1];
  if (total <= 2) return [1, 1, ...Array(2 - total).fill(1), 6];
  return [Math.floor(total / 2), Math.ceil(total / 2)];
}

export function calculated(id, parameters, houseRules?) {
  const calculator = findEntry(CALCULATORS, id);
  return calculator.calculate(parameters, rulebookOf(rulesetOf(houseRules), calculator.game)).values;
}

export const built = (choices, houseRules?) => buildCharacter(readCharacter(choices), rulesetOf(houseRules).drdplus);

/** The problem that the work is refused with, if any. Any other exception fails the test. */
export const refusal = (work) => attempt(work).problem;

export const meanOf = (pairs) => pairs.reduce((sum, [value, chance]) => sum + value * chance, 0);

export const FIGHTER = {
  race: "human",
  sex: "male",
  profession: "fighter",
  fate: "exceptional",
  increases: { Sil: 2, Obr: 1, Zrč: 2, Vol: 2, Int: 1, Chr: 1 },
};
