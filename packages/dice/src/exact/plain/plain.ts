import { build } from "../../build.ts";
import {
  type Call,
  type Choice,
  type Expression,
  isListNode,
  isPool,
  type Program,
  type Routine,
  type Statement,
} from "../../program.ts";
import {
  childrenOf,
  expressionsOf,
  flatten,
  hasNode,
  mapChildren,
  mapStatement,
  namesWritten,
  nodesOf,
} from "../../walk.ts";
import type { Budget } from "../budget.ts";
import type { Distribution } from "../distribution.ts";
import { Frame, type Value } from "./frame.ts";
import { withGivenFirst } from "./given.ts";
import { countOf, entriesOf, entryOf, type Row, rowOf, sliceOf, sorted, summaryOf } from "./lists.ts";
import { writeFor } from "./loops.ts";
import { longestPools, poolOf } from "./pools.ts";
import { type Asked, answer, isAdditive, total } from "./questions.ts";
import { rankedCount, rankedEntry, rankedSlice, rankedSummary } from "./ranks.ts";
import { separate } from "./separate.ts";
import { folded, ROOMY, Writer } from "./writer.ts";

export interface PlainProgram extends Program {
  /** The functions that it calls and does not define. */
  readonly natives: Writer["natives"];
}

/** Works out an expression that reads no variable. */
type Solve = (node: Expression) => Distribution;

/**
 * The same program in the few forms that the exact engine knows: no parameters, `for`, pools or lists, and `given` only at
 * the top level. All that is left of lists is an entry of a written list of numbers and variables, and the lowest or
 * highest of an empty one, which is an error.
 */
export function plainProgram(program: Program, budget: Budget, solve: Solve): PlainProgram {
  const writer = new Writer(budget);
  const statements = separate(writer, new Simplifier(program, writer, solve).top(), []);
  const functions = [...writer.functions].map((routine): Routine => {
    const body = separate(writer, [...routine.body, build.output(null, routine.result)], []);
    return { ...routine, body: body.slice(0, -1), result: expressionsOf(body[body.length - 1])[0] };
  });
  // Those that `separate` has just made are as separate as they can be.
  functions.push(...writer.functions.slice(functions.length));
  return { ...program, parameters: [], lists: [], functions, statements, natives: writer.natives };
}

class Simplifier {
  readonly #program: Program;
  readonly #writer: Writer;
  readonly #functions: ReadonlyMap<string, Routine>;
  /** The functions that are written out, and whether each rolls dice. */
  readonly #written = new Map<string, boolean>();
  /** Those that roll a pool, themselves or through others. */
  readonly #withPools = new Set<string>();
  readonly #solve: Solve;
  readonly #longestOf: ((pool: Expression) => number) | undefined;
  readonly #statements: readonly Statement[];
  #frame: Frame;

  constructor(program: Program, writer: Writer, solve: Solve) {
    this.#longestOf = hasNode(program, isPool) ? longestPools(program, writer.budget) : undefined;
    this.#solve = solve;
    this.#program = program;
    this.#writer = writer;
    this.#functions = new Map(program.functions.map((routine) => [routine.name, routine]));
    this.#statements = withGivenFirst(program.statements);
    this.#frame = new Frame(writer, program.lists, "", this.#statements);
    const usesPool = (node: Expression): boolean =>
      isPool(node) || (node.kind === "call" && this.#withPools.has(node.name));
    for (const routine of this.#longestOf ? program.functions : [])
      if (hasNode({ statements: [], functions: [routine] }, usesPool)) this.#withPools.add(routine.name);
  }

  top(): Statement[] {
    return this.#writer.block(() => {
      for (const { name, value } of this.#program.parameters) this.#writer.assign(name, build.value(value));
      this.#block(this.#statements);
    });
  }

  #block(statements: readonly Statement[]): void {
    for (const statement of statements) this.#statement(statement);
  }

