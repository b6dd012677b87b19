import type { Text } from "@kostka/base";
import type { Step } from "@kostka/dice";
import type { Unit } from "../drdplus/scale.ts";
import type { Game } from "../registry/games.ts";
import type { Ruleset } from "../registry/ruleset.ts";
import type { Modifier } from "./modifiers.ts";
import { type ArgumentsOf, type Given, type Parameters, readArguments } from "./parameter.ts";

/** A rule applied to one case: the script to run, and what a reader needs beside its numbers. */
export interface Plan {
  readonly script: string;
  /** The gist of the script, such as `1k10 + 8 > 13`. */
  readonly short: string;
  /** Words for the script's outputs. */
  readonly labels: Readonly<Record<string, Text>>;
  readonly modifiers?: readonly Modifier[];
  readonly assumptions?: readonly Text[];
  readonly warnings?: readonly Text[];
  readonly notes?: readonly Text[];
  /** Set when the first numeric output is a DrD+ bonus to this unit. */
  readonly unit?: Unit;
  /** What that bonus measures, and the unit that people know it by if that is another. */
  readonly measure?: { readonly label: Text; readonly unit?: Unit };
  /** The outputs that are bands of one total, lowest first, each with words for reaching at least it. */
  readonly tiers?: readonly { readonly key: string; readonly atLeast: Text }[];
  /** The chance that answers the question, if that is not the first. Of tiers, the one to reach. */
  readonly lead?: string;
  /** Tells one roll in words. */
  readonly narrate?: (steps: readonly Step[]) => Text[];
  /** The variables are the user's own, and so worth showing. */
  readonly isUsersScript?: boolean;
  /** Numeric outputs that are -1 in trials to which they do not apply. */
  readonly conditional?: readonly string[];
}

/** A parameter worth charting, with the values to chart. */
export interface Axis {
  readonly parameter: string;
  readonly values: readonly number[];
  /** Seconds in one step, for an axis of rounds. */
  readonly seconds?: number;
}

export interface Exploration {
  readonly along: Axis;
  /** A second parameter, for a heat map of the first chance. */
  readonly across?: Axis;
}

interface Entry<P extends Parameters> {
  /** The command that asks it, such as `hlidka fall`. */
  readonly id: `${Game} ${string}`;
  readonly title: Text;
  readonly summary: Text;
  readonly parameters: P;
  /** Shown in the help, and what the dashboard opens on. */
  readonly example: Given;
  /** In a form, filling in the one parameter empties the other. */
  readonly clears?: Readonly<Record<string, string>>;
}

export interface Question extends Entry<Parameters> {
  plan(given: unknown, rules: Ruleset): Plan;
  explore(given: unknown, rules: Ruleset): Exploration | undefined;
}

export function question<P extends Parameters>(
  definition: Entry<P> & {
    plan(values: ArgumentsOf<P>, rules: Ruleset): Plan;
    explore?(values: ArgumentsOf<P>, rules: Ruleset): Exploration | undefined;
  },
): Question {
  return {
    ...definition,
    plan: (given, rules) => definition.plan(readArguments(definition.parameters, given), rules),
    explore: (given, rules) => definition.explore?.(readArguments(definition.parameters, given), rules),
  };
}

export function axis(parameter: string, from: number, to: number): Axis {
  return { parameter, values: Array.from({ length: to - from + 1 }, (_, step) => from + step) };
}

/** A chart along one parameter and a heat map across another, around the case at hand. */
export function around(along: string, centre: number, across?: string, acrossCentre = 0): Exploration {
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
export interface Calculator extends Entry<Parameters> {
  calculate(given: unknown, rules: Ruleset): Calculation;
}

export function calculator<P extends Parameters>(
  definition: Entry<P> & { calculate(values: ArgumentsOf<P>, rules: Ruleset): Calculation },
): Calculator {
  return {
    ...definition,
    calculate: (given, rules) => definition.calculate(readArguments(definition.parameters, given), rules),
  };
}
