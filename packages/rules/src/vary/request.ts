// What can be varied in a question, a printed check or a script.
import {
  attempt,
  foldName,
  GAME_NUMBER,
  idsOf,
  isRecord,
  looseKey,
  readNumber,
  text,
  toNumber,
  verbatim,
} from "@kostka/base";
import type { BookForm } from "../book/form.ts";
import { namesNeeded } from "../book/prepare.ts";
import { ANY_VALUE, type NotationRequest, type Request, valuesIn } from "../book/request.ts";
import { findEntry, QUESTIONS } from "../registry/catalogue.ts";
import { GAMES, type Game } from "../registry/games.ts";
import { prepare, readCheck } from "../registry/prepare.ts";
import type { Ruleset } from "../registry/ruleset.ts";
import { YES_OR_NO } from "../system/fighter-form.ts";
import { ADVANTAGE, DISADVANTAGE, GM_MODIFIER } from "../system/modifiers.ts";
import type { Parameter } from "../system/parameter.ts";
import type { QuestionRequest } from "../system/question.ts";
import { DIFFICULTY, printedDifficulties, withShiftedNumbers } from "./difficulty.ts";
import { settingVariables } from "./settings.ts";
import type { Domain, Situation, Variable } from "./variable.ts";

function domainOf(parameter: Parameter, given: unknown, rules: object): Domain {
  const { kind, bounds, standard } = parameter;
  const choices = parameter.choicesIn?.(rules) ?? parameter.choices;
  const read = attempt(() => parameter.read(given));
  const current = (read.problem ? undefined : read.value) ?? standard?.(rules);
  return {
    current: Array.isArray(current) ? undefined : current,
    bounds,
    choices: kind === "flag" || kind === "count" ? YES_OR_NO : choices,
  };
}

type OpenCharacter = (path: string) => object;

function questionVariables(
  { question, parameters = {} }: QuestionRequest,
  rules: Ruleset,
  open?: OpenCharacter,
): Variable<Request>[] {
  const entry = findEntry(QUESTIONS, question);
  const isFor = (key: string) => (other: string) => looseKey(other) === looseKey(key);
  return Object.entries(entry.parameters).map(([key, parameter]) => ({
    names: [key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)],
    label: parameter.label,
    ...domainOf(parameter, parameters[Object.keys(parameters).find(isFor(key)) ?? key], rules[entry.game]),
    isObscure:
      ["character", "named", "numbers"].includes(parameter.kind) ||
      parameter.counts?.(parameters, rules[entry.game]) === false,
    set(situation, typed) {
      const value = parameter.kind === "character" && typeof typed === "string" && open ? open(typed) : typed;
      parameter.read(value);
      const given = Object.entries((situation.subject as QuestionRequest).parameters ?? {});
      const others = Object.fromEntries(given.filter(([other]) => !isFor(key)(other)));
      return { ...situation, subject: { question, parameters: { ...others, [key]: value } } };
    },
  }));
}

type Side = "set" | "opponent";

function withValue(request: NotationRequest, side: Side, name: string, value: number): NotationRequest {
  const others = valuesIn(request, side).filter(([other]) => foldName(other) !== foldName(name));
  return { ...request, [side]: Object.fromEntries([...others, [name, value]]) };
}

/** Changes a notation request, whatever another variable has made of it by then. */
function setter(change: (request: NotationRequest, value: unknown) => NotationRequest): Variable<Request>["set"] {
  return (situation, value) => ({ ...situation, subject: change(situation.subject as NotationRequest, value) });
}

function nameVariable(request: NotationRequest, side: Side, name: string): Variable<Request> {
  return {
    // A name that both sides have is found on the roller's first.
    names: side === "set" ? [name] : [`opponent.${name}`, name],
    label: side === "set" ? verbatim(name) : text(`Opponent: ${name}`, `Protivník: ${name}`),
    current: valuesIn(request, side).find(([other]) => foldName(other) === foldName(name))?.[1],
    set: setter((before, value) => withValue(before, side, name, readNumber(value, ANY_VALUE))),
  };
}

