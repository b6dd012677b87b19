// From what a user asks to vary to the situations that a sweep works out.
import {
  attempt,
  formatNumber,
  inEach,
  isRecord,
  KostkaError,
  looseKey,
  refuse,
  type Text,
  toNumber,
  verbatim,
  within,
} from "@kostka/base";
import {
  checkRunCount,
  choiceOf,
  type Domain,
  findVariable,
  readOrders,
  type Situation,
  type Value,
  type Variable,
} from "@kostka/rules";
import type { SweepAxis } from "./sweep.ts";

export interface Varying<Subject> extends SweepAxis {
  readonly variable: Variable<Subject>;
  /** Nobody typed its values, so one that the rules refuse is no error. */
  readonly isEveryChoice: boolean;
}

function inWords(variable: Domain, value: Value): Text {
  if (typeof value === "number") return inEach((language) => formatNumber(value, language, 9));
  if (isRecord(value)) return verbatim(String(value.name));
  const choice = choiceOf(variable, value);
  return (choice && variable.choices?.[choice]) || verbatim(String(value).replace(/%$/, "\u00a0%"));
}

function everyChoice({ choices }: Domain, name: string): Value[] {
  if (choices) return "true" in choices ? [false, true] : Object.keys(choices);
  throw refuse(
    "no-choices",
    `${name} has no list of choices for "all" to stand for. Give its values, such as 2..12 or 2,4,8.`,
    `${name} nemá seznam možností, který by „all“ zastupovalo. Zadejte hodnoty, třeba 2..12 nebo 2,4,8.`,
  );
}

function axisOf<Subject>(variable: Variable<Subject>, name: string, given: readonly Value[] | "all"): Varying<Subject> {
  const values = given === "all" ? everyChoice(variable, name) : given;
  const numbers = values.flatMap(
    (value) => toNumber(typeof value === "string" ? value.replace(/%$/, "") : value) ?? [],
  );
  const identityOf = (value: unknown): string =>
    choiceOf(variable, value) ??
    (isRecord(value) ? JSON.stringify(value) : String(toNumber(value) ?? looseKey(String(value))));
  const { owner, label, current } = variable;
  return {
    ...{ name, variable, values, isEveryChoice: given === "all" },
    label: inEach((language) => (owner ? `${owner[language]} – ` : "") + label[language]),
    words: values.map((value) => inWords(variable, value)),
    numbers: numbers.length === values.length ? numbers : undefined,
    current: values.map(identityOf).indexOf(identityOf(current)),
  };
}

/** Reads what to vary, and finds each name among the variables. It refuses too many runs before any is made. */
export function axesOf<Subject>(vary: unknown, variables: readonly Variable<Subject>[]): Varying<Subject>[] {
  return within({ path: ["vary"] }, () => {
    const axes = readOrders(vary).map(({ name, values }) => axisOf(findVariable(variables, name), name, values));
    if (axes[0].variable === axes[1]?.variable)
      throw refuse("repeated-name", `${axes[1].name} is given twice.`, `${axes[1].name} je zadáno dvakrát.`);
    checkRunCount(axes.reduce((runs, { values }) => runs * values.length, 1));
    return axes;
  });
}

/** Every combination of the axes' values, by their indexes. The last axis moves fastest. */
export function placesOf([first, ...rest]: readonly Pick<SweepAxis, "values">[]): number[][] {
  if (!first) return [[]];
  const others = placesOf(rest);
  return first.values.flatMap((_, index) => others.map((place) => [index, ...place]));
}

/** The situation with each variable at its value. */
export function situationAt<Subject>(
  base: Situation<Subject>,
  axes: readonly Pick<Varying<Subject>, "name" | "variable" | "values">[],
  at: readonly number[],
): Situation<Subject> {
  return axes.reduce((situation, { name, variable, values }, axis) => {
    const changed = attempt(() => variable.set(situation, values[at[axis]]));
    if (!changed.problem) return changed.value;
    // Unless it is in a file, its own place is a key of something that nobody wrote.
    const { code, text: words, place } = changed.problem;
    throw new KostkaError(code, words, place.file === undefined ? { path: ["vary", name] } : place);
  }, base);
}

/** "Difficulty = 6", or "Difficulty = 6, Baldur – Weapon = sabre". */
export function placeInWords(axes: readonly SweepAxis[], at: readonly number[]): Text {
  return inEach((language) =>
    axes.map(({ label, words }, axis) => `${label[language]} = ${words[at[axis]][language]}`).join(", "),
  );
}

/** The axes without the choices that no run is left of, and each run's place on them. */
export function withoutUnused(
  axes: readonly SweepAxis[],
  runs: readonly { readonly at: readonly number[] }[],
): { axes: SweepAxis[]; placeOf(at: readonly number[]): number[] } {
  const kept = axes.map((_, axis) => [...new Set(runs.map(({ at }) => at[axis]))].sort((a, b) => a - b));
  const indexes = kept.map((old) => new Map(old.map((index, place) => [index, place])));
  return {
    axes: axes.map(({ name, label, values, words, numbers, current }, axis) => {
      const pick = <T>(all: readonly T[]): T[] => kept[axis].map((index) => all[index]);
      return {
        name,
        label,
        values: pick(values),
        words: pick(words),
        numbers: numbers && pick(numbers),
        current: kept[axis].indexOf(current),
      };
    }),
    placeOf: (at) => at.map((index, axis) => indexes[axis].get(index) ?? 0),
  };
}
