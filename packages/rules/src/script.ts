// Rules are written in the notation itself, so what a user opens as a script is exactly what ran.
import { parseExpression, type Range, rangeOf } from "@kostka/dice";

/** `roll + bonus`, with a space round the sign so that it can never glue to a die. */
export function plus(roll: string, bonus: number): string {
  return bonus === 0 ? roll : `${roll} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
}

/** The sum of `count` rolls: `6k6` or `(n)k6` for a single die, and `repeat` for anything else. */
export function times(count: number | string, roll: string): string {
  if (!/^1k\d+!?$/.test(roll)) return `repeat(${count}, ${roll})`;
  return `${typeof count === "number" ? count : `(${count})`}${roll.slice(1)}`;
}

export function lines(...statements: (string | false | undefined)[]): string {
  return statements.filter(Boolean).join("\n");
}

/** Outputs a yes or no under one name, and its opposite under another. */
export function eitherOr(condition: string, yes = "success", no = "failure"): string {
  return lines(`output ${yes} = ${condition}`, `output ${no} = not (${condition})`);
}

/** Sets `order` to 1 if the first side starts and to -1 if the second does. */
export function whoStarts(first: string, second: string, ties: "reroll" | "first"): string {
  if (ties === "first") return `order = if ${first} >= ${second} then 1 else -1`;
  return `order = 0; while order == 0 { order = max(-1, min(1, ${first} - (${second}))) }`;
}

/** Charts and sheets ask about one roll hundreds of times running. */
let latest: { roll: string; range: Range } | undefined;

export function rangeOfRoll(roll: string): Range {
  if (latest?.roll !== roll) latest = { roll, range: rangeOf(parseExpression(roll).expression) };
  return latest.range;
}