/** The names that a script needs a value for. Its reader stops at each in turn, and says where. */
function openNames(request: NotationRequest, rules: Ruleset): string[] {
  const { problem } = attempt(() => prepare(request, rules));
  const from = problem?.code === "unknown-name" ? problem.place.offset : undefined;
  const [name] = (from !== undefined && /^[\p{L}\p{M}\d_.]+/u.exec(request.notation.slice(from))) || [];
  const isGiven = valuesIn(request, "set").some(([other]) => other === name);
  if (name === undefined || isGiven || name.includes(".")) return [];
  return [name, ...openNames(withValue(request, "set", name, 1), rules)];
}

function circumstanceVariables(request: NotationRequest, form: BookForm): Variable<Request>[] {
  const edges = form.game.advantage ? { advantage: ADVANTAGE, disadvantage: DISADVANTAGE } : {};
  const [first] = printedDifficulties(form);
  const difficulty: Variable<Request> = {
    ...DIFFICULTY,
    current: first?.value,
    bounds: { min: 0 },
    set: setter((before, value) => {
      const shift = readNumber(value, GAME_NUMBER) - first.value;
      return { ...before, notation: withShiftedNumbers(before.notation, form, shift) };
    }),
  };
  return [
    ...(first ? [difficulty] : []),
    {
      names: ["modifier"],
      label: GM_MODIFIER.label,
      current: toNumber(request.modifier) ?? 0,
      set: setter((before, value) => ({ ...before, modifier: GM_MODIFIER.read(value) })),
    },
    ...Object.entries(edges).map(([key, label]) => ({
      names: [key],
      label,
      choices: YES_OR_NO,
      set: setter((before, value) => ({ ...before, [key]: value })),
    })),
  ];
}

function notationVariables(request: NotationRequest, form: BookForm | undefined, rules: Ruleset): Variable<Request>[] {
  const [set, opponent] = (["set", "opponent"] as const).map((side) => valuesIn(request, side).map(([name]) => name));
  const given = new Set([...set, ...opponent].map(looseKey));
  const needed = form && namesNeeded(form, (key) => given.has(key));
  const isSet = (name: string): boolean => set.some((other) => looseKey(other) === looseKey(name));
  const distinct = (names: string[]): string[] => [...new Map(names.map((it) => [looseKey(it), it])).values()];
  // A bare name after "vs." is a fixed difficulty, unless the opponent has it.
  const fixed = needed?.eitherSide.filter((name) => isSet(name) || !given.has(looseKey(name))) ?? [];
  const own = needed ? [...needed.set, ...fixed] : openNames(request, rules);
  const theirs = needed?.opponent.filter((name) => !fixed.includes(name)) ?? [];
  return [
    ...distinct([...own, ...set]).map((name) => nameVariable(request, "set", name)),
    ...distinct([...theirs, ...opponent]).map((name) => nameVariable(request, "opponent", name)),
    ...(form ? circumstanceVariables(request, form) : []),
  ];
}

/** Everything that can be varied in a request, and the game that it is for, if it tells. */
export function requestVariables(
  { subject, rules }: Situation<Request>,
  open?: OpenCharacter,
): { game?: Game; variables: Variable<Request>[] } {
  const settings = (isUsed: (game: Game) => boolean): Variable<Request>[] =>
    idsOf(GAMES).flatMap((id) => settingVariables<Request>(rules, id, !isUsed(id)));
  if (isRecord(subject) && "question" in subject) {
    const asked = subject as QuestionRequest;
    const { game } = findEntry(QUESTIONS, asked.question);
    return { game, variables: [...questionVariables(asked, rules, open), ...settings((id) => id === game)] };
  }
  const typed = subject as NotationRequest;
  // Refuses what is no request at all.
  if (typeof typed?.notation !== "string") prepare(typed, rules);
  const form = readCheck(typed.notation, undefined, rules);
  const game = form?.game.id as Game | undefined;
  const isUsed = (id: Game): boolean => id === game || typed.notation.includes(`${id}.`);
  return { game, variables: [...notationVariables(typed, form, rules), ...settings(isUsed)] };
}
