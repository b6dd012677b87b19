// Finds which variables and functions hold lists, and how long those can be.

import { LIMITS } from "../limits.ts";
import { printExpression } from "../notation/print.ts";
import { syntaxError } from "../notation/syntax-error.ts";
import { type Expression, isDice, type ListInfo, type Program, type Routine, type Statement } from "../program.ts";
import { mostEntries } from "../ranges.ts";
import { childrenOf, expressionsOf, flatten, namesSetBy } from "../walk.ts";

type Parts = Pick<Program, "functions" | "statements" | "lists">;
/** The longest list that each variable can hold. A function's result is under `RESULT`. */
type Lengths = Map<string, number>;

const RESULT = "";

/**
 * The parts with their `lists` filled in. Throws where a list stands for a number, or a number for a list.
 * `known` has the most entries of pools, where more is known than their own text tells.
 */
export function withLists({ functions, statements }: Parts, known?: (pool: Expression) => number): Parts {
  const survey = new ListSurvey(functions, known);
  const top: Lengths = new Map();
  const pass = (): void => {
    survey.grew = false;
    survey.block(statements, top);
    for (const { name, body, result } of functions.toReversed()) {
      const lengths = survey.lengthsOf(name);
      survey.block(body, lengths);
      survey.flow(result, lengths, RESULT, lengths);
    }
  };
  do pass();
  while (survey.grew);
  survey.checks = true;
  pass();

  const infoOf = (lengths: Lengths): ListInfo[] =>
    [...lengths].flatMap(([name, longest]) => (name === RESULT ? [] : { name, longest }));
  return {
    functions: functions.map((routine) => {
      const lengths = survey.lengthsOf(routine.name);
      return { ...routine, lists: infoOf(lengths), ...(lengths.has(RESULT) && { longest: lengths.get(RESULT) }) };
    }),
    statements,
    lists: infoOf(top),
  };
}

class ListSurvey {
  grew = false;
  /** Mismatches count only once all lists are known. */
  checks = false;
  readonly #functions: ReadonlyMap<string, { routine: Routine; lengths: Lengths }>;
  readonly #known: ((pool: Expression) => number) | undefined;

  constructor(functions: readonly Routine[], known?: (pool: Expression) => number) {
    this.#known = known;
    this.#functions = new Map(functions.map((routine) => [routine.name, { routine, lengths: new Map() }]));
  }

  lengthsOf(name: string): Lengths {
    return this.#functions.get(name)?.lengths ?? new Map();
  }

  block(statements: readonly Statement[], lengths: Lengths): void {
    for (const statement of flatten(statements)) {
      const { kind, at } = statement;
      if (kind === "assign") this.flow(statement.value, lengths, statement.name, lengths);
      else if (kind === "forEach" || kind === "forFaces")
        for (const list of expressionsOf(statement)) this.#list(list, lengths);
      else if (kind === "return") this.flow(statement.value, lengths, RESULT, lengths);
      else for (const node of expressionsOf(statement)) this.#number(node, lengths);
      if (!this.checks) continue;
      if (kind === "return" && lengths.has(RESULT)) throw needsNumber(at);
      if (kind === "store" && !lengths.has(statement.name)) throw needsList(at);
      const clash = "body" in statement ? namesSetBy(statement).find((name) => lengths.has(name)) : undefined;
      if (clash !== undefined) throw mixed(clash, at);
    }
  }

  /** A value goes into a variable, which may belong to another function. */
  flow(node: Expression, from: Lengths, name: string, into: Lengths): void {
    const longest = this.#longest(node, from);
    if (longest === undefined) {
      if (this.checks && into.has(name)) throw mixed(name, node.at);
    } else if (longest > (into.get(name) ?? -1)) {
      into.set(name, longest);
      this.grew = true;
    }
  }

  #number(node: Expression, lengths: Lengths): void {
    if (this.#longest(node, lengths) !== undefined && this.checks) throw needsNumber(node.at);
  }

