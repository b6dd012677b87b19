import type { Text } from "@kostka/base";
import { type ArgumentsOf, type Given, type Parameters, readArguments } from "./parameter.ts";
import type { Plan } from "./plan.ts";
import type { Rulebook } from "./rulebook.ts";

/** A parameter worth charting, with the values to chart. */
export interface Axis {
  readonly parameter: string;
  readonly values: readonly number[];
  /** Seconds in one step, for an axis of rounds. */
  readonly seconds?: number;
}

export interface Axes {
  readonly along: Axis;
  /** A second parameter, for a heat map of the first chance. */
  readonly across?: Axis;
}

/** Fields that a form shows together. The rare ones are folded away until they are asked for or filled in. */
export interface FieldGroup<Key = string> {
  readonly title: Text;
  readonly keys: readonly Key[];
  readonly rare?: readonly Key[];
}

/** What the help, a form and the catalogue show of a question or a calculator. */
export interface Entry<P extends Parameters = Parameters> {
  /** The command that asks it: the game and a name, such as `hlidka fall`. */
  readonly id: string;
  readonly title: Text;
  readonly summary: Text;
  readonly parameters: P;
  /** Parameters that are in no group follow the groups. */
  readonly groups?: readonly FieldGroup<NoInfer<keyof P & string>>[];
  /** Shown in the help, and what the dashboard opens on. */
  readonly example: Given;
  /** In a form, filling in the one parameter empties the other. */
  readonly clears?: Readonly<Record<string, string>>;
}

/** A rule with a roll in it. Both methods check what they are given. */
export interface Question<Rules = object> extends Entry {
  plan(given: unknown, book: Rulebook<Rules>): Plan;
  /** What to chart round the case at hand, if anything. */
  axes(given: unknown, rules: Rules): Axes | undefined;
}

export interface QuestionRequest {
  readonly question: string;
  readonly parameters?: Given;
}

export function question<P extends Parameters, Rules>(
  definition: Entry<P> & {
    plan(values: ArgumentsOf<P>, book: Rulebook<Rules>): Plan;
    axes?(values: ArgumentsOf<P>, rules: NoInfer<Rules>): Axes | undefined;
  },
): Question<Rules> {
  return {
    ...definition,
    plan: (given, book) => definition.plan(readArguments(definition.parameters, given), book),
    axes: (given, rules) => definition.axes?.(readArguments(definition.parameters, given), rules),
  };
}

export function axis(parameter: string, from: number, to: number): Axis {
  return { parameter, values: Array.from({ length: to - from + 1 }, (_, step) => from + step) };
}

/** A chart along one parameter and a heat map across another, around the case at hand. */
export function around(along: string, centre: number, across?: string, acrossCentre = 0): Axes {
  return {
    along: axis(along, centre - 8, centre + 8),
    ...(across && { across: axis(across, acrossCentre - 4, acrossCentre + 4) }),
  };
}

export interface Calculation {
  readonly values: Readonly<Record<string, number | string>>;
  readonly lines: readonly (readonly [label: Text, value: Text])[];
  readonly assumptions?: readonly Text[];
}

/** A rule with no roll in it. */
export interface Calculator<Rules = object> extends Entry {
  calculate(given: unknown, book: Rulebook<Rules>): Calculation;
}

export function calculator<P extends Parameters, Rules>(
  definition: Entry<P> & { calculate(values: ArgumentsOf<P>, book: Rulebook<Rules>): Calculation },
): Calculator<Rules> {
  return {
    ...definition,
    calculate: (given, book) => definition.calculate(readArguments(definition.parameters, given), book),
  };
}
