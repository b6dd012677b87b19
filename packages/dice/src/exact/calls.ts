import type { Callee, Context } from "./context.ts";
import { bind, type Distribution, isFixed, mapValues } from "./distribution.ts";

/** A call as plain evaluation, unless the function has dice or a loop. */
export function fixedCall({ variables, value }: Callee, parts: (() => number)[]): (() => number) | undefined {
  // An argument may call the same function, so none is handed over before all are known.
  const given = parts.map(() => 0);
  return (
    value &&
    (() => {
      for (let index = 0; index < parts.length; index++) given[index] = parts[index]();
      for (let index = 0; index < parts.length; index++) variables[index] = given[index];
      return value();
    })
  );
}

/** Goes through every combination of the arguments. */
export function randomCall(callee: Callee, rolls: readonly Distribution[], { budget }: Context): Distribution {
  const { variables, value, distribution, cost } = callee;
  budget.spend(rolls.reduce((product, { values }) => product * values.length, cost + 8 * rolls.length));
  const given = rolls.map(({ values }) => values[0]);
  const open = [...rolls.keys()].filter((index) => !isFixed(rolls[index]));
  const from = (done: number): Distribution => {
    if (done === open.length) {
      variables.set(given);
      return distribution();
    }
    const index = open[done];
    const withArgument =
      <T>(next: () => T) =>
      (argument: number): T => {
        given[index] = argument;
        for (let slot = 0; slot < given.length; slot++) variables[slot] = given[slot];
        return next();
      };
    if (value && done === open.length - 1) return mapValues(rolls[index], withArgument(value), budget);
    return bind(
      rolls[index],
      withArgument(() => from(done + 1)),
      budget,
    );
  };
  return from(0);
}
