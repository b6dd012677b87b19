// The rolls of the Dice page, as the address holds them.
import type { Params } from "./route.ts";

const isRollKey = (key: string): boolean => /^roll\d+$/.test(key);

export function rollsIn(params: Params): string[] {
  const keys = Object.keys(params).filter(isRollKey);
  return keys.sort((a, b) => Number(a.slice(4)) - Number(b.slice(4))).flatMap((key) => params[key] ?? []);
}

export function withRolls(params: Params, rolls: readonly string[]): Params {
  const others = Object.entries(params).filter(([key]) => !isRollKey(key));
  return Object.fromEntries([...rolls.map((roll, index) => [`roll${index + 1}`, roll]), ...others]);
}

/** Puts a script first, ahead of what the user has typed. */
export function withRoll(params: Params, script: string): Params {
  return {
    ...withRolls(params, [script, ...rollsIn(params).filter((roll) => roll !== script)]),
    simulate: undefined,
    varyRoll: undefined,
  };
}
