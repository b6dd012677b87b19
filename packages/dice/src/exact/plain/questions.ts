// Sums that a sweep could carry. Those that are only added up become one, so the table need not hold their combinations.
import type { Chain, Expression, Operator } from "../../program.ts";
import type { Sum, Sweep } from "./sweep.ts";
import { folded, minus, plus, type Writer } from "./writer.ts";

/** It costs nothing until it is answered. Questions with one `key` are the same. */
export interface Question {
  readonly sweep: Sweep;
  readonly key: string;
  readonly sum: Sum;
}

export type Asked = Expression | Question;

/** A sum's own variable is written out of turn, so another sweep could not read it. It can read this copy. */
export const answer = (writer: Writer, asked: Asked): Expression =>
  "sweep" in asked ? writer.copy(asked.sweep.add(asked.key, asked.sum)) : asked;

export const isAdditive = ({ links }: Chain): boolean =>
  links.every(({ operator }) => operator === "+" || operator === "-");

function combined(first: Question, second: Question, isAdded: boolean, at: number): Question {
  const [a, b] = [first.sum, second.sum];
  const sum: Sum = {
    at,
    gain: (stage) => (isAdded ? plus : minus)(a.gain(stage), b.gain(stage)),
    keyOf: (face) => [a.keyOf?.(face) ?? face, b.keyOf?.(face) ?? face].join(),
  };
  return { sweep: first.sweep, key: `(${first.key} ${isAdded ? "+" : "-"} ${second.key})`, sum };
}

/** An additive chain, given what each of its operands asks. */
export function total(writer: Writer, chain: Chain, operands: readonly Asked[]): Expression {
  const terms: { operator: Operator; at: number; asked: Asked }[] = [];
  for (const [index, asked] of operands.entries()) {
    const { operator, at } = index === 0 ? ({ operator: "+", at: chain.at } as const) : chain.links[index - 1];
    const like =
      "sweep" in asked ? terms.find((it) => "sweep" in it.asked && it.asked.sweep === asked.sweep) : undefined;
    if (like) like.asked = combined(like.asked as Question, asked as Question, like.operator === operator, at);
    else terms.push({ operator, at, asked });
  }
  const [first, ...links] = terms.map(({ asked, ...link }) => ({ ...link, operand: answer(writer, asked) }));
  return links.length === 0 ? first.operand : folded({ ...chain, first: first.operand, links });
}
