// What can be varied in a printed check or a script.
import {
  attempt,
  foldName,
  GAME_NUMBER,
  looseKey,
  plainSigns,
  readNumber,
  remember,
  text,
  toNumber,
  verbatim,
} from "@kostka/base";
import { parseScript } from "@kostka/dice";
import { type BookForm, printedDifficulties } from "../book/form.ts";
import { DIFFICULTY_KEY } from "../book/naming.ts";
import { namesNeeded } from "../book/prepare.ts";
import { ANY_VALUE, type NotationRequest, type Request, valuesIn } from "../book/request.ts";
import { prepare } from "../registry/prepare.ts";
import type { Ruleset } from "../registry/ruleset.ts";
import { YES_OR_NO } from "../system/fighter-form.ts";
import { ADVANTAGE, DISADVANTAGE, GM_MODIFIER } from "../system/modifiers.ts";
import { DIFFICULTY, withShiftedNumbers } from "./difficulty.ts";
import type { Variable } from "./variable.ts";

type Side = "set" | "opponent";

/** The value takes the place of any that was given for the same thing, whatever that was called. */
function withValue(
  request: NotationRequest,
  side: Side,
  name: string,
  value: number,
  form?: BookForm,
): NotationRequest {
  const keyOf = (it: string): string => form?.game.attributes.find(it).key ?? foldName(it);
  const others = valuesIn(request, side).filter(([other]) => keyOf(other) !== keyOf(name));
  return { ...request, [side]: Object.fromEntries([...others, [name, value]]) };
}

/** Changes a notation request, whatever another variable has made of it by then. */
function setter(change: (request: NotationRequest, value: unknown) => NotationRequest): Variable<Request>["set"] {
  return (situation, value) => ({ ...situation, subject: change(situation.subject as NotationRequest, value) });
}

function nameVariable(request: NotationRequest, side: Side, name: string, form?: BookForm): Variable<Request> {
  const isDifficulty = form && side === "set" && looseKey(name) === DIFFICULTY_KEY;
  const own = [...(form?.game.attributes.synonymsOf(name) ?? [name]), ...(isDifficulty ? DIFFICULTY.names : [])];
  return {
    // A name that both sides have is found on the roller's first.
    names: side === "set" ? own : own.flatMap((it) => [`opponent.${it}`, it]),
    label: side === "set" ? verbatim(name) : text(`Opponent: ${name}`, `Protivník: ${name}`),
    current: valuesIn(request, side).find(([other]) => own.some((it) => foldName(it) === foldName(other)))?.[1],
    set: setter((before, value) => withValue(before, side, name, readNumber(value, ANY_VALUE), form)),
  };
}

/** One variable for each number that these names hold. An attribute's base may be varied in place of its modifier. */
function nameVariables(request: NotationRequest, side: Side, names: string[], form?: BookForm): Variable<Request>[] {
  const attributes = form?.game.attributes;
  const distinct = new Map<string, Variable<Request>>();
  for (const name of [...names, ...names.flatMap((it) => attributes?.baseOf(it) ?? [])]) {
    const { key = looseKey(name), holds = "" } = attributes?.find(name) ?? {};
    const variable = { ...nameVariable(request, side, name, form), isObscure: !names.includes(name) };
    remember(distinct, `${key} ${holds}`, () => variable);
  }
  return [...distinct.values()];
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

/** Each name that a script first sets to a plain number, outside any block, with where that number stands. */
function constantsOf(notation: string): Map<string, { name: string; from: number; to: number }> {
  const parsed = attempt(() => parseScript(notation).script.statements);
  const found = (parsed.problem ? [] : parsed.value).flatMap((statement) => {
    const [, head, number] = /^([^=]+=\s*)(-?\d+) *(?:$|[;#\n])/.exec(plainSigns(notation).slice(statement.at)) ?? [];
    if (statement.kind !== "assign" || number === undefined) return [];
    const from = statement.at + head.length;
    return [[foldName(statement.name), { name: statement.name, from, to: from + number.length }] as const];
  });
  return new Map(found.toReversed());
}

function constantVariables({ notation }: NotationRequest): Variable<Request>[] {
  return [...constantsOf(notation)].reverse().map(([key, { name, from, to }]) => ({
    names: [name],
    label: verbatim(name),
    current: toNumber(notation.slice(from, to)),
    set: setter((before, value) => {
      const place = constantsOf(before.notation).get(key) ?? { from, to };
      const [head, tail] = [before.notation.slice(0, place.from), before.notation.slice(place.to)];
      return { ...before, notation: head + readNumber(value, ANY_VALUE) + tail };
    }),
  }));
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
      label: form.game.printing.modifier,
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

export function notationVariables(
  request: NotationRequest,
  form: BookForm | undefined,
  rules: Ruleset,
): Variable<Request>[] {
  const [set, opponent] = (["set", "opponent"] as const).map((side) => valuesIn(request, side).map(([name]) => name));
  const given = new Set([...set, ...opponent].map(looseKey));
  const needed = form && namesNeeded(form, (key) => given.has(key));
  const isSet = (name: string): boolean => set.some((other) => looseKey(other) === looseKey(name));
  // A bare name after "vs." is a fixed difficulty, unless the opponent has it.
  const fixed = needed?.eitherSide.filter((name) => isSet(name) || !given.has(looseKey(name))) ?? [];
  const own = needed ? [...needed.set, ...fixed] : openNames(request, rules);
  const theirs = needed?.opponent.filter((name) => !fixed.includes(name)) ?? [];
  return [
    ...nameVariables(request, "set", [...own, ...set], form),
    ...nameVariables(request, "opponent", [...theirs, ...opponent], form),
    ...(form ? circumstanceVariables(request, form) : constantVariables(request)),
  ];
}
