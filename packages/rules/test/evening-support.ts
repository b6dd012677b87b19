import { scriptedFaces, trace } from "@kostka/dice";
import { expect } from "vitest";
import { eveningOf, readAdventure, rulebookOf, rulesetOf, tellEvening } from "../src/index.ts";

/** The bonus ranks members as their chance does. */
const byBonus = (check, who) => check.rollOf(who).bonus;

/** `start` is no key of an adventure: it says where the evening is taken up. */
export function eveningIn({ start = undefined, ...document }, houseRules?) {
  const { game, party, obstacles } = readAdventure({ game: "hlidka", ...document });
  return eveningOf(party, obstacles, rulebookOf(rulesetOf(houseRules), game), byBonus, { start });
}

/** One evening with these faces, all of which must be thrown. */
export function played(document, faces, houseRules?) {
  const evening = eveningIn(document, houseRules);
  const { outputs, steps, faces: thrown } = trace(evening.program, scriptedFaces(faces.flat(2)));
  expect(thrown).toEqual(faces.flat(2));
  const stored = (list) => steps.filter(({ kind, name }) => kind === "store" && name === list);
  const { scenes, closing } = tellEvening(evening, steps);
  return {
    /** The outputs that came up. */
    results: evening.program.outputs.flatMap(({ name }, index) => (outputs[index] === 1 ? name : [])),
    /** Each scene that was played, with whether it passed. */
    scenes: Object.fromEntries(
      stored("outcome").map(({ index, value }) => [evening.scenes[index - 1].scene.name, value === 1]),
    ),
    /** The harm that each fighter has at the end, if any. */
    lost: Object.fromEntries(stored("lost").map(({ index, value }) => [evening.fighters[index - 1].name, value])),
    story: [...scenes.flatMap(({ lines }) => lines), ...closing].map(({ en }) => en).join("\n"),
  };
}

/** With these numbers, a blow does the attack's face less the defence's, or the whole face with no defence left. */
export const fighter = (name, more = {}) => ({
  name,
  hitPoints: 10,
  ...{ ÚČ: 0, OČ: 0, ZO: 0, Zranění: 0, OBR: 0, ODO: 0 },
  ...more,
});
