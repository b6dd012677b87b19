import { inEach } from "@kostka/base";
import { findEntry, type Given, QUESTIONS, SHORT_GAME_NAMES, type SuiteCase } from "@kostka/rules";
import type { Source } from "./source-odds.ts";

/** The suite's name in a baseline. */
export const BUILT_IN = "kostka";

/** Listed, so that a new question in the catalogue does not add a case to users' gates. */
const EXAMPLES_OF = {
  hlidka: "check contest luck fall breath first-aid duel",
  drdplus:
    "success extended comparison quality lock climb chasm jump tracking hunt resist-magic interrogation singing knowledge riddle treatment fight attack wounds duel fate",
};

/** Examples that the catalogue has since replaced. Baselines hold the answers to these. */
const FIRST_EXAMPLES: Readonly<Record<string, Given>> = { "drdplus hunt": { knack: 3, time: 4, prerequisite: -62 } };

/** Named like the command that asks it. With no parameters it is the question's example. */
function caseOf(id: string, parameters?: Given): SuiteCase {
  const question = findEntry(QUESTIONS, id);
  const given = Object.entries(parameters ?? {});
  const title = inEach((language) => {
    const values = given.map(([key, value]) =>
      value === true ? question.parameters[key].label[language].toLowerCase() : value,
    );
    const game = SHORT_GAME_NAMES[question.game];
    if (given.length === 0) return `${game}, ${question.title[language]}`;
    const [first, second, ...rest] = values;
    return second === undefined
      ? `${game}, ${question.title[language]} (${first})`
      : [game, `+${first} vs. ${second}`, ...rest].join(", ");
  });
  const flags = given.map(([key, value]) => (value === true ? `--${key}` : `--${key} ${value}`));
  return {
    name: [id, ...flags].join(" "),
    title,
    question: id,
    parameters: parameters ?? FIRST_EXAMPLES[id] ?? question.example,
  };
}

/**
 * Checks across the live range of both games, and the questions' examples. Users' baselines hold these names, so a
 * case here must never change, come or go.
 */
export function builtInSuite(): Source {
  const checks = [4, 7, 10, 13, 16].flatMap((difficulty) => [
    caseOf("hlidka check", { attribute: 4, difficulty }),
    caseOf("hlidka check", { attribute: 4, difficulty, advantage: true }),
    caseOf("hlidka check", { attribute: 4, difficulty, disadvantage: true }),
    caseOf("drdplus success", { bonus: 2, difficulty }),
  ]);
  const falls = [3, 5, 7].map((height) => caseOf("hlidka fall", { height }));
  const examples = Object.entries(EXAMPLES_OF).flatMap(([game, names]) =>
    names.split(" ").map((name) => caseOf(`${game} ${name}`)),
  );
  return { name: BUILT_IN, content: { title: BUILT_IN, cases: [...checks, ...falls, ...examples] }, isForgiving: true };
}
