// The suite format: named questions whose answers the gate watches.
import {
  byName,
  described,
  documentOf,
  fieldsOf,
  keys,
  LINE,
  lenient,
  list,
  type Output,
  orBlank,
  readWith,
  readWords,
  refined,
  refuse,
  type Text,
} from "@kostka/base";
import * as v from "valibot";
import { CHARACTER } from "../drdplus/character/read.ts";
import { findEntry, QUESTIONS } from "../registry/catalogue.ts";
import { HOUSE_RULES } from "../registry/ruleset.ts";
import { readNamedNumbers } from "../system/parameter.ts";
import { EXPECT } from "./intent.ts";

const MOST_CASES = 5000;

const ANY_CASE = keys({
  name: LINE,
  question: orBlank(
    lenient<string>((id) => findEntry(QUESTIONS, readWords(id)).id, v.picklist(QUESTIONS.map(({ id }) => id))),
  ),
  parameters: orBlank(byName(v.unknown())),
  notation: orBlank(lenient((value) => (typeof value === "string" ? value : readWords(value)), v.string())),
  set: v.optional(
    described(
      (value): Readonly<Record<string, number>> => Object.fromEntries(readNamedNumbers(value)),
      v.record(v.string(), v.pipe(v.number(), v.integer())),
    ),
  ),
  /** Gives a DrD+ check its numbers, where `set` does not. */
  character: orBlank(CHARACTER),
  /** For this case only, on top of the rules in force. So a value equal to the books' is kept. */
  rules: orBlank(HOUSE_RULES),
});

/** `title` is what reports call a built-in case. */
export type SuiteCase = Output<typeof ANY_CASE> & { readonly title?: Text };

const CASE = refined(ANY_CASE, (read, written): SuiteCase => {
  const isQuestion = read.question !== undefined;
  if (isQuestion === (read.notation !== undefined)) {
    throw refuse(
      "question-or-notation",
      "A case needs either a question or notation.",
      "U případu zadejte buď otázku (question), nebo zápis hodu (notation).",
    );
  }
  // A key of the other kind of case would be ignored, and the gate would watch something else than was meant.
  fieldsOf(written, ["name", "rules", ...(isQuestion ? ["question", "parameters"] : ["notation", "set", "character"])]);
  return isQuestion ? read : { ...read, set: read.set ?? {} };
});

const CASES = refined(list(CASE), (cases) => {
  if (cases.length === 0 || cases.length > MOST_CASES)
    throw refuse(
      "size-limit",
      `A suite needs from 1 to ${MOST_CASES} cases.`,
      `Sada musí mít 1 až ${MOST_CASES} případů.`,
    );
  const names = new Set<string>();
  cases.forEach(({ name }, index) => {
    if (names.has(name))
      throw refuse("repeated-name", `Two cases are called ${name}.`, `Dva případy se jmenují ${name}.`, index);
    names.add(name);
  });
  return cases;
});

/** The schema of a suite file. */
export const SUITE = refined(
  documentOf({ title: orBlank(LINE), cases: CASES, expect: EXPECT }),
  ({ title = "", ...rest }) => ({
    title,
    ...rest,
  }),
);

export type Suite = Readonly<Output<typeof SUITE>>;

/** Reads a suite as a file or a program gives it. A question's parameters are checked when it is asked. */
export function readSuite(value: unknown): Suite {
  return readWith(SUITE, value);
}
