import { build } from "../../build.ts";
import type { Expression, Statement } from "../../program.ts";
import { flatten } from "../../walk.ts";

/** No script can spell these names. */
const KEPT = "#kept";
const kept = build.value(KEPT);

const firstGiven = (statement: Statement): Statement | undefined =>
  flatten([statement]).find(({ kind }) => kind === "given");
const onlyIf = (condition: Expression, yes: Statement[]): Statement => ({
  kind: "branch",
  at: 0,
  condition,
  yes,
  no: [],
});

/** The same statements with every `given` at the top level, and every output after the last of them. */
export function withGivenFirst(statements: readonly Statement[]): readonly Statement[] {
  const last = statements.findLastIndex(firstGiven);
  if (last < 0) return statements;
  const outputs: Statement[] = [];
  const head = statements.slice(0, last + 1).flatMap((statement, index): Statement[] => {
    if (statement.kind === "output") {
      const [value, holds] = [`#value${index}`, `#holds${index}`];
      const { given } = statement;
      outputs.push({ ...statement, value: build.value(value), given: given && build.value(holds) });
      const remember = build.assign(value, statement.value);
      if (!given) return [remember];
      return [build.assign(holds, given), build.assign(value, 0), onlyIf(build.value(holds), [remember])];
    }
    const inner = firstGiven(statement);
    if (!inner || inner === statement) return [statement];
    return [build.assign(KEPT, 1), ...flagged([statement]), { kind: "given", at: inner.at, condition: kept }];
  });
  return [...head, ...outputs, ...statements.slice(last + 1)];
}

/** A `given` clears a flag instead, and nothing runs once it is clear. */
function flagged(block: readonly Statement[]): Statement[] {
  let mayBeClear = false;
  return block.map((statement) => {
    const wasSure = !mayBeClear;
    mayBeClear ||= firstGiven(statement) !== undefined;
    const changed = firstGiven(statement) ? flaggedOne(statement) : statement;
    return wasSure ? changed : onlyIf(kept, [changed]);
  });
}

function flaggedOne(statement: Statement): Statement {
  switch (statement.kind) {
    case "given":
      return build.assign(KEPT, build.apply(statement.condition, "!=", 0));
    case "branch":
      return { ...statement, yes: flagged(statement.yes), no: flagged(statement.no) };
    case "while": {
      const condition: Expression = { kind: "logic", at: 0, operator: "and", operands: [kept, statement.condition] };
      return { ...statement, condition, body: flagged(statement.body) };
    }
    default:
      return "body" in statement ? { ...statement, body: [onlyIf(kept, flagged(statement.body))] } : statement;
  }
}
