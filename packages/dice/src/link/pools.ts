// `pool` and `rolls` are looked up last, so that a script may have functions of its own with these names.
import { foldName } from "@kostka/base";
import { build } from "../build.ts";
import { keptRanks } from "../die.ts";
import { faults } from "../faults.ts";
import { LIMITS } from "../limits.ts";
import { syntaxError } from "../notation/syntax-error.ts";
import { type Call, type Dice, type Expression, isDice } from "../program.ts";
import { wrongArity } from "./errors.ts";

/** The dice that a term keeps, as a list. */
export function keptDiceOf({ keeps, ...dice }: Dice): Expression {
  const { at, count } = dice;
  if (count.kind === "number" && count.value > LIMITS.entries) throw faults.poolLimit(at);
  const list: Expression = { kind: "pool", at, parts: [dice] };
  if (!keeps) return list;
  if (count.kind !== "number") {
    throw syntaxError(
      "keep-in-pool",
      at,
      "When the number of dice is not fixed, pick from a pool by rank, as in pool((n)k6)[1..3].",
      "Když počet kostek není pevné číslo, vyberte je z poolu podle pořadí, třeba pool((n)k6)[1..3].",
    );
  }
  const { from, to } = keptRanks(count.value, keeps);
  return { kind: "slice", at, list, from: build.value(from + 1, at), to: build.value(to, at) };
}

function partOf(argument: Expression): Expression {
  if (argument.kind === "openRoll") return { kind: "rolls", at: argument.at, count: build.value(1), body: argument };
  return argument.kind === "dice" && argument.keeps ? keptDiceOf(argument) : argument;
}

const writtenCount = (node: Expression): number =>
  (isDice(node) || node.kind === "rolls") && node.count.kind === "number" ? node.count.value : 0;

export function poolCall({ name, at, arguments: given }: Call): Expression {
  const isRolls = foldName(name) === "rolls";
  if (isRolls ? given.length !== 2 : given.length === 0)
    throw wrongArity({ name, parameters: isRolls ? ["n", "roll"] : ["dice"] }, given.length, at);
  const node: Expression = isRolls
    ? { kind: "rolls", at, count: given[0], body: given[1] }
    : { kind: "pool", at, parts: given.map(partOf) };
  const written = (isRolls ? [node] : given).reduce((sum, part) => sum + writtenCount(part), 0);
  if (written > LIMITS.entries) throw faults.poolLimit(at);
  return node;
}
