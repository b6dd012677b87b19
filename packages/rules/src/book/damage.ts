// Damage as books print it: `3k6 mrazem`, `2-12`, `4k6 - ODO`.
import { type Text, text, within } from "@kostka/dice";
import type { Game } from "../games.ts";
import { plus } from "../script.ts";
import type { BookForm, Remarks } from "./form.ts";
import { afterHeading, lineOf } from "./line.ts";
import { readSide } from "./side.ts";

const RANGE = /^([\p{L}\p{M} :]*?)(\d+) *(?:-|\.{2,3}|…|až|to) *(\d+)(?![\p{L}\d])(?! *[*/])/u;
const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];

/** The dice that a book means by a range: 2-12 is 2k6, 3-8 is 1k6 + 2. */
function diceOfRange(low: number, high: number): string {
  if (USUAL_SIDES.includes(high / low)) return `${low}k${high / low}`;
  const span = high - low;
  const count = USUAL_SIDES.includes(span + 1) || span % 5 !== 0 ? 1 : span / 5;
  return plus(`${count}k${span / count + 1}`, low - count);
}

function withRangeAsDice(damage: string, warnings: Text[]): string {
  const line = lineOf(damage)?.line.trim() ?? "";
  const [written, heading, low, high] = RANGE.exec(line) ?? [];
  if (written === undefined || Number(low) >= Number(high)) return damage;
  const [range, dice] = [written.slice(heading.length), diceOfRange(Number(low), Number(high))];
  warnings.push(
    text(
      `The damage "${range}" was read as ${dice}. If other dice are meant, write them.`,
      `Zranění „${range}“ se čte jako ${dice}. Jde-li o jiné kostky, napište je.`,
    ),
  );
  return heading + dice + line.slice(written.length);
}

/** Reads damage as a roll that stands alone. */
export function readDamage(damage: string, game: Game): BookForm {
  const remarks: Remarks = { asides: [], warnings: [] };
  const notation = withRangeAsDice(damage, remarks.warnings);
  return within({ notation }, () => {
    const whole = lineOf(notation) ?? { line: notation, from: 0, to: notation.length };
    const left = readSide(afterHeading(whole, remarks), game, false, remarks);
    return { game, left: { ...left, impliesDie: false }, right: [], labels: [], ...remarks };
  });
}
