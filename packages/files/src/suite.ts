import {
  documentFields,
  fieldsOf,
  findEntry,
  listOf,
  QUESTIONS,
  readNamedNumbers,
  readWords,
  recordOf,
  refuse,
  type Suite,
  type SuiteCase,
  unlessBlank,
} from "@kostka/rules";

const MOST_CASES = 5000;

function readCase(value: unknown): SuiteCase {
  const field = fieldsOf(value, ["name", "question", "parameters", "notation", "set"]);
  const name = field("name", readWords);
  const notation = field(
    "notation",
    unlessBlank((it) => (typeof it === "string" ? it : readWords(it))),
  );
  const question = field(
    "question",
    unlessBlank((id) => findEntry(QUESTIONS, readWords(id)).id),
  );
  if (question !== undefined && notation === undefined)
    return { name, question, parameters: field("parameters", unlessBlank(recordOf)) };
  if (question === undefined && notation !== undefined)
    return { name, notation, set: Object.fromEntries(field("set", readNamedNumbers)) };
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
