// Changing the difficulty in a check as the book prints it.
import { attempt, text } from "@kostka/base";
import { ObstacleCheck } from "../adventure/obstacle-check.ts";
import type { Party } from "../adventure/party.ts";
import type { Obstacle } from "../adventure/schema/scene.ts";
import { type BookForm, printedDifficulties } from "../book/form.ts";

export const DIFFICULTY = { names: ["difficulty", "obtížnost"], label: text("Difficulty", "Obtížnost") };
export const OPPONENTS_BONUS = text("Opponent's bonus", "Bonus protivníka");

/** The check with each of its printed difficulties higher by `shift`. */
export function withShiftedNumbers(check: string, form: BookForm, shift: number): string {
  return printedDifficulties(form).reduceRight(
    (line, { at, value }) => line.slice(0, at) + line.slice(at).replace(/\d+/, String(value + shift)),
    check,
  );
}

/**
 * The obstacle made harder by `shift`, all its thresholds alike. The number is changed where it is written: in the
 * check, or in `x`. A difficulty that has no number of its own, such as an opponent's roll, gets a modifier instead.
 */
export function harderBy(obstacle: Obstacle, shift: number, party: Party): Obstacle {
  const { check, x, modifier = 0 } = obstacle;
  const thresholdsOf = (it: Obstacle): number[] => new ObstacleCheck(it, party).bound.against.map(({ bonus }) => bonus);
  const wanted = thresholdsOf(obstacle).map((threshold) => threshold + shift);
  const form = party.formOf(check);
  const rewritten = [
    ...(form ? [{ ...obstacle, check: withShiftedNumbers(check, form, shift) }] : []),
    ...(x === undefined ? [] : [{ ...obstacle, x: x + shift }]),
  ].find((it) => {
    const read = attempt(() => thresholdsOf(it));
    return !read.problem && read.value.join() === wanted.join();
  });
  return rewritten ?? { ...obstacle, modifier: modifier - shift };
}
