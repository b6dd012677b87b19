import {
  type Bounds,
  boundsOfPool,
  canBeNo,
  canBeYes,
  either,
  lengthOf,
  type Range,
  rangeOfNumber,
  UNKNOWN,
  union,
  widened,
} from "./interval.ts";
import { LIMITS } from "./limits.ts";
import type { Expression, ForFaces, Loop, Program, Routine, Statement } from "./program.ts";
import { expressionsOf, flatten, namesSetBy, namesWritten, returnsEarly } from "./walk.ts";

type Variables = Map<string, Bounds>;
type AnyLoop = Extract<Statement, { body: unknown }>;

/** Nested loops can need exponentially many passes. After this many, what a loop changes counts as unbounded. */
const MOST_PASSES = 500;
/** The same for nested calls. After this many, a function is looked at once more, with unbounded arguments. */
const MOST_CALLS = 1000;
/** The same for choices in conditions. After this many arms, they learn nothing from their conditions. */
const MOST_CHOICES = 200;

export interface ProgramRanges {
  /** One for each output. They tell what is impossible even beyond the cut of an endless tail. */
  readonly outputs: Range[];
  /** The condition of each `given`, by the statement or output that has it. */
  readonly conditions: ReadonlyMap<Statement, Range>;
  /** The variables at the start of each loop's body. */
  readonly inBodies: ReadonlyMap<Loop, ReadonlyMap<string, Bounds>>;
  /** Loops that, once entered, can never find their condition false. Those in functions are among them. */
  readonly endless: Set<Loop>;
  /** The most entries of each pool, and of each `rolls`, that was met. */
  readonly longest: ReadonlyMap<Expression, number>;
  /** What the lists of each loop over faces can hold. */
  readonly looped: ReadonlyMap<ForFaces, Bounds>;
}

/** Bounds for an expression that calls no function. Any name in it can be any number. */
export function rangeOf(node: Expression): Range {
  return new RangeSurvey([], new Map()).bounds(node, new Map()).range;
}

/** The most entries that so many dice or rolls can add to a list. */
export function mostEntries(count: Expression): number {
  return Math.max(0, Math.min(LIMITS.entries, rangeOf(count)[1]));
}

/** What bounds alone tell about a program with these values of its parameters. `onWork` can stop it by throwing. */
export function rangesOf(
  { parameters, functions, statements }: Pick<Program, "parameters" | "functions" | "statements">,
  onWork?: (steps: number) => void,
): ProgramRanges {
  const given: Variables = new Map(parameters.map(({ name, value }) => [name, { range: [value, value] }]));
  const survey = new RangeSurvey(functions, given, onWork);
  survey.block(statements, given);
  const endless = [...survey.canEnd].flatMap(([loop, canEnd]) => (canEnd ? [] : loop));
  return {
    outputs: survey.outputs,
    conditions: survey.conditions,
    inBodies: survey.inBodies,
    endless: new Set(endless),
    longest: survey.longest,
    looped: survey.looped,
  };
}

/** The loops that an engine should refuse once it enters them. Bounds tell too little where lists are shared. */
export function endlessLoops(program: Program): ReadonlySet<Loop> {
  return program.shared.length > 0 ? new Set() : rangesOf(program).endless;
}

class RangeSurvey {
  readonly outputs: Range[] = [];
  readonly conditions = new Map<Statement, Range>();
  readonly inBodies = new Map<Loop, Variables>();
  /** Whether a loop can end in any of the surroundings in which it was met. */
  readonly canEnd = new Map<Loop, boolean>();
  readonly longest = new Map<Expression, number>();
  readonly looped = new Map<ForFaces, Bounds>();
  readonly #functions: ReadonlyMap<string, Routine>;
  readonly #parameters: Variables;
  readonly #results = new Map<string, Bounds>();
  readonly #onWork: ((steps: number) => void) | undefined;
  #passes = 0;
  #calls = 0;
  #choices = 0;

  constructor(functions: readonly Routine[], parameters: Variables, onWork?: (steps: number) => void) {
    this.#onWork = onWork;
    this.#functions = new Map(functions.map((routine) => [routine.name, routine]));
    this.#parameters = parameters;
  }

