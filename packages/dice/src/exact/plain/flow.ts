import type { Statement } from "../../program.ts";
import { expressionsOf, namesIn } from "../../walk.ts";

export interface Flow {
  /** The variables that may be read before they are written. */
  readonly needs: ReadonlySet<string>;
  /** Those that are surely written. */
  readonly sets: ReadonlySet<string>;
}

/** Follows variables through a plain program, and remembers what it found for each statement. */
export class Flows {
  readonly #known = new Map<Statement, Flow>();

  of(statement: Statement): Flow {
    const flow = this.#known.get(statement) ?? this.#find(statement);
    this.#known.set(statement, flow);
    return flow;
  }

  ofBlock(statements: readonly Statement[]): Flow {
    const [needs, sets] = [new Set<string>(), new Set<string>()];
    for (const statement of statements) {
      const flow = this.of(statement);
      for (const name of flow.needs) if (!sets.has(name)) needs.add(name);
      for (const name of flow.sets) sets.add(name);
    }
    return { needs, sets };
  }

  /** The variables that matter before the statements, if these matter after them. */
  liveBefore(statements: readonly Statement[], liveAfter: Iterable<string>): Set<string> {
    const { needs, sets } = this.ofBlock(statements);
    const live = new Set(needs);
    for (const name of liveAfter) if (!sets.has(name)) live.add(name);
    return live;
  }

  #find(statement: Statement): Flow {
    const reads = expressionsOf(statement).flatMap(namesIn);
    if (statement.kind === "while")
      return { needs: new Set([...reads, ...this.ofBlock(statement.body).needs]), sets: NONE };
    if (statement.kind !== "branch") {
      return { needs: new Set(reads), sets: statement.kind === "assign" ? new Set([statement.name]) : NONE };
    }
    const [yes, no] = [this.ofBlock(statement.yes), this.ofBlock(statement.no)];
    return {
      needs: new Set([...reads, ...yes.needs, ...no.needs]),
      sets: new Set([...yes.sets].filter((name) => no.sets.has(name))),
    };
  }
}

const NONE: ReadonlySet<string> = new Set();
