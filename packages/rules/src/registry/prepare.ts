import { attempt, foldName, isRecord, refuse, text, unwrap, wrongValue } from "@kostka/base";
import { parse, print } from "@kostka/dice";
import { prepareBookForm } from "../book/prepare.ts";
import { recognise, recogniseRoll } from "../book/recognise.ts";
import { LABELS } from "../system/check.ts";
import type { NamedNumber } from "../system/parameter.ts";
import {
  type NotationRequest,
  type Prepared,
  type QuestionRequest,
  type Request,
  unused,
  valuesIn,
} from "../system/request.ts";
import { findEntry, QUESTIONS } from "./catalogue.ts";
import type { Ruleset } from "./ruleset.ts";

export function prepare(request: Request, rules: Ruleset): Prepared {
  if (isRecord(request) && "question" in request) {
    const { question, parameters = {} } = request as QuestionRequest;
    const plan = findEntry(QUESTIONS, question).plan(parameters, rules);
    return { plan, program: parse(plan.script).program, asQuestion: { question, parameters } };
  }
  if (!isRecord(request) || typeof request.notation !== "string") {
    throw wrongValue(
      request,
      text("{ notation } or { question, parameters }", "{ notation } nebo { question, parameters }"),
    );
  }
  const typed = request as unknown as NotationRequest;
  const form = recognise(typed.notation);
  if (form) return prepareBookForm(form, typed, rules);
  // Whatever is a valid script means what it says. Only otherwise can it be a roll as a book prints it.
  const script = attempt(() => prepareScript(typed));
  const roll = script.problem && script.problem.code !== "needs-book-form" && recogniseRoll(typed.notation);
  if (!roll) return unwrap(script);
  const printed = attempt(() => prepareBookForm(roll, typed, rules));
  // A script's error points at the name that lacks a value.
  return unwrap(printed.problem && script.problem?.code === "unknown-name" ? script : printed);
}

function prepareScript(request: NotationRequest): Prepared {
  const given = new Map<string, NamedNumber>();
  for (const [name, value] of valuesIn(request, "set")) {
    if (given.has(foldName(name)))
      throw refuse("repeated-name", `${name} is given twice.`, `${name} je zadáno dvakrát.`, "set");
    given.set(foldName(name), [name, value]);
  }
  const { program, warnings } = parse(request.notation, (name) => {
    const entry = given.get(foldName(name));
    given.delete(foldName(name));
    return entry?.[1];
  });
  const stray = (["modifier", "advantage", "disadvantage"] as const).find((key) => Number(request[key] ?? 0) !== 0);
  if (stray) {
    throw refuse(
      "needs-book-form",
      'This applies only to a check with "vs." or "~". In a script, add it to the roll yourself.',
      "Tohle platí jen pro hod s „vs.“ nebo „~“. Ve skriptu to k hodu přičtěte sami.",
      stray,
    );
  }
  const idle = unused([...given.values(), ...valuesIn(request, "opponent")].map(([name]) => name));
  const labels = { ...LABELS, result: text("Result", "Výsledek") };
  const named = program.outputs.some(({ name }) => name !== null);
  return {
    program,
    plan: {
      script: request.notation,
      short: print(program),
      labels: named ? { result: labels.result } : labels,
      warnings: [...warnings, ...idle],
      isUsersScript: true,
    },
  };
}
