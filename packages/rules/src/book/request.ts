import { type Text, text, within } from "@kostka/base";
import { LIMITS, type Program } from "@kostka/dice";
import { type NamedNumber, readNamedNumbers } from "../system/parameter.ts";
import type { Plan } from "../system/plan.ts";
import type { QuestionRequest } from "../system/question.ts";

/** Names with numbers: `{ OBR: 4 }`, `"OBR=4, Akrobacie=2"` or `["OBR=4"]`. */
type Values = Readonly<Record<string, number | string>> | string | readonly string[];

export interface NotationRequest {
  /** A script, or a check as the book prints it. */
  readonly notation: string;
  readonly set?: Values;
  readonly opponent?: Values;
  /** These three are for a check as the book prints it. */
  readonly modifier?: number | string;
  readonly advantage?: boolean | number | string;
  readonly disadvantage?: boolean | number | string;
}

export type Request = QuestionRequest | NotationRequest;

/** A request made ready for any of the three engines. */
export interface Prepared {
  readonly plan: Plan;
  readonly program: Program;
  /** A question of the catalogue with the same odds, for charts. */
  readonly asQuestion?: QuestionRequest;
}

export const ANY_VALUE = { min: -LIMITS.value, max: LIMITS.value, whole: true };

export function valuesIn(request: NotationRequest, key: "set" | "opponent"): NamedNumber[] {
  return within({ path: [key] }, () => readNamedNumbers(request[key], ANY_VALUE));
}

export function unused(names: readonly string[]): Text[] {
  return names.map((name) => text(`${name} is given but not used.`, `Hodnota ${name} je zadaná, ale nepoužila se.`));
}
