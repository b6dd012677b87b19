import type { Throw } from "./thrower.ts";

export type Value = number | readonly number[];

/**
 * `inside` names the function that the step happened in, and is missing at the top level.
 * The dice of a pool have no `value` together.
 */
export type Step = { readonly inside?: string } & (
  | { readonly kind: "dice"; readonly notation: string; readonly throws: readonly Throw[]; readonly value?: number }
  /** The name of a list's entry is like `hp[2]`. */
  | { readonly kind: "assign"; readonly name: string; readonly value: number }
  | { readonly kind: "assignList"; readonly name: string; readonly value: readonly number[] }
  /** Into a shared list. */
  | { readonly kind: "store"; readonly name: string; readonly index: number; readonly value: number }
  | { readonly kind: "tally"; readonly index: number; readonly amount: number }
  /** It comes after the steps of its arguments and of its body. */
  | { readonly kind: "call"; readonly name: string; readonly arguments: readonly Value[]; readonly value: Value }
);