  bounds(node: Expression, variables: Variables): Bounds {
    this.#onWork?.(1);
    const of = (child: Expression): Bounds => this.bounds(child, variables);
    switch (node.kind) {
      case "variable":
        return variables.get(node.name) ?? UNKNOWN;
      case "parameter":
        return this.#parameters.get(node.name) ?? UNKNOWN;
      case "choice": {
        const condition = of(node.condition).range;
        if (!canBeNo(condition)) return of(node.yes);
        if (!canBeYes(condition)) return of(node.no);
        const [ifYes, ifNo] = [true, false].map((holds) =>
          this.#choices++ < MOST_CHOICES ? this.#assuming(node.condition, holds, variables) : variables,
        );
        return either(this.bounds(node.yes, ifYes), this.bounds(node.no, ifNo));
      }
      case "call":
        return this.#call(node.name, node.arguments.map(of));
      case "list": {
        const entries = node.entries.map((entry) => of(entry).range);
        return {
          range: entries.reduce(union, entries[0] ?? [0, 0]),
          length: [entries.length, entries.length],
          entries,
        };
      }
      case "slice": {
        const [list] = [node.list, node.from, node.to].map(of);
        return { range: list.range, length: [0, lengthOf(list)[1]], faces: list.faces };
      }
      case "pool":
      case "rolls": {
        const pool = boundsOfPool(node, of);
        this.#onWork?.(pool.faces?.size ?? 0);
        this.longest.set(node, Math.max(this.longest.get(node) ?? 0, Math.min(LIMITS.entries, lengthOf(pool)[1])));
        return pool;
      }
      case "sort":
        return { ...of(node.list), entries: undefined };
      default:
        return { range: rangeOfNumber(node, of) };
    }
  }

