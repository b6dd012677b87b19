import { attempt, foldName, isRecord, refuse, text, unwrap, wrongValue } from "@kostka/base";
import { link, type Program, parseScript, print } from "@kostka/dice";
import type { BookForm } from "../book/form.ts";
import { prepareBookForm } from "../book/prepare.ts";
import { recognise, recogniseRoll } from "../book/recognise.ts";
import { type NotationRequest, type Prepared, type Request, unused, valuesIn } from "../book/request.ts";
import { LABELS } from "../system/check.ts";
import type { NamedNumber } from "../system/parameter.ts";
import { extend } from "../system/plan.ts";
import type { QuestionRequest } from "../system/question.ts";
import { codeOf, type Scope } from "../system/scope.ts";
import { findEntry, QUESTIONS } from "./catalogue.ts";
import type { Game } from "./games.ts";
import { BOOKS, type Ruleset, rulebookOf, scopeOf } from "./ruleset.ts";
import { SYSTEMS } from "./systems.ts";

/** Reads a check as the books of any game print it, or of the one game given. Undefined for anything else. */
export function readCheck(notation: string, game?: Game, rules: Ruleset = BOOKS): BookForm | undefined {
  return recognise(
    notation,
    SYSTEMS.filter(({ id }) => id === (game ?? id)),
    scopeOf(rules),
  );
}

/** Makes a question, a printed check or a script ready for any of the three engines, or refuses it. */
export function prepare(request: Request, rules: Ruleset): Prepared {
  const prepared = prepareRequest(request, rules);
  const warnings = scopeOf(rules).scriptWarnings(prepared.program);
  return warnings.length > 0 ? { ...prepared, plan: extend(prepared.plan, { warnings }) } : prepared;
}

function prepareRequest(request: Request, rules: Ruleset): Prepared {
  if (isRecord(request) && "question" in request) {
    const { question, parameters = {} } = request as QuestionRequest;
    const entry = findEntry(QUESTIONS, question);
    const plan = entry.plan(parameters, rulebookOf(rules, entry.game));
    const program = plan.program();
    const assumptions = scopeOf(rules).assumedInReplaced(program);
    return { plan: extend(plan, { assumptions }), program, asQuestion: { question, parameters } };
  }
  if (!isRecord(request) || typeof request.notation !== "string") {
    throw wrongValue(
      request,
      text("{ notation } or { question, parameters }", "{ notation } nebo { question, parameters }"),
    );
  }
  const typed = request as unknown as NotationRequest;
  const preparePrinted = (form: BookForm): Prepared =>
    prepareBookForm(form, typed, rulebookOf(rules, form.game.id as Game));
  const form = readCheck(typed.notation, undefined, rules);
  if (form) return preparePrinted(form);
  // Whatever is a valid script means what it says. Only otherwise can it be a roll as a book prints it.
  const scope = scopeOf(rules);
  const script = attempt(() => prepareScript(typed, scope));
  const roll =
    script.problem && script.problem.code !== "needs-book-form" && recogniseRoll(typed.notation, SYSTEMS, scope);
  if (!roll) return unwrap(script);
  const printed = attempt(() => preparePrinted(roll));
  // A script's error points at the name that lacks a value.
  return unwrap(printed.problem && script.problem?.code === "unknown-name" ? script : printed);
}

/** A script that names its outputs as a check does is watched as one. Baselines hold no others. */
function redundantIn({ outputs }: Program): string[] {
  const chances = outputs.filter(({ yesNo }) => yesNo).map(({ name }) => name);
  const totals = outputs.flatMap(({ name, yesNo }) => (!yesNo && (name === "total" || name === "margin") ? name : []));
  const hasBothSides = chances.includes(null) || (chances.includes("success") && chances.includes("failure"));
  return [...(chances.length > 0 ? totals : []), ...(hasBothSides ? ["failure"] : [])];
}

function prepareScript(request: NotationRequest, scope: Scope): Prepared {
  const given = new Map<string, NamedNumber>();
  for (const [name, value] of valuesIn(request, "set")) {
    if (given.has(foldName(name)))
      throw refuse("repeated-name", `${name} is given twice.`, `Hodnota ${name} je zadaná dvakrát.`, "set");
    given.set(foldName(name), [name, value]);
  }
  const { script, warnings } = parseScript(request.notation, { isSet: (name) => given.has(foldName(name)) });
  const unread = new Map(given);
  const library = scope.library((name) => {
    unread.delete(foldName(name));
    return given.get(foldName(name))?.[1];
  });
  const program = scope.withoutRuleFiles(link(script, library));
  const stray = (["modifier", "advantage", "disadvantage"] as const).find((key) => Number(request[key] ?? 0) !== 0);
  if (stray) {
    throw refuse(
      "needs-book-form",
      'This applies only to a check with "vs." or "~". In a script, add it to the roll yourself.',
      "Tohle platí jen pro hod s „vs.“ nebo „~“. Ve skriptu to k hodu přičtěte sami.",
      stray,
    );
  }
  const idle = unused([...unread.values(), ...valuesIn(request, "opponent")].map(([name]) => name));
  const labels = { ...LABELS, result: text("Result", "Výsledek") };
  const named = program.outputs.some(({ name }) => name !== null);
  return {
    program,
    plan: {
      program: () => program,
      script: request.notation,
      short: print(program),
      labels: named ? { result: labels.result } : labels,
      warnings: [...warnings, ...idle],
      assumptions: scope.assumedIn([{ body: script.statements }, ...script.definitions].flatMap(codeOf)),
      redundant: redundantIn(program),
    },
  };
}
