// Damage as books print it: `3k6 mrazem`, `2-12`, `4k6 - ODO`.
import { plainSigns, type Text, text, within, wordsOf } from "@kostka/base";
import type { GameSystem } from "../system/game-system.ts";
import type { Scope } from "../system/scope.ts";
import type { BookForm, Remarks } from "./form.ts";
import { afterHeading, lineOf } from "./line.ts";
import { readSide } from "./side.ts";
import { isOtherUnit } from "./vocabulary.ts";

const RANGE = /^([\p{L}\p{M} :]*?)(\d+) *(?:-|\.{2,3}|…|až|to) *(\d+)(?![\p{L}\d])(?! *[*/])/u;
const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];

/** The dice that a book means by a range: 2-12 is 2k6, 3-8 is 1k6 + 2. */
function diceOfRange(low: number, high: number): string {
  if (USUAL_SIDES.includes(high / low)) return `${low}k${high / low}`;
  const span = high - low;
  const count = USUAL_SIDES.includes(span + 1) || span % 5 !== 0 ? 1 : span / 5;
  const [dice, bonus] = [`${count}k${span / count + 1}`, low - count];
  return bonus === 0 ? dice : `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
}

function readAs(written: string, dice: string): Text {
  return text(
    `The damage "${written}" was read as ${dice}. If other dice are meant, write them.`,
    `Zranění „${written}“ se čte jako ${dice}. Jde-li o jiné kostky, napište je.`,
  );
}

function withRangeAsDice(damage: string, warnings: Text[]): string {
  const line = lineOf(damage)?.line.trim() ?? "";
  const [written, heading, low, high] = RANGE.exec(line) ?? [];
  if (written === undefined || Number(low) >= Number(high)) return damage;
  const dice = diceOfRange(Number(low), Number(high));
  warnings.push(readAs(written.slice(heading.length), dice));
  return heading + dice + line.slice(written.length);
}

/** `-2k6 životů` is a loss, not a negative one. */
function withoutSignOfLoss(damage: string, warnings: Text[]): string {
  const [, loss, rest] = /^-\s*(\d*[kd]\d+|\d+)((?: +[^\d+*/-]*)?)$/.exec(plainSigns(damage).trim()) ?? [];
  if (loss === undefined) return damage;
  warnings.push(readAs(`-${loss}`, loss));
  return loss + rest;
}

function doubtsAbout(damage: string): Text[] {
  const range = /^\d*[kd](\d+) *- *\d*[kd]\1\b/.exec(plainSigns(damage).trim())?.[0];
  if (range === undefined) return [];
  return [
    text(
      `The damage "${range}" was read as a subtraction. If it is a range, keep the dice that apply.`,
      `Zranění „${range}“ se čte jako odčítání. Jde-li o rozmezí, nechte jen kostky, které platí.`,
    ),
  ];
}

/** Reads damage as a roll that stands alone. */
export function readDamage(damage: string, game: GameSystem, scope: Scope): BookForm {
  const remarks: Remarks = { asides: [], warnings: doubtsAbout(damage) };
  const notation = withRangeAsDice(withoutSignOfLoss(damage, remarks.warnings), remarks.warnings);
  return within({ notation }, () => {
    const whole = lineOf(notation) ?? { line: notation, from: 0, to: notation.length };
    const left = readSide(afterHeading(whole, game, remarks), game, scope, false, remarks);
    const asides = remarks.asides.map((it) => (wordsOf(it.words).some(isOtherUnit) ? { ...it, isDoubtful: true } : it));
    return { game, left: { ...left, impliesDie: false }, right: [], labels: [], warnings: remarks.warnings, asides };
  });
}