  #call(name: string, given: readonly Bounds[]): Bounds {
    const routine = this.#functions.get(name);
    if (!routine) return UNKNOWN;
    const isVague = this.#calls > MOST_CALLS;
    const key = isVague
      ? name
      : `${name} ${given.map((it) => `${it.range};${it.length};${it.entries};${it.faces && [...it.faces]}`).join(" ")}`;
    let result = this.#results.get(key);
    if (!result) {
      this.#calls++;
      const start = new Map(routine.parameters.map((it, index) => [it, isVague ? UNKNOWN : given[index]]));
      result = this.bounds(routine.result, this.block(routine.body, start));
      if (returnsEarly(routine.body)) result = UNKNOWN;
      this.#results.set(key, result);
    }
    return result;
  }

  /** The variables where a condition is known to be true, or false. It learns from comparisons such as `hp > 0`. */
  #assuming(condition: Expression, holds: boolean, variables: Variables): Variables {
    if (condition.kind === "logic" && condition.operator === (holds ? "and" : "or")) {
      return condition.operands.reduce((known, operand) => this.#assuming(operand, holds, known), variables);
    }
    if (condition.kind === "unary" && condition.operator === "not") {
      return this.#assuming(condition.operand, !holds, variables);
    }
    if (condition.kind === "call") {
      const routine = this.#functions.get(condition.name);
      if (!routine || routine.body.length > 0 || this.#calls++ > MOST_CALLS) return variables;
      const given = condition.arguments.map((argument) => this.bounds(argument, variables));
      const inside = this.#assuming(
        routine.result,
        holds,
        new Map(routine.parameters.map((it, at) => [it, given[at]])),
      );
      const learnt = new Map(variables);
      condition.arguments.forEach((argument, index) => {
        if (argument.kind === "variable") learnt.set(argument.name, inside.get(routine.parameters[index]) ?? UNKNOWN);
      });
      return learnt;
    }
    if (condition.kind !== "chain" || condition.first.kind !== "variable") return variables;
    const [{ operator, operand }] = condition.links;
    if (!/^[<>]=?$/.test(operator)) return variables;
    const [low, high] = this.bounds(condition.first, variables).range;
    const [least, most] = this.bounds(operand, variables).range;
    const margin = operator.endsWith("=") === holds ? 0 : 1;
    const range: Range =
      operator.startsWith(">") === holds ? [Math.max(low, least + margin), high] : [low, Math.min(high, most - margin)];
    return range[0] <= range[1] ? new Map(variables).set(condition.first.name, { range }) : variables;
  }

  /** The variables after a block. */
  block(statements: readonly Statement[], before: Variables): Variables {
    this.#onWork?.(before.size);
    let variables = new Map(before);
    const of = (node: Expression): Bounds => this.bounds(node, variables);
    const given = (statement: Statement, condition: Expression): Variables => {
      this.conditions.set(statement, of(condition).range);
      return this.#assuming(condition, true, variables);
    };
    for (const statement of statements) {
      if (statement.kind === "assign") variables.set(statement.name, of(statement.value));
      else if (statement.kind === "given") variables = given(statement, statement.condition);
      else if ("body" in statement) variables = this.#afterLoop(statement, variables);
      else if (statement.kind === "output") {
        this.outputs.push(
          this.bounds(statement.value, statement.given ? given(statement, statement.given) : variables).range,
        );
      } else if (statement.kind === "store") {
        const { range, length } = variables.get(statement.name) ?? UNKNOWN;
        const [, value] = [statement.index, statement.value].map(of);
        variables.set(statement.name, { range: union(range, value.range), length });
      } else if (statement.kind === "branch") {
        const condition = of(statement.condition).range;
        const yes = canBeYes(condition) ? [this.block(statement.yes, variables)] : [];
        const no = canBeNo(condition) ? [this.block(statement.no, variables)] : [];
        variables = [...yes, ...no].reduce(merge);
      } else expressionsOf(statement).forEach(of); // For the loops in the functions that it calls.
    }
    return variables;
  }

  /** How the variables at a loop's test become those at the start of its body. */
  #entrance(loop: AnyLoop, before: Variables): (variables: Variables) => Variables {
    if (loop.kind === "while") {
      return (variables) => {
        this.bounds(loop.condition, variables); // For the loops in the functions that it calls.
        return this.#assuming(loop.condition, true, variables);
      };
    }
    if (loop.kind === "forFaces") {
      const lists = loop.lists.map((list) => this.bounds(list, before));
      const all = lists.reduce(either);
      this.looped.set(loop, either(all, this.looped.get(loop) ?? all));
      // In a function, the rounds also cover the faces of its other calls.
      const face = union(all.range, loop.faces.low <= loop.faces.high ? [loop.faces.low, loop.faces.high] : all.range);
      const ranges = [face, ...lists.map((list): Range => [0, lengthOf(list)[1]])];
      return (variables) =>
        new Map([...variables, ...namesSetBy(loop).map((name, at) => [name, { range: ranges[at] }] as const)]);
    }
    const of = (node: Expression): Range => this.bounds(node, before).range;
    const range = loop.kind === "forEach" ? of(loop.list) : union(of(loop.from), of(loop.to));
    return (variables) => new Map(variables).set(loop.name, { range });
  }

  #afterLoop(loop: AnyLoop, before: Variables): Variables {
    const variables = new Map(before);
    const enter = this.#entrance(loop, before);
    const grown = new Set<string>();
    let after = variables;
    for (let changed = true; changed; ) {
      const isVague = ++this.#passes > MOST_PASSES;
      if (isVague) for (const name of namesWritten([loop])) variables.set(name, UNKNOWN);
      after = this.block(loop.body, enter(variables));
      changed = false;
      for (const [name, known] of isVague ? [] : variables) {
        const next = after.get(name) ?? UNKNOWN;
        const wider = widened(known, next);
        if (wider === known) continue;
        // Many a variable grows only once.
        variables.set(name, grown.has(name) ? wider : either(known, next));
        grown.add(name);
        changed = true;
      }
    }
    if (loop.kind !== "while") return variables;
    const canEnd =
      canBeNo(this.bounds(loop.condition, after).range) ||
      flatten(loop.body).some(({ kind }) => kind === "given" || kind === "return");
    const inBody = enter(variables);
    this.inBodies.set(loop, merge(inBody, this.inBodies.get(loop) ?? inBody));
    this.canEnd.set(loop, canEnd || this.canEnd.get(loop) === true);
    return this.#assuming(loop.condition, false, variables);
  }
}

function merge(left: Variables, right: Variables): Variables {
  return new Map([...left].map(([name, bounds]) => [name, either(bounds, right.get(name) ?? UNKNOWN)]));
}
