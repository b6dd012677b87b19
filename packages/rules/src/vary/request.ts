// What can be varied in a request.
import { attempt, GAME_NUMBER, idsOf, isRecord, looseKey, readNumber, text } from "@kostka/base";
import type { NotationRequest, Request } from "../book/request.ts";
import { findEntry, QUESTIONS } from "../registry/catalogue.ts";
import { GAMES, type Game } from "../registry/games.ts";
import { prepare, readCheck } from "../registry/prepare.ts";
import type { Ruleset } from "../registry/ruleset.ts";
import { YES_OR_NO } from "../system/fighter-form.ts";
import type { Given, Parameter } from "../system/parameter.ts";
import type { QuestionRequest } from "../system/question.ts";
import { notationVariables } from "./notation.ts";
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
  const variableOf = (key: string, parameter: Parameter): Variable<Request> => ({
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
  });
  return Object.entries(entry.parameters).flatMap(([key, parameter]) => {
    const whole = variableOf(key, parameter);
    const listIn = (given: Given = {}): unknown => parameter.read(given[Object.keys(given).find(isFor(key)) ?? key]);
    return parameter.kind === "numbers" ? [whole, ...itemVariables(whole, listIn, parameters)] : [whole];
  });
}

/** One for each number that a list has now: `bonus.2` is the second. */
function itemVariables(
  list: Variable<Request>,
  listIn: (given?: Given) => unknown,
  parameters: Given,
): Variable<Request>[] {
  const read = attempt(() => listIn(parameters) as number[]);
  return (read.problem ? [] : read.value).map((current, index, { length }) => ({
    names: [`${list.names[0]}.${index + 1}`],
    label: length === 1 ? list.label : text(`${list.label.en}: no. ${index + 1}`, `${list.label.cs}: č. ${index + 1}`),
    current,
    bounds: list.bounds,
    set(situation, value) {
      const items = listIn((situation.subject as QuestionRequest).parameters) as unknown[];
      return list.set(situation, items.with(index, readNumber(value, GAME_NUMBER)).join(", "));
    },
  }));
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
