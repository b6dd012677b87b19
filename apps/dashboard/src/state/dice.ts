// The rolls of the Dice page, as the address holds them.
import type { Params } from "./route.ts";

export const MOST_ROLLS = 6;
const KEYS = Array.from({ length: MOST_ROLLS }, (_, index) => `roll${index + 1}`);

export const rollsIn = (params: Params): string[] => KEYS.flatMap((key) => params[key] ?? []);
export const paramsFor = (rolls: readonly string[]): Params =>
  Object.fromEntries(KEYS.map((key, index) => [key, rolls[index]]));

/** Puts a script first, ahead of what the user has typed. */
export function withRoll(params: Params, script: string): Params {
  return {
    ...params,
    ...paramsFor([script, ...rollsIn(params).filter((roll) => roll !== script)]),
    simulate: undefined,
  };
}
