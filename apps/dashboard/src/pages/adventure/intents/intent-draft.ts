// An intent between the editor's fields and the line that a file holds.
import { attempt, type Problem, refuse, tidy, toNumber, within } from "@kostka/base";
import { readBound, type Subject, Subjects } from "@kostka/workbench/adventure";
import { type Draft, fighterName, type IntentDraft, isEmpty, sceneName } from "../draft.ts";

/** Its positions are the draft's rows. */
export function subjectsOf({ obstacles, party }: Draft): Subjects {
  return new Subjects({
    scenes: obstacles.map((scene, row) => ({ name: sceneName(scene, row), isCheck: scene.kind === "check" })),
    members: party.map(fighterName),
  });
}

/** The subject's rows, if it names any that are there. */
export function boundSubject({ subject }: IntentDraft, subjects: Subjects): Subject | string {
  if (typeof subject !== "string") return subject;
  const found = attempt(() => subjects.find(subject));
  return found.problem ? subject : found.value;
}

/** A line that cannot be read is kept whole, in place of the subject. */
export function intentIn(line: string): IntentDraft {
  const read = attempt(() => readBound(line));
  if (read.problem) return { subject: line };
  const { subject, least, most, strict } = read.value;
  const mark = /\d,\d/.test(line.slice(subject.length)) ? "," : ".";
  const typed = (limit: number): string => String(tidy(100 * limit)).replace(".", mark);
  return {
    subject,
    ...(least !== undefined && { least: typed(least) }),
    ...(most !== undefined && { most: typed(most) }),
    ...(strict && { strict }),
  };
}

const percentOf = (typed: string): string => typed.replace("%", "").trim().replace(",", ".");

/** With no limit yet it says nothing, and is no error. */
export const isEmptyIntent = ({ subject, least, most }: IntentDraft): boolean =>
  typeof subject !== "string" && isEmpty([least, most]);

export function lineOf({ subject, least = "", most = "", strict }: IntentDraft, subjects: Subjects): string {
  const name = typeof subject === "string" ? subject : subjects.nameOf(subject);
  const [low, high, orEqual] = [percentOf(least), percentOf(most), strict ? "" : "="];
  if (low && high) return `${name} between ${low}% and ${high}%`;
  return low ? `${name} >${orEqual} ${low}%` : high ? `${name} <${orEqual} ${high}%` : name;
}

/** As `expect` lists them, with whatever is wrong still in them. */
export function linesOf(draft: Draft): string[] {
  const subjects = subjectsOf(draft);
  return (draft.expect ?? []).flatMap((intent) => (isEmptyIntent(intent) ? [] : [lineOf(intent, subjects)]));
}

function checkLimits(intent: IntentDraft): void {
  const [least, most] = (["least", "most"] as const).map((key) => {
    const typed = intent[key] ?? "";
    if (isEmpty(typed)) return undefined;
    const limit = toNumber(percentOf(typed));
    if (limit !== undefined && limit >= 0 && limit <= 100) return limit;
    throw refuse("wrong-value", "Give a number from 0 to 100.", "Zadejte číslo od 0 do 100.", key);
  });
  if (least !== undefined && most !== undefined && least > most)
    throw refuse("wrong-value", "This is below the lower limit.", "Tohle je méně než dolní mez.", "most");
}

export interface IntentReading {
  /** Set if the intent can be checked. */
  readonly line?: string;
  /** Its path is the field. */
  readonly problem?: Problem;
}

/** One for each of the draft's intents. */
export function readIntents(draft: Draft): IntentReading[] {
  const subjects = subjectsOf(draft);
  return (draft.expect ?? []).map((intent) => {
    if (isEmptyIntent(intent)) return {};
    const line = lineOf(intent, subjects);
    const { problem } = attempt(() => {
      checkLimits(intent);
      within({ path: ["subject"] }, () => subjects.find(readBound(line).subject));
    });
    return problem ? { problem } : { line };
  });
}
