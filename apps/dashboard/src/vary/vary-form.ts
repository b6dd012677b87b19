// What is varied, as the address holds it.
import { looseKey } from "@kostka/base";
import type { Offered } from "@kostka/workbench/sweep";
import type { Params } from "../state/route.ts";

const KEYS = ["vary1", "values1", "vary2", "values2", "varyOn", "varyBound", "varyLimit"] as const;

export type VaryParams = Readonly<Partial<Record<(typeof KEYS)[number], string>>>;

/** Only the keys of this form, each present so that it can be cleared. */
export function varyParamsOf(params: Params): VaryParams {
  return Object.fromEntries(KEYS.map((key) => [key, params[key]]));
}

export interface Chosen {
  readonly place: 1 | 2;
  readonly name: string;
  readonly values: string;
  /** Missing for a name that a link gave, or that has since been renamed. */
  readonly variable?: Offered;
}

function offeredAs(typed: string, offered: readonly Offered[]): Offered | undefined {
  const isSame = (name: string): boolean => looseKey(name) === looseKey(typed);
  return offered.find(({ name }) => name === typed) ?? offered.find((it) => [it.name, ...it.aliases].some(isSame));
}

/** An empty name stands for the first that is free. Values that were never typed follow the variable's own. */
export function chosenIn(params: VaryParams, offered: readonly Offered[]): Chosen[] {
  const chosen: Chosen[] = [];
  for (const place of [1, 2] as const) {
    const typed = params[`vary${place}`];
    const variable = typed ? offeredAs(typed, offered) : offered.find(({ name }) => name !== chosen.at(0)?.name);
    const name = variable?.name ?? (typed || undefined);
    if (typed !== undefined && name !== undefined)
      chosen.push({ place, name, variable, values: params[`values${place}`] ?? variable?.values ?? "" });
  }
  return chosen;
}