  #statement(statement: Statement): void {
    const [writer, frame] = [this.#writer, this.#frame];
    if (statement.kind === "assign") frame.assign(statement.name, this.#value(statement.value));
    else if (statement.kind === "store") {
      frame.store(statement.name, this.#number(statement.index), this.#number(statement.value), statement.at);
    } else if (statement.kind === "branch") {
      const { condition, yes, no } = statement;
      writer.branch(
        this.#number(condition),
        () => this.#block(yes),
        () => this.#block(no),
      );
    } else if (statement.kind === "while") {
      const { at, condition, body } = statement;
      writer.loop(
        at,
        frame.changedBy(body),
        () => this.#number(condition),
        () => this.#block(body),
      );
    } else if (statement.kind === "output" && statement.given) {
      writer.add({ ...statement, given: this.#number(statement.given), value: this.#enclosed(statement.value) });
    } else if ("body" in statement) {
      const write = (block: readonly Statement[]): void => this.#block(block);
      writeFor(statement, {
        writer,
        frame,
        write,
        evaluate: (node) => this.#value(node),
        isList: (node) => this.#isList(node),
      });
    } else if (statement.kind !== "scene") writer.add(mapStatement(statement, this.#number, (block) => block));
  }

  #isList(node: Expression): boolean {
    if (node.kind === "variable") return this.#frame.isList(node.name);
    if (node.kind === "call") return this.#functions.get(node.name)?.longest !== undefined;
    if (node.kind === "choice") return this.#isList(node.yes);
    return isListNode(node);
  }

  // The linker has checked which is which.
  readonly #number = (node: Expression): Expression => this.#value(node) as Expression;
  readonly #list = (node: Expression): Row => this.#value(node) as Row;
  /** For a part that may be evaluated any number of times, or never. */
  readonly #enclosed = (node: Expression): Expression => this.#writer.enclosed(() => this.#number(node));
  readonly #held = (node: Expression): Value => {
    const value = this.#value(node);
    return "room" in value ? value : this.#writer.hold(value);
  };

  #value(node: Expression): Value {
    const writer = this.#writer;
    writer.count(node.kind === "number" ? 0.1 : 1);
    switch (node.kind) {
      case "variable":
        return this.#frame.read(node.name);
      case "parameter":
        return build.value(this.#program.parameters.find(({ name }) => name === node.name)?.value ?? 0);
      case "choice":
        return this.#choice(node);
      case "logic":
        return folded({
          ...node,
          operands: node.operands.map((it, index) => (index ? this.#enclosed : this.#number)(it)),
        });
      case "repeat":
        return { ...node, count: this.#number(node.count), body: this.#enclosed(node.body) };
      case "call":
        return this.#call(node);
      case "list":
        return rowOf(node.entries.map((entry) => writer.hold(this.#number(entry))));
      case "pool":
      case "rolls":
        return poolOf(node, this.#longestOf?.(node) ?? 0, {
          writer,
          evaluate: (it) => this.#value(it),
          distributionOf: this.#solve,
        });
      case "entry":
      case "summary":
      case "count":
        return answer(writer, this.#asked(node));
      case "chain": {
        if (!isAdditive(node)) return folded(mapChildren(node, this.#number));
        return total(writer, node, childrenOf(node).map(this.#asked));
      }
      case "slice": {
        const row = this.#list(node.list);
        const [from, to] = [node.from, node.to].map((end) => writer.hold(this.#number(end)));
        return rankedSlice(writer, row, from, to, node.at) ?? sliceOf(writer, row, from, to, node.at);
      }
      case "sort": {
        const row = this.#list(node.list);
        return row.ranks ? row : sorted(writer, row);
      }
      default:
        return folded(mapChildren(node, this.#number));
    }
  }

  readonly #asked = (node: Expression): Asked => {
    const writer = this.#writer;
    switch (node.kind) {
      case "entry": {
        const [row, index] = [this.#list(node.list), this.#number(node.index)];
        const held = row.ranks ? writer.hold(index) : index;
        return rankedEntry(writer, row, held, node.at) ?? entryOf(writer, row, held, node.at);
      }
      case "summary": {
        const row = this.#list(node.list);
        return rankedSummary(writer, row, node) ?? summaryOf(writer, row, node);
      }
      case "count": {
        const sides = [node.left, node.right].map(this.#held);
        return rankedCount(writer, sides, node.operator) ?? countOf(writer, sides, node.operator);
      }
      default:
        return this.#number(node);
    }
  };

  #choice(node: Choice): Value {
    const writer = this.#writer;
    const condition = this.#number(node.condition);
    if (condition.kind === "number") return this.#value(condition.value ? node.yes : node.no);
    if (!this.#isList(node)) return { ...node, condition, yes: this.#enclosed(node.yes), no: this.#enclosed(node.no) };
    const arms = [node.yes, node.no].map((arm) => {
      let row = rowOf([]);
      const block = writer.block(() => {
        const list = this.#list(arm);
        row = rowOf(entriesOf(list), list.length);
      });
      return { block, row };
    });
    const longest = Math.max(...arms.map(({ row }) => row.room));
    const frame = new Frame(writer, [{ name: "", longest }], writer.freshName());
    const [yes, no] = arms.map(({ block, row }) => (): void => {
      for (const statement of block) writer.add(statement);
      frame.assign("", row);
    });
    writer.branch(condition, yes, no);
    return frame.read("");
  }

  #call(node: Call): Value {
    const writer = this.#writer;
    const routine = this.#functions.get(node.name) as Routine;
    const given = node.arguments.map((argument) => this.#value(argument));
    if (routine.longest !== undefined || given.some((value) => "room" in value)) return this.#copyIn(routine, given);
    const numbers = given as Expression[];
    // A call goes through every combination of its arguments. In a copy, rolls that are used once need not be paired.
    const pairsRolls = writer.size < ROOMY / 10 && numbers.filter((it) => this.#rolls(it)).length > 1;
    // A copy also knows its numbers, which a pool needs in order to list its faces.
    if (pairsRolls || (writer.size < ROOMY && this.#withPools.has(routine.name))) {
      return writer.enclosed(() => this.#copyIn(routine, given) as Expression);
    }
    if (!this.#written.has(routine.name)) this.#writeOut(routine);
    return { ...node, arguments: numbers };
  }

  #rolls(plain: Expression): boolean {
    return nodesOf(plain).some(
      (node) =>
        node.kind === "dice" ||
        node.kind === "computedDice" ||
        node.kind === "openRoll" ||
        (node.kind === "call" && this.#written.get(node.name) !== false),
    );
  }

  #writeOut(routine: Routine): void {
    const writer = this.#writer;
    const parameters = routine.parameters.map(() => writer.freshName());
    let result = build.value(0);
    const body = writer.block(() => {
      result = this.#copyIn(
        routine,
        parameters.map((name) => build.value(name)),
      ) as Expression;
    });
    writer.functions.push({ ...routine, parameters, body, result, lists: [] });
    this.#written.set(
      routine.name,
      [result, ...flatten(body).flatMap(expressionsOf)].some((it) => this.#rolls(it)),
    );
  }

  #copyIn({ parameters, body, result, lists }: Routine, given: readonly Value[]): Value {
    const caller = this.#frame;
    const frame = new Frame(this.#writer, lists, `${this.#writer.freshName()} `, [...body, build.output(null, result)]);
    const changed = namesWritten(body);
    for (const [index, name] of parameters.entries())
      frame[changed.includes(name) ? "assign" : "borrow"](name, given[index]);
    this.#frame = frame;
    this.#block(body);
    const value = this.#value(result);
    this.#frame = caller;
    return value;
  }
}
