import { foldName } from "@kostka/base";
import { type Expression, isComparison, type OutputInfo, type Statement } from "../program.ts";
import { expressionOf, flatten, nodesOf } from "../walk.ts";
import { syntaxError } from "./syntax-error.ts";

/** The variables that surely have a value, and whether each is a yes or no. */
type Scope = Map<string, boolean>;

/** A name that the script may read before it has given it a value. */
export interface FreeName {
  readonly name: string;
  readonly at: number;
}

export interface Survey {
  readonly outputs: OutputInfo[];
  readonly freeNames: FreeName[];
}

/** Finds the type of each output, and the names that need a value from outside. */
export function survey(statements: readonly Statement[]): Survey {
  const found: Survey = { outputs: [], freeNames: [] };
  surveyBlock(statements, new Map(), found);
  return found;
}

function surveyBlock(statements: readonly Statement[], before: Scope, found: Survey): Scope {
  let scope = new Map(before);
  for (const statement of statements) {
    for (const node of nodesOf(expressionOf(statement))) {
      if (node.kind !== "variable" || scope.has(node.name)) continue;
      if (!found.freeNames.some(({ name }) => name === node.name)) found.freeNames.push(node);
    }
    if (statement.kind === "assign") {
      scope.set(statement.name, isYesNo(statement.value, scope));
    } else if (statement.kind === "branch") {
      scope = common(surveyBlock(statement.yes, scope, found), surveyBlock(statement.no, scope, found));
    } else if (statement.kind === "while") {
      scope = afterLoop(statement.body, scope, found);
    } else if (statement.kind === "output") {
      addOutput({ name: statement.name, yesNo: isYesNo(statement.value, scope) }, statement.at, found.outputs);
    }
  }
  return scope;
}

function afterLoop(body: readonly Statement[], before: Scope, found: Survey): Scope {
  const assignments = flatten(body).filter((statement) => statement.kind === "assign");
  const types: Scope = new Map([...assignments.map(({ name }) => [name, true] as const), ...before]);
  // A number can flow into further variables in later rounds, so demote until nothing changes.
  for (let changed = true; changed; ) {
    const demoted = assignments.filter(({ name, value }) => types.get(name) && !isYesNo(value, types));
    for (const { name } of demoted) types.set(name, false);
    changed = demoted.length > 0;
  }
  const scope = common(before, types);
  surveyBlock(body, scope, found);
  return scope;
}

function common(left: Scope, right: Scope): Scope {
  const shared = [...left].filter(([name]) => right.has(name));
  return new Map(shared.map(([name, yesNo]) => [name, yesNo && right.get(name) === true]));
}

function isYesNo(node: Expression, scope: Scope): boolean {
  switch (node.kind) {
    case "variable":
      return scope.get(node.name) === true;
    case "chain":
      return isComparison(node.links[0].operator);
    case "unary":
      return node.operator === "not";
    case "choice":
      return isYesNo(node.yes, scope) && isYesNo(node.no, scope);
    default:
      return node.kind === "logic";
  }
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
