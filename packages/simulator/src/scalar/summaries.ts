import { type Count, type Expression, faults, type Summary } from "@kostka/dice";
import type { Frame } from "./frame.ts";
import { type Code, i32, jumpIf, loop, when } from "./instructions.ts";
import { bytesIn, withListBriefly } from "./lists.ts";
import { COMPARISONS, operatorCode } from "./operators.ts";
import type { Scope } from "./scope.ts";

/** Runs the code that `body` makes for the byte offset of each entry. */
export function forEachOffset(frame: Frame, length: Code, body: (offset: Code) => Code): Code {
  return frame.withLocals(2, ([offset, end]) => [
    offset.set(i32.of(0)),
    when(
      end.tee(bytesIn(length)),
      loop((again) => [body(offset.get), jumpIf(i32.lt(offset.tee(i32.add(offset.get, i32.of(4))), end.get), again)]),
    ),
  ]);
}

export function summaryCode(scope: Scope, { operator, list, at }: Summary): Code {
  const { frame } = scope;
  return withListBriefly(scope, list, ({ address, length }) => {
    if (operator === "len") return length;
    return frame.withLocals(1, ([result]) => [
      operator === "sum" ? [] : frame.unit.failIf(i32.eqz(length), () => faults.emptyList(at)),
      result.set(operator === "sum" ? i32.of(0) : i32.load(0, address)),
      frame.charge(length),
      forEachOffset(frame, length, (offset) => {
        const entry = i32.load(0, i32.add(address, offset));
        return result.set([result.get, entry, operatorCode(frame, operator === "sum" ? "+" : operator, at)]);
      }),
      result.get,
    ]);
  });
}

/** One side of a count: a list, or a number that stands beside every entry. */
interface Side {
  readonly length?: Code;
  readonly entry: (offset: Code) => Code;
}

function withSide(scope: Scope, node: Expression, use: (side: Side) => Code): Code {
  if (scope.isList(node)) {
    return scope.withList(node, ({ address, length }) =>
      use({ length, entry: (offset) => i32.load(0, i32.add(address, offset)) }),
    );
  }
  return scope.frame.withLocals(1, ([value]) => [value.set(scope.value(node)), use({ entry: () => value.get })]);
}

export function countCode(scope: Scope, node: Count): Code {
  const { frame } = scope;
  return withSide(scope, node.left, (left) =>
    withSide(scope, node.right, (right) =>
      frame.withLocals(2, ([length, passed]) => {
        const shorter = left.length && right.length && [left.length, right.length, operatorCode(frame, "min", node.at)];
        return [
          frame.charge(length.tee(shorter ?? left.length ?? right.length ?? i32.of(1))),
          passed.set(i32.of(0)),
          forEachOffset(frame, length.get, (offset) =>
            passed.set(i32.add(passed.get, COMPARISONS[node.operator](left.entry(offset), right.entry(offset)))),
          ),
          passed.get,
        ];
      }),
    ),
  );
}
