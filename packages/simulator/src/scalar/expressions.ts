import {
  type Choice,
  type Expression,
  faults,
  type Link,
  type Logic,
  type Repeat,
  type Table,
  type Unary,
} from "@kostka/dice";
import { callCode } from "./calls.ts";
import { either, isHarmless } from "./conditions.ts";
import { checkedCount, computedDiceCode, diceCode } from "./dice.ts";
import { openRoll } from "./die.ts";
import { block, type Code, i32, jump, jumpIf, loop, STACK, select, TYPES } from "./instructions.ts";
import { entryAddress } from "./lists.ts";
import { additionOf, divisionBy, operatorCode } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { sharedCountCode, sharedEntryCode, tallyCode } from "./shared.ts";
import { countCode, summaryCode } from "./summaries.ts";

/** Leaves the value of an expression that is a number on the stack. */
export function numberCode(scope: Scope, node: Expression): Code {
  const { frame } = scope;
  switch (node.kind) {
    case "number":
      return i32.of(node.value);
    case "variable":
      return scope.variable(node.name).local.get;
    case "parameter":
      return i32.load(frame.unit.parameters.get(node.name) as number);
    case "openRoll":
      return openRoll(frame);
    case "dice":
      return diceCode(scope, node);
    case "computedDice":
      return computedDiceCode(scope, node);
    case "sharedEntry":
      return sharedEntryCode(scope, node);
    case "sharedCount":
      return sharedCountCode(scope, node);
    case "sharedLength":
      return i32.of(frame.unit.shared.list(node.shared).length);
    case "tally":
      return tallyCode(scope, node);
    case "chain":
      return [scope.value(node.first), node.links.map((link) => linkCode(scope, link))];
    case "unary":
      return unaryCode(scope, node);
    case "logic":
      return logicCode(scope, node);
    case "choice":
      return choiceCode(scope, node);
    case "table":
      return tableCode(scope, node);
    case "repeat":
      return repeatCode(scope, node);
    case "call":
      return callCode(scope, node);
    case "entry":
      return scope.withList(node.list, (list) =>
        i32.load(0, entryAddress(frame, list, scope.value(node.index), node.at)),
      );
    case "summary":
      return summaryCode(scope, node);
    case "count":
      return countCode(scope, node);
    case "list":
    case "slice":
    case "sort":
    case "pool":
    case "rolls":
      throw new TypeError(`A ${node.kind} stands where a number must.`);
  }
}

function linkCode(scope: Scope, { operator, operand, at }: Link): Code {
  const right = scope.value(operand);
  if (operand.kind === "number" && (operator === "+" || operator === "-")) {
    return additionOf(scope.frame, operator === "+" ? operand.value : -operand.value, at);
  }
  const shortcut = operand.kind === "number" ? divisionBy(operand.value, operator) : undefined;
  return shortcut ?? [right, operatorCode(scope.frame, operator, at)];
}

function unaryCode(scope: Scope, { operator, operand }: Unary): Code {
  const value = scope.value(operand);
  if (operator === "not") return i32.eqz(value);
  if (operator === "-") return i32.sub(i32.of(0), value);
  return scope.frame.withLocals(1, ([it]) =>
    select(it.tee(value), i32.sub(i32.of(0), it.get), i32.ge(it.get, i32.of(0))),
  );
}

function logicCode(scope: Scope, node: Logic): Code {
  const [first, ...rest] = node.operands;
  if (!rest.every(isHarmless)) {
    return either(
      scope,
      node,
      () => i32.of(1),
      () => i32.of(0),
      TYPES.i32,
    );
  }
  const truth = (operand: Expression): Code => i32.ne(scope.value(operand), i32.of(0));
  return [
    truth(first),
    rest.map((operand) =>
      i32[node.operator](
        STACK,
        scope.frame.branch(() => truth(operand)),
      ),
    ),
  ];
}

function choiceCode(scope: Scope, { condition, yes, no }: Choice): Code {
  const [whenYes, whenNo] = [yes, no].map((arm) => (): Code => scope.value(arm));
  if (!isHarmless(yes) || !isHarmless(no)) return either(scope, condition, whenYes, whenNo, TYPES.i32);
  return select(scope.frame.branch(whenYes), scope.frame.branch(whenNo), scope.value(condition));
}

function tableCode(scope: Scope, node: Table): Code {
  const { unit } = scope.frame;
  return scope.frame.withLocals(1, ([position]) => [
    unit.failIf(
      i32.geUnsigned(position.tee(i32.sub(scope.value(node.index), i32.of(node.start))), i32.of(node.entries.length)),
      () => faults.outsideTable(node),
    ),
    i32.load(unit.constants(node.entries), i32.shl(position.get, i32.of(2))),
  ]);
}

function repeatCode(scope: Scope, node: Repeat): Code {
  const { frame } = scope;
  const { operator, start } = (
    {
      repeat: { operator: "+", start: 0 },
      best: { operator: "max", start: -(2 ** 31) },
      worst: { operator: "min", start: 2 ** 31 - 1 },
    } as const
  )[node.mode];
  return frame.withLocals(2, ([left, result]) => [
    checkedCount(scope, node, left),
    result.set(i32.of(start)),
    block((end) =>
      loop((again) => [
        jumpIf(i32.eqz(left.get), end),
        frame.round(() => result.set([result.get, scope.value(node.body), operatorCode(frame, operator, node.at)])),
        left.set(i32.sub(left.get, i32.of(1))),
        jump(again),
      ]),
    ),
    result.get,
  ]);
}
