// The steps of a traced roll in words.
import { text } from "@kostka/base";
import type { Step, Throw } from "@kostka/dice";
import type { Language } from "./types.ts";

const ROLES = { rerolled: text("rerolled", "přehozeno"), dropped: text("dropped", "odloženo") };

function tellThrow({ face, role }: Throw, index: number, language: Language): string {
  if (role === "extra") return ` → ${face}`;
  return `${index === 0 ? "" : ", "}${face}${role === "counted" ? "" : ` (${ROLES[role][language]})`}`;
}

const tellValue = (value: number | readonly number[]): string =>
  typeof value === "number" ? `${value}` : `[${value.join(", ")}]`;

/** A function's own variables mean nothing where it is called, so a count worked out from them is shown as a number. */
function diceOf({ notation, throws, inside }: Extract<Step, { kind: "dice" }>): string {
  if (!inside || throws.some(({ role }) => role === "dropped")) return notation;
  return notation.replace(/^\(.*\)(?=k)/, String(throws.filter(({ role }) => role === "counted").length));
}

export function tellStep(step: Step, language: Language): string {
  if (step.kind === "call")
    return `${step.name}(${step.arguments.map(tellValue).join(", ")}) = ${tellValue(step.value)}`;
  if (step.kind === "tally") return `tally(${step.index}, ${step.amount})`;
  if (step.kind !== "dice") return `${step.name} = ${tellValue(step.value)}`;
  const faces = step.throws.map((it, index) => tellThrow(it, index, language)).join("");
  const { throws, value } = step;
  const isAllSaid = throws.length === 1 && (value ?? throws[0].face) === throws[0].face;
  return `${diceOf(step)}: ${isAllSaid ? faces : `[${faces}]${value === undefined ? "" : ` = ${value}`}`}`;
}
