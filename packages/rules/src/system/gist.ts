// Works rule functions and settings into an expression, so that `hlidka.fallDamage(3)` reads as `6k6`.
import {
  applyOperator,
  build,
  type Call,
  type Expression,
  isRandom,
  mapChildren,
  type Output,
  type Program,
  printExpression,
  type Range,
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
    for (const { operator, operand, at } of node.links) {
      if (operand.kind !== "number") return node;
      value = applyOperator(operator, value, operand.value, at);
    }
    return build.value(value);
  }
  if (node.kind === "unary" && node.operator === "-" && node.operand.kind === "number")
    return build.value(0 - node.operand.value);
  if (node.kind === "choice" && node.condition.kind === "number") return node.condition.value ? node.yes : node.no;
  const isSummed = node.kind === "dice" || (node.kind === "repeat" && node.mode === "repeat");
  return isSummed && node.count.kind === "number" && node.count.value === 0 ? build.value(0) : node;
}

/** The gist of a program's one output. The parameters in `open` stay as names. */
export function gistOf(program: Program, open: readonly string[]): Gist {
  const parameters: Values = new Map(
    program.parameters.flatMap(({ name, value }) => (open.includes(name) ? [] : [[name, build.value(value)]])),
  );

  function inlined(call: Call): Expression {
    const routine = program.functions.find(({ name }) => name === call.name);
    // An argument is rolled once, which writing it in at each use would not show.
    if (!routine || routine.body.length > 0 || call.arguments.some(isRandom)) return call;
    return simplified(routine.result, new Map(routine.parameters.map((name, index) => [name, call.arguments[index]])));
  }

  function simplified(node: Expression, variables: Values): Expression {
    if (node.kind === "variable") return variables.get(node.name) ?? node;
    if (node.kind === "parameter") return parameters.get(node.name) ?? node;
    const done = mapChildren(node, (child) => simplified(child, variables));
    return done.kind === "call" ? inlined(done) : folded(done);
  }

  const expression = simplified((program.statements[0] as Output).value, parameters);
  const { dice = build.value(0), bonus } = split(expression);
  const [range] = rangesOf(withParametersAssigned(program)).outputs;
  return { expression, notation: printExpression(expression), dice: printExpression(dice), bonus, range };
}
