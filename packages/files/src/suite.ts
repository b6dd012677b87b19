import { documentFields, fieldsOf, listOf, readWords, recordOf, refuse, unlessBlank } from "@kostka/base";
import {
  findEntry,
  type HouseRules,
  QUESTIONS,
  readCharacter,
  readNamedNumbers,
  rulesetOf,
  type Suite,
  type SuiteCase,
} from "@kostka/rules";

const MOST_CASES = 5000;

/** Kept as written: a value equal to the books' must still override the rules in force. */
function readCaseRules(value: unknown): HouseRules {
  rulesetOf(value);
  return recordOf(value);
}

function readCase(value: unknown): SuiteCase {
  const field = fieldsOf(value, ["name", "question", "parameters", "notation", "set", "character", "rules"]);
  const name = field("name", readWords);
  const notation = field(
    "notation",
    unlessBlank((it) => (typeof it === "string" ? it : readWords(it))),
  );
  const question = field(
    "question",
    unlessBlank((id) => findEntry(QUESTIONS, readWords(id)).id),
  );
  const rules = field("rules", unlessBlank(readCaseRules));
  // A key of the other kind of case would be ignored, and the gate would watch something else than was meant.
  const only = (...keys: string[]): unknown => fieldsOf(value, ["name", "rules", ...keys]);
  if (question !== undefined && notation === undefined) {
    only("question", "parameters");
    return { name, question, parameters: field("parameters", unlessBlank(recordOf)), rules };
  }
  if (question === undefined && notation !== undefined) {
    only("notation", "set", "character");
    const set = Object.fromEntries(field("set", readNamedNumbers));
    return { name, notation, set, character: field("character", unlessBlank(readCharacter)), rules };
  }
  throw refuse(
    "question-or-notation",
    "A case needs either a question or notation.",
    "Případ potřebuje buď question, nebo notation.",
  );
}

export function readSuite(value: unknown): Suite {
  const field = documentFields(value, ["title", "cases"]);
  const cases = field("cases", listOf(readCase));
  if (cases.length === 0 || cases.length > MOST_CASES) {
    throw refuse(
      "size-limit",
      `A suite needs from 1 to ${MOST_CASES} cases.`,
      `Sada musí mít 1 až ${MOST_CASES} případů.`,
      "cases",
    );
  }
  const names = new Set<string>();
  cases.forEach(({ name }, index) => {
    if (names.has(name))
      throw refuse("repeated-name", `Two cases are called ${name}.`, `Dva případy se jmenují ${name}.`, "cases", index);
    names.add(name);
  });
  return { title: field("title", unlessBlank(readWords)) ?? "", cases };
}
