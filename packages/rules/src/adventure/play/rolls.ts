// The adventure's own dice. Each distinct roll and check becomes a function, which the rule files call by its number.
import { KostkaError, type Place, remember } from "@kostka/base";
import {
  build,
  type Definition,
  type Expression,
  mapChildren,
  mapStatement,
  type Output,
  type Statement,
} from "@kostka/dice";
import { qualified, qualifiedBlock } from "../../system/house-script.ts";
import type { Plan } from "../../system/plan.ts";
import type { Bindings } from "../../system/rulebook.ts";
import { Table } from "./table.ts";

/** The numbers of a check that stay in the data, so that checks which differ only in them share a function. */
const IN_DATA = ["bonus", "target"];

/** A story reads a check's total from this variable. */
export const TOTAL = "checkTotal";

/** A fault in the n-th roll has this offset plus n, which no rule file reaches. */
const FIRST_MARK = 1_000_000;

function marked(node: Expression, at: number): Expression {
  const inner = mapChildren(node, (child) => marked(child, at));
  if (inner.kind === "chain") return { ...inner, links: inner.links.map((link) => ({ ...link, at })) };
  return "at" in inner ? { ...inner, at } : inner;
}

const keyOf = (value: unknown): string => JSON.stringify(value, (key, inner) => (key === "at" ? undefined : inner));

/** Calls the one of `cases` that the variable `number` names, from 1, by halving. */
export function dispatch(cases: readonly Expression[], first = 1): Expression {
  if (cases.length <= 1) return cases[0] ?? build.value(0);
  const half = cases.length >> 1;
  return {
    kind: "choice",
    at: 0,
    condition: build.apply("number", "<", first + half),
    yes: dispatch(cases.slice(0, half), first),
    no: dispatch(cases.slice(half), first + half),
  };
}

export function definitionOf(
  name: string,
  parameters: string[],
  result: Expression,
  body: Statement[] = [],
): Definition {
  return { name, at: 0, parameters, body, result };
}

function filledIn(statements: readonly Statement[], bindings: Bindings): Statement[] {
  const fill = (node: Expression): Expression => {
    const bound = node.kind === "variable" && Object.hasOwn(bindings, node.name) ? bindings[node.name] : undefined;
    return bound === undefined ? mapChildren(node, fill) : build.value(bound);
  };
  return statements.map((statement) => mapStatement(statement, fill, (block) => filledIn(block, bindings)));
}

/** The very statements that answer the check as a question, with its success as their result. */
function checkFunction(name: string, statements: readonly Statement[], { tiers }: Plan): Definition {
  const outputCalled = (key: string): Expression =>
    (statements.find((it) => it.kind === "output" && it.name === key) as Output).value;
  const success = tiers ? build.apply(outputCalled(tiers[0].key), "==", 0) : outputCalled("success");
  const body = [...statements.filter(({ kind }) => kind !== "output"), build.assign(TOTAL, outputCalled("total"))];
  return definitionOf(name, IN_DATA, success, body);
}

/** A check as its function and numbers. `bonus` is what the roller's own is added to. */
export interface CheckShape {
  readonly checkShape: number;
  readonly checkBonus: number;
  readonly checkTarget: number;
}

export class Rolls {
  readonly checks = new Table("checkShape", "checkBonus", "checkTarget");
  readonly #rolls: Expression[] = [];
  readonly #paths: Place["path"][] = [];
  readonly #shapes: Definition[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #byObject = new Map<Expression, number>();

  /** The number that `rollOf` rolls this by. */
  numberOf(roll: Expression): number {
    return remember(this.#byObject, roll, () => remember(this.#numbers, keyOf(roll), () => this.#rolls.push(roll)));
  }

  /** Says where the rolls that were added since the last call are written. */
  placeAt(...path: (string | number)[]): void {
    while (this.#paths.length < this.#rolls.length) this.#paths.push(path);
  }

  /** An error from running the program, placed where its roll is first written. */
  locate(error: unknown): unknown {
    if (!(error instanceof KostkaError)) return error;
    const path = this.#paths[(error.place.offset ?? 0) - FIRST_MARK];
    return path ? new KostkaError(error.code, error.text, { path }) : error;
  }

  shapeOf(plan: Plan): CheckShape {
    const { statements = [], bindings = {} } = plan.rule ?? {};
    const isInData = (name: string): boolean => IN_DATA.includes(name) && typeof bindings[name] === "number";
    const written = filledIn(
      statements,
      Object.fromEntries(Object.entries(bindings).filter(([name]) => !isInData(name))),
    );
    const checkShape = remember(this.#numbers, keyOf(written), () =>
      this.#shapes.push(checkFunction(`check_${this.#shapes.length + 1}`, qualifiedBlock(written), plan)),
    );
    const [checkBonus, checkTarget] = IN_DATA.map((name) => (isInData(name) ? Number(bindings[name]) : 0));
    return { checkShape, checkBonus, checkTarget };
  }

  get definitions(): Definition[] {
    const rolls = this.#rolls.map((roll, index) =>
      definitionOf(`roll_${index + 1}`, [], marked(qualified(roll), FIRST_MARK + index)),
    );
    const callsOf = (all: readonly Definition[]): Expression[] =>
      all.map(({ name, parameters }) => build.call(name, ...parameters));
    return [
      ...rolls,
      ...this.#shapes,
      definitionOf("rollOf", ["number"], dispatch(callsOf(rolls))),
      definitionOf("checkOf", ["number", ...IN_DATA], dispatch(callsOf(this.#shapes))),
    ];
  }
}
