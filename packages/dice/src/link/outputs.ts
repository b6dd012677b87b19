// Finds which results are a yes or no.
import { foldName } from "@kostka/base";
import { syntaxError } from "../notation/syntax-error.ts";
import { type Expression, isComparison, type OutputInfo, type Routine, type Statement } from "../program.ts";
import { flatten, namesSetBy, returnsEarly } from "../walk.ts";

/** The variables that surely have a value, and whether each is a yes or no. A list is one if all its entries are. */
type Scope = Map<string, boolean>;

/** The type of each output. Throws if two would have one name in an answer. */
export function outputsOf(statements: readonly Statement[], functions: readonly Routine[]): OutputInfo[] {
  const survey = new TypeSurvey(functions);
  survey.block(statements, new Map());
  return survey.outputs;
}

class TypeSurvey {
  readonly outputs: OutputInfo[] = [];
  readonly #functions: readonly Routine[];
  /** The arguments that must be a yes or no for a function's result to be one; null if it never is. */
  readonly #needs = new Map<string, readonly number[] | null>();

  constructor(functions: readonly Routine[]) {
    this.#functions = functions;
  }

  block(statements: readonly Statement[], before: Scope): Scope {
    let scope = new Map(before);
    for (const statement of statements) {
      if (statement.kind === "assign" || statement.kind === "store") {
        scope.set(statement.name, this.#writesYesNo(statement, scope));
      } else if (statement.kind === "branch") {
        scope = common(this.block(statement.yes, scope), this.block(statement.no, scope));
      } else if (statement.kind === "output") {
        addOutput({ name: statement.name, yesNo: this.#isYesNo(statement.value, scope) }, statement.at, this.outputs);
      } else if ("body" in statement) {
        scope = this.#afterLoop(statement, scope);
      }
    }
    return scope;
  }

  #afterLoop(loop: Statement, before: Scope): Scope {
    const writes = flatten([loop]).flatMap((statement) => namesSetBy(statement).map((name) => ({ name, statement })));
    const types: Scope = new Map([...writes.map(({ name }) => [name, true] as const), ...before]);
    // A number can flow into further variables in later rounds, so demote until nothing changes.
    for (let changed = true; changed; ) {
      const demoted = writes.filter(({ name, statement }) => types.get(name) && !this.#writesYesNo(statement, types));
      for (const { name } of demoted) types.set(name, false);
      changed = demoted.length > 0;
    }
    return common(before, types);
  }

  #writesYesNo(statement: Statement, scope: Scope): boolean {
    if (statement.kind === "forEach") return this.#isYesNo(statement.list, scope);
    if (statement.kind === "store" && !scope.get(statement.name)) return false;
    return "value" in statement && this.#isYesNo(statement.value, scope);
  }

  #isYesNo(node: Expression, scope: Scope): boolean {
    switch (node.kind) {
      case "variable":
        return scope.get(node.name) === true;
      case "chain":
        return isComparison(node.links[0].operator);
      case "unary":
        return node.operator === "not";
      case "choice":
        return this.#isYesNo(node.yes, scope) && this.#isYesNo(node.no, scope);
      case "call":
        return this.#needsOf(node.name)?.every((index) => this.#isYesNo(node.arguments[index], scope)) ?? false;
      case "list":
        return node.entries.every((entry) => this.#isYesNo(entry, scope));
      case "entry":
      case "slice":
      case "sort":
        return this.#isYesNo(node.list, scope);
      default:
        return node.kind === "logic";
    }
  }

  #needsOf(name: string): readonly number[] | null {
    const routine = this.#needs.has(name) ? undefined : this.#functions.find((it) => it.name === name);
    if (routine && !returnsEarly(routine.body)) {
      const { parameters, body, result } = routine;
      const holdsWithout = (number: number): boolean =>
        this.#isYesNo(result, this.block(body, new Map(parameters.map((it, index) => [it, index !== number]))));
      this.#needs.set(name, holdsWithout(-1) ? [...parameters.keys()].filter((index) => !holdsWithout(index)) : null);
    }
    return this.#needs.get(name) ?? null;
  }
}

function common(left: Scope, right: Scope): Scope {
  const shared = [...left].filter(([name]) => right.has(name));
  return new Map(shared.map(([name, yesNo]) => [name, yesNo && right.get(name) === true]));
}

/** The keys that an output takes in an answer. */
function keysOf({ name, yesNo }: OutputInfo): string[] {
  if (name !== null) return [foldName(name)];
  return yesNo ? ["success", "failure"] : ["result"];
}

function addOutput(output: OutputInfo, at: number, outputs: OutputInfo[]): void {
  const taken = new Set(outputs.flatMap(keysOf));
  const clash = keysOf(output).find((key) => taken.has(key));
  if (clash !== undefined) {
    throw syntaxError(
      "repeated-output",
      at,
      `Two results are called "${output.name ?? clash}". Rename one.`,
      `Dva výsledky se jmenují „${output.name ?? clash}“. Jeden přejmenujte.`,
    );
  }
  outputs.push(output);
}
