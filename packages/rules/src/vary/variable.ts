// Something in a request, an adventure or a ruleset that a sweep can change.
import {
  type Bounds,
  type Choices,
  distanceBetween,
  type Language,
  looseKey,
  nearest,
  quote,
  refuse,
  type Text,
  text,
  toFlag,
} from "@kostka/base";
import type { Ruleset } from "../registry/ruleset.ts";
import { findItem } from "../system/fighter-cells.ts";
import type { Value } from "./orders.ts";

/** A request or an adventure, with the rules that it is worked out under. */
export interface Situation<Subject> {
  readonly subject: Subject;
  readonly rules: Ruleset;
}

/** What is known of a variable's values. */
export interface Domain {
  /** As it stands. */
  readonly current?: unknown;
  readonly bounds?: Partial<Bounds>;
  /** What `all` stands for. */
  readonly choices?: Choices;
}

export interface Variable<Subject> extends Domain {
  /** What `--vary` may call it. Messages use the first. */
  readonly names: readonly string[];
  /** The scene or fighter that it belongs to. Its label means little without that. */
  readonly owner?: Text;
  /** What a list shows it under, if it has no owner and is no part of the question itself. */
  readonly group?: Text;
  readonly label: Text;
  /** Too rarely wanted to be offered in a list. */
  readonly isObscure?: boolean;
  /** What whoever varies it should know. */
  readonly warnings?: readonly Text[];
  /** Refuses a value that it cannot hold. */
  set(situation: Situation<Subject>, value: Value): Situation<Subject>;
}

/** Whether a page shows it under words that begin so: "výška" for `height`. */
function isLabelled<Subject>({ owner, label }: Variable<Subject>, key: string): boolean {
  const prefix = owner ? looseKey(`${owner.en}.`) : "";
  return key.length > prefix.length + 2 && [label.en, label.cs].some((it) => (prefix + looseKey(it)).startsWith(key));
}

/** Finds a variable however its name is spelt, or refuses with the nearest one. */
export function findVariable<Subject>(variables: readonly Variable<Subject>[], name: string): Variable<Subject> {
  const key = looseKey(name);
  const found =
    variables.find(({ names }) => names.includes(name)) ??
    variables.find(({ names }) => names.some((other) => looseKey(other) === key));
  if (found) return found;
  const all = variables.flatMap(({ names }) => names);
  const usual = variables.flatMap(({ names, isObscure }) => (isObscure ? [] : names));
  const closest = nearest(name, all) ?? "";
  // A key without its owner is far from every name by its letters.
  const guess =
    all.find((other) => looseKey(other).endsWith(`.${key}`)) ??
    variables.find((it) => !it.isObscure && isLabelled(it, key))?.names[0] ??
    (distanceBetween(name, closest) <= name.length / 2 ? closest : nearest(name, usual));
  const advice = guess
    ? text(`Did you mean "${guess}"?`, `Nemá to být „${guess}“?`)
    : text("Write it into the roll, in place of a number.", "Napište to jméno do hodu místo čísla.");
  const { en, cs } = quote(name);
  throw refuse(
    "unknown-variable",
    `There is nothing called ${en} to vary. ${advice.en}`,
    `${cs} měnit nelze: nic se tu tak nejmenuje. ${advice.cs}`,
  );
}

/** The id of the choice that a value stands for, if it is one. */
export function choiceOf({ choices }: Domain, value: unknown): string | undefined {
  if (!choices || value === undefined) return undefined;
  const isFlag = "true" in choices && typeof value !== "number";
  return findItem(String(isFlag ? toFlag(value) : value), choices);
}

/** Values worth trying, as `--vary` takes them: every choice, or some numbers round the present one. */
export function suggestedValues({ current, bounds = {}, choices }: Domain, language: Language): string {
  if (choices) return text("all", "vše")[language];
  if (typeof current === "string") return current.endsWith("%") ? "0%..100%:20%" : current;
  const { min = -Infinity, max = Infinity } = bounds;
  const centre = typeof current === "number" ? current : Math.max(0, min);
  const step = Math.max(1, Math.round(Math.abs(centre) / 10));
  const below = Math.min(4, Math.floor((centre - min) / step));
  // Rounded, since 5.6 less 4 is a hair under 1.6.
  const [from, to] = [centre - below * step, Math.min(max, centre + 4 * step)].map((it) => Number(it.toFixed(9)));
  return `${from}..${to}${step > 1 ? `:${step}` : ""}`;
}