  #list(node: Expression, lengths: Lengths): number | undefined {
    const longest = this.#longest(node, lengths);
    if (longest === undefined && this.checks) throw isDice(node) ? needsPool(node) : needsList(node.at);
    return longest;
  }

  /** Undefined for a number. */
  #longest(node: Expression, lengths: Lengths): number | undefined {
    switch (node.kind) {
      case "variable":
        return lengths.get(node.name);
      case "call": {
        const inner = this.lengthsOf(node.name);
        this.#functions.get(node.name)?.routine.parameters.forEach((parameter, index) => {
          this.flow(node.arguments[index], lengths, parameter, inner);
        });
        return inner.get(RESULT);
      }
      case "choice": {
        this.#number(node.condition, lengths);
        const [yes, no] = [this.#longest(node.yes, lengths), this.#longest(node.no, lengths)];
        if (yes !== undefined && no !== undefined) return Math.max(yes, no);
        if (this.checks && yes !== no) throw needsList((yes === undefined ? node.yes : node.no).at);
        return yes ?? no;
      }
      case "pool": {
        const most = node.parts.map((part) => {
          const longest = this.#longest(part, lengths);
          if (isDice(part)) return mostEntries(part.count);
          if (longest === undefined && this.checks) throw notInPool(part.at);
          return longest ?? 0;
        });
        return Math.min(
          this.#known?.(node) ?? LIMITS.entries,
          most.reduce((a, b) => a + b),
        );
      }
      case "count": {
        const sides = [this.#longest(node.left, lengths), this.#longest(node.right, lengths)];
        if (this.checks && sides.every((side) => side === undefined))
          throw isDice(node.left) ? needsPool(node.left) : needsList(node.left.at);
        return undefined;
      }
      default: {
        const longest = "list" in node ? this.#list(node.list, lengths) : undefined;
        for (const child of childrenOf(node).slice("list" in node ? 1 : 0)) this.#number(child, lengths);
        if (node.kind === "list") return node.entries.length;
        if (node.kind === "rolls") return this.#known?.(node) ?? mostEntries(node.count);
        return node.kind === "slice" || node.kind === "sort" ? longest : undefined;
      }
    }
  }
}

function needsNumber(at: number): Error {
  return syntaxError(
    "needs-number",
    at,
    "This is a list, but a number belongs here. Take one from it, as in p[1], sum(p), max(p) or count(p > 3).",
    "Tohle je seznam, ale patří sem číslo. Získáte ho třeba jako p[1], sum(p), max(p) nebo count(p > 3).",
  );
}

function needsList(at: number): Error {
  return syntaxError(
    "needs-list",
    at,
    "This is a number, but a list belongs here, such as [1k6, 1k6, 3].",
    "Tohle je číslo, ale patří sem seznam, třeba [1k6, 1k6, 3].",
  );
}

function needsPool(dice: Expression): Error {
  const written = printExpression(dice);
  return syntaxError(
    "needs-list",
    dice.at,
    `${written} is a sum, but a list belongs here. For the single dice write pool(${written}).`,
    `${written} je součet, ale patří sem seznam. Jednotlivé kostky získáte jako pool(${written}).`,
  );
}

function notInPool(at: number): Error {
  return syntaxError(
    "needs-list",
    at,
    "pool takes dice and lists, with commas between them: pool(2k6, 1k8, [4]). For anything else write rolls(3, 1k6 + 1).",
    "Do funkce pool patří kostky a seznamy oddělené čárkami: pool(2k6, 1k8, [4]). Cokoli jiného zapíšete jako rolls(3, 1k6 + 1).",
  );
}

function mixed(name: string, at: number): Error {
  return syntaxError(
    "list-and-number",
    at,
    `${name} is a list elsewhere, so it cannot be a number here. Use another name, or a list of one entry.`,
    `${name} je jinde seznam, takže tady nemůže být číslem. Použijte jiné jméno, nebo seznam s jednou položkou.`,
  );
}
