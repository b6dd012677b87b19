import { build } from "../../build.ts";
import type { Call, Choice, Expression, ForEach, ForRange, Program, Routine, Statement } from "../../program.ts";
import { expressionsOf, flatten, mapChildren, mapStatement, namesWritten, nodesOf } from "../../walk.ts";
import type { Budget } from "../budget.ts";
import { Frame, type Value } from "./frame.ts";
import { withGivenFirst } from "./given.ts";
import { countOf, entriesOf, entryOf, type Row, rowOf, sliceOf, sorted, summaryOf } from "./lists.ts";
import { separate } from "./separate.ts";
import { apply, folded, Writer } from "./writer.ts";

/** Loops are unrolled, and functions copied in for speed alone, only while the program stays under this many nodes. */
const ROOMY = 30_000;

/**
 * The same program in the few forms that the exact engine knows: no parameters, `for` or lists, and `given` only at
 * the top level. All that is left of lists is an entry of a written list of numbers and variables, and the lowest or
 * highest of an empty one, which is an error.
 */
export function plainProgram(program: Program, budget: Budget): Program {
  const writer = new Writer(budget);
  const statements = separate(writer, new Simplifier(program, writer).top(), []);
  const functions = [...writer.functions].map((routine): Routine => {
    const body = separate(writer, [...routine.body, build.output(null, routine.result)], []);
    return { ...routine, body: body.slice(0, -1), result: expressionsOf(body[body.length - 1])[0] };
  });
  // Those that `separate` has just made are as separate as they can be.
  functions.push(...writer.functions.slice(functions.length));
  return { ...program, parameters: [], lists: [], functions, statements };
}

class Simplifier {
  readonly #program: Program;
  readonly #writer: Writer;
  readonly #functions: ReadonlyMap<string, Routine>;
  /** The functions that are written out, and whether each rolls dice. */
  readonly #written = new Map<string, boolean>();
  #frame: Frame;

  constructor(program: Program, writer: Writer) {
    this.#program = program;
    this.#writer = writer;
    this.#functions = new Map(program.functions.map((routine) => [routine.name, routine]));
    this.#frame = new Frame(writer, program.lists, "");
  }

  top(): Statement[] {
    const { parameters, statements } = this.#program;
    return this.#writer.block(() => {
      for (const { name, value } of parameters) this.#writer.assign(name, build.value(value));
      this.#block(withGivenFirst(statements));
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
    } else if ("body" in statement) this.#for(statement);
    else if (statement.kind !== "scene") writer.add(mapStatement(statement, this.#number, (block) => block));
  }

  #for(loop: ForRange | ForEach): void {
    const [writer, frame] = [this.#writer, this.#frame];
    const { name, body, at } = loop;
    const list = loop.kind === "forEach" ? this.#list(loop.list) : undefined;
    const row =
      list &&
      rowOf(
        entriesOf(list).map((entry) => writer.copy(entry)),
        writer.copy(list.length),
      );
    const from = loop.kind === "forRange" ? this.#number(loop.from) : build.value(1);
    const to = loop.kind === "forRange" ? writer.copy(this.#number(loop.to)) : (row as Row).length;
    const round = (index: Expression): void => {
      writer.count(1);
      frame.assign(name, row ? entryOf(writer, row, index, at) : index);
      this.#block(body);
    };
    if (from.kind === "number" && to.kind === "number") {
      // Unrolling tells which entry is meant. Without lists it would only hide that the rounds are alike.
      const inner = flatten(body);
      const nodes = inner.flatMap(expressionsOf).flatMap((node) => nodesOf(node));
      const hasLists = row || inner.some(({ kind }) => kind === "store") || nodes.some((node) => this.#isList(node));
      if (hasLists && writer.size + (to.value - from.value) * (nodes.length + inner.length + 1) < ROOMY) {
        for (let index = from.value; index <= to.value; index++) round(build.value(index));
        return;
      }
    }
    const counter = writer.freshName();
    writer.assign(counter, from);
    writer.loop(
      at,
      [counter, ...frame.changedBy([loop])],
      () => apply(counter, "<=", to),
      () => {
        round(build.value(counter));
        writer.assign(counter, apply(counter, "+", 1, at));
      },
    );
  }

  #isList(node: Expression): boolean {
    if (node.kind === "variable") return this.#frame.isList(node.name);
    if (node.kind === "call") return this.#functions.get(node.name)?.longest !== undefined;
    if (node.kind === "choice") return this.#isList(node.yes);
    return node.kind === "list" || node.kind === "slice" || node.kind === "sort";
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
      case "entry":
        return entryOf(writer, this.#list(node.list), this.#number(node.index), node.at);
      case "slice":
        return sliceOf(writer, this.#list(node.list), this.#number(node.from), this.#number(node.to), node.at);
      case "sort":
        return sorted(writer, this.#list(node.list));
      case "summary":
        return summaryOf(writer, this.#list(node.list), node);
      case "count":
        return countOf(writer, [node.left, node.right].map(this.#held), node.operator);
      default:
        return folded(mapChildren(node, this.#number));
    }
  }

  #choice(node: Choice): Value {
    const writer = this.#writer;
    const condition = this.#number(node.condition);
    if (condition.kind === "number") return this.#value(condition.value ? node.yes : node.no);
    if (!this.#isList(node)) return { ...node, condition, yes: this.#enclosed(node.yes), no: this.#enclosed(node.no) };
    const arms = [node.yes, node.no].map((arm) => {
      let row = rowOf([]);
      const block = writer.block(() => {
        row = this.#list(arm);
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
    if (writer.size < ROOMY / 10 && numbers.filter((it) => this.#rolls(it)).length > 1) {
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
    const frame = new Frame(this.#writer, lists, `${this.#writer.freshName()} `);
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
