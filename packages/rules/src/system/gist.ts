// Works rule functions and settings into an expression, so that `hlidka.fallDamage(3)` reads as `6k6`.
import { attempt } from "@kostka/base";
import {
  applyOperator,
  build,
  type Call,
  type Expression,
  isRandom,
  mapChildren,
  nodesOf,
  type Output,
  type Program,
  printExpression,
  type Range,
  rangeOf,
  rangesOf,
  withParametersAssigned,
} from "@kostka/dice";
import { isSum, joined, plus } from "./sums.ts";

export interface Gist {
  readonly expression: Expression;
  readonly notation: string;
  /** The same as a sum: all that is not a plain number, and the numbers together. */
  readonly dice: string;
  readonly bonus: number;
  readonly range: Range;
}

/** Functions that call each other twice over double in size with each one that is written in. */
const MOST_NODES = 2000;

const mayRoll = (node: Expression): boolean => isRandom(node) || nodesOf(node).some(({ kind }) => kind === "call");

type Values = ReadonlyMap<string, Expression>;

function split(node: Expression): { dice?: Expression; bonus: number } {
  let [dice, bonus]: [Expression | undefined, number] = [undefined, 0];
  const add = (term: Expression, sign: number): void => {
    if (term.kind === "number") bonus += sign * term.value;
    else if (!isSum(term)) dice = joined(dice, sign > 0 ? "+" : "-", term);
    else {
      add(term.first, sign);
      for (const { operator, operand } of term.links) add(operand, operator === "+" ? sign : -sign);
    }
  };
  add(node, 1);
  return { dice, bonus };
}

/** Does the arithmetic at the top of a node whose children are done. */
function folded(node: Expression): Expression {
  if (isSum(node)) {
    const { dice, bonus } = split(node);
    return dice ? plus(dice, bonus) : build.value(bonus);
  }
  if (node.kind === "chain" && node.first.kind === "number") {
    let { value } = node.first;
    const [{ operator: first, operand: other }, second] = node.links;
    if (first === "max" && !second && other.kind !== "number" && rangeOf(other)[0] >= value) return other;
    for (const { operator, operand, at } of node.links) {
      if (operand.kind !== "number") return node;
      // A fault is left to the engines, which know whether it is ever reached.
      const result = attempt(() => applyOperator(operator, value, operand.value, at));
      if (result.problem) return node;
      value = result.value;
    }
    return build.value(value);
  }
  if (node.kind === "unary" && node.operator === "-" && node.operand.kind === "number")
    return build.value(0 - node.operand.value);
  const isSummed = node.kind === "dice" || (node.kind === "repeat" && node.mode === "repeat");
  return isSummed && node.count.kind === "number" && node.count.value === 0 ? build.value(0) : node;
}

/** The gist of a program's one output. The parameters in `open` stay as names. */
export function gistOf(program: Program, open: readonly string[]): Gist {
  const parameters: Values = new Map(
    program.parameters.flatMap(({ name, value }) => (open.includes(name) ? [] : [[name, build.value(value)]])),
  );

  let room = MOST_NODES;

  function inlined(call: Call): Expression {
    const routine = program.functions.find(({ name }) => name === call.name);
    // An argument is rolled once, which writing it in at each use would not show.
    if (!routine || routine.body.length > 0 || call.arguments.some(mayRoll) || room <= 0) return call;
    return simplified(routine.result, new Map(routine.parameters.map((name, index) => [name, call.arguments[index]])));
  }

  function simplified(node: Expression, variables: Values): Expression {
    room--;
    if (node.kind === "variable") {
      const value = variables.get(node.name) ?? node;
      room -= nodesOf(value).length;
      return value;
    }
    if (node.kind === "choice") {
      const condition = simplified(node.condition, variables);
      if (condition.kind === "number") return simplified(condition.value ? node.yes : node.no, variables);
      return { ...node, condition, yes: simplified(node.yes, variables), no: simplified(node.no, variables) };
    }
    if (node.kind === "parameter") return parameters.get(node.name) ?? node;
    const done = mapChildren(node, (child) => simplified(child, variables));
    return done.kind === "call" ? inlined(done) : folded(done);
  }

  const written = (program.statements[0] as Output).value;
  const whole = simplified(written, parameters);
  const expression = room > 0 ? whole : simplified(written, parameters);
  const { dice = build.value(0), bonus } = split(expression);
  const [range] = rangesOf(withParametersAssigned(program)).outputs;
  return { expression, notation: printExpression(expression), dice: printExpression(dice), bonus, range };
}
