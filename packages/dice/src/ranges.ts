import { type Expression, keptDice, type Loop, type Operator, type Program, type Statement } from "./program.ts";
import { namesWritten } from "./walk.ts";

/** Bounds that surely hold. They are infinite where a roll is open-ended, and may be wider than the truth. */
export type Range = readonly [low: number, high: number];
type Variables = Map<string, Range>;

const ANY: Range = [-Infinity, Infinity];
/** Nested loops can need exponentially many passes. After this many, what a loop changes counts as unbounded. */
const MOST_PASSES = 200;

const union = (a: Range, b: Range): Range => [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
const canBeYes = ([low, high]: Range): boolean => low !== 0 || high !== 0;
const canBeNo = ([low, high]: Range): boolean => low <= 0 && high >= 0;
const truth = (yes: boolean, no: boolean): Range => [no ? 0 : 1, yes ? 1 : 0];

function multiply(a: Range, b: Range): Range {
  const corners = a.flatMap((x) => b.map((y) => (x === 0 || y === 0 ? 0 : x * y)));
  return [Math.min(...corners), Math.max(...corners)];
}

function combine(operator: Operator, a: Range, b: Range): Range {
  const overlap = a[0] <= b[1] && b[0] <= a[1];
  const differ = a[0] !== b[1] || a[1] !== b[0];
  switch (operator) {
    case "+":
      return [a[0] + b[0], a[1] + b[1]];
    case "-":
      return [a[0] - b[1], a[1] - b[0]];
    case "*":
      return multiply(a, b);
    case "min":
    case "max":
      return [Math[operator](a[0], b[0]), Math[operator](a[1], b[1])];
    case ">":
      return truth(a[1] > b[0], a[0] <= b[1]);
    case ">=":
      return truth(a[1] >= b[0], a[0] < b[1]);
    case "<":
      return combine(">", b, a);
    case "<=":
      return combine(">=", b, a);
    case "==":
      return truth(overlap, differ);
    case "!=":
      return truth(differ, overlap);
    default: {
      const [low, high] = multiply(a, canBeNo(b) ? [-1, 1] : [1 / b[1], 1 / b[0]]);
      return [Math.floor(low), Math.ceil(high)];
    }
  }
}

export function rangeOf(node: Expression, variables: Variables = new Map()): Range {
  const of = (child: Expression): Range => rangeOf(child, variables);
  switch (node.kind) {
    case "number":
      return [node.value, node.value];
    case "variable":
      return variables.get(node.name) ?? ANY;
    case "openRoll":
      return ANY;
    case "dice": {
      const [fewest, most] = of(node.count).map((count) => keptDice(Math.max(0, count), node.keep).kept);
      const { sides, explodes, reroll } = node.die;
      const gone = reroll?.once === false ? reroll.face : undefined;
      return multiply([fewest, most], [gone === 1 ? 2 : 1, gone === sides ? sides - 1 : explodes ? Infinity : sides]);
    }
    case "chain":
      return node.links.reduce((range, link) => combine(link.operator, range, of(link.operand)), of(node.first));
    case "unary": {
      const range = of(node.operand);
      if (node.operator === "not") return truth(canBeNo(range), canBeYes(range));
      if (node.operator === "-") return [-range[1], -range[0]];
      return [Math.max(0, range[0], -range[1]), Math.max(-range[0], range[1])];
    }
    case "logic": {
      const ranges = node.operands.map(of);
      if (node.operator === "and") return truth(ranges.every(canBeYes), ranges.some(canBeNo));
      return truth(ranges.some(canBeYes), ranges.every(canBeNo));
    }
    case "choice": {
      const condition = of(node.condition);
      if (!canBeNo(condition)) return of(node.yes);
      return canBeYes(condition) ? union(of(node.yes), of(node.no)) : of(node.no);
    }
    case "table":
      return [Math.min(...node.entries), Math.max(...node.entries)];
    case "repeat":
      return node.mode === "repeat" ? multiply(of(node.count), of(node.body)) : of(node.body);
    default:
      return ANY;
  }
}

/** The variables where a condition is known to be true, or false. It learns from comparisons such as `hp > 0`. */
function assuming(condition: Expression, holds: boolean, variables: Variables): Variables {
  if (condition.kind === "logic" && condition.operator === (holds ? "and" : "or")) {
    return condition.operands.reduce((known, operand) => assuming(operand, holds, known), variables);
  }
  if (condition.kind !== "chain" || condition.first.kind !== "variable") return variables;
  const [{ operator, operand }] = condition.links;
  if (!/^[<>]=?$/.test(operator)) return variables;
  const [low, high] = rangeOf(condition.first, variables);
  const [least, most] = rangeOf(operand, variables);
  const margin = operator.endsWith("=") === holds ? 0 : 1;
  const range: Range =
    operator.startsWith(">") === holds ? [Math.max(low, least + margin), high] : [low, Math.min(high, most - margin)];
  return range[0] <= range[1] ? new Map(variables).set(condition.first.name, range) : variables;
}

export interface ProgramRanges {
  /** One for each output. They tell what is impossible even beyond the cut of an endless tail. */
  readonly outputs: Range[];
  /** Loops that, once entered, can never find their condition false. */
  readonly endless: Set<Loop>;
}

export function rangesOf(program: Program): ProgramRanges {
  const found: ProgramRanges = { outputs: [], endless: new Set() };
  let passes = 0;

  function afterBlock(statements: readonly Statement[], before: Variables): Variables {
    let variables = new Map(before);
    for (const statement of statements) {
      if (statement.kind === "assign") variables.set(statement.name, rangeOf(statement.value, variables));
      else if (statement.kind === "output") found.outputs.push(rangeOf(statement.value, variables));
      else if (statement.kind === "while") variables = afterLoop(statement, variables);
      else if (statement.kind === "branch") {
        const condition = rangeOf(statement.condition, variables);
        const yes = canBeYes(condition) ? [afterBlock(statement.yes, variables)] : [];
        const no = canBeNo(condition) ? [afterBlock(statement.no, variables)] : [];
        variables = [...yes, ...no].reduce(merge);
      }
    }
    return variables;
  }

  function afterLoop(loop: Loop, before: Variables): Variables {
    const variables = new Map(before);
    found.endless.delete(loop);
    for (let changed = true; changed; ) {
      if (++passes > MOST_PASSES) {
        for (const inner of [...found.endless]) if (inner.at > loop.at) found.endless.delete(inner);
        for (const name of namesWritten(loop.body)) variables.set(name, ANY);
        return variables;
      }
      const after = afterBlock(loop.body, assuming(loop.condition, true, variables));
      changed = false;
      for (const [name, [low, high]] of variables) {
        const [newLow, newHigh] = after.get(name) ?? ANY;
        if (newLow >= low && newHigh <= high) continue;
        variables.set(name, [newLow < low ? -Infinity : low, newHigh > high ? Infinity : high]);
        changed = true;
      }
      if (!changed && !canBeNo(rangeOf(loop.condition, after))) found.endless.add(loop);
    }
    return assuming(loop.condition, false, variables);
  }

  afterBlock(program.statements, new Map());
  return found;
}

function merge(left: Variables, right: Variables): Variables {
  return new Map([...left].map(([name, range]) => [name, union(range, right.get(name) ?? ANY)]));
}
