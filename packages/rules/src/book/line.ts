// What surrounds a printed roll: bullets, quotes, a full stop, a heading.

import { foldName, KostkaError, LETTERS, plainSigns, text } from "@kostka/base";
import { checkLength, endOfDice } from "@kostka/dice";
import type { GameSystem } from "../system/game-system.ts";
import { type Part, type Remarks, textOf } from "./form.ts";
import { asideOf, introducesReason, meansDifficulty } from "./vocabulary.ts";

const blank = (stretch: string): string => " ".repeat(stretch.length);

export function fail(code: string, offset: number, en: string, cs: string): KostkaError {
  return new KostkaError(code, text(en, cs), { offset });
}

/** Dice may hold the signs by which a script is told, as `k{1,2}` and `6k10cs>=7` do. */
function withoutDice(line: string): string {
  let [rest, from] = ["", 0];
  for (const { index } of line.matchAll(/\b\d*[kd][\d{f%]/gi)) {
    const end = index < from ? undefined : endOfDice(line, index);
    if (end === undefined) continue;
    rest += line.slice(from, index) + "_".repeat(end - index);
    from = end;
  }
  return rest + line.slice(from);
}

/** The text as one line, with blanks for what comes along from a page. Undefined for what can only be a script. */
export function lineOf(notation: string): Part | undefined {
  checkLength(notation);
  const plain = plainSigns(notation).replace(/#.*|\*\*/g, blank);
  const from = plain.search(/[^\s•▪"]/);
  const to = plain.split("").findLastIndex((character) => !/[\s.,;:"]/.test(character)) + 1;
  const line = plain
    .slice(from, to)
    .replace(/: *\n/, (ending) => ":".padEnd(ending.length))
    .padStart(to);
  return from < 0 || to <= from || /[\n{]|=.*;|[<>!=]=/.test(withoutDice(line)) ? undefined : { line, from, to };
}

/** `útok = …` */
const RESULT_NAME = new RegExp(`^[0-9 ]*[${LETTERS}][${LETTERS}0-9 ]*=`);
/** `Past 2 (jed):` */
const BEFORE_COLON = /^(?:(?![kd]\d)[^:])*:(?=.*\S)/iu;
/** `Ověření - Akrobacie (OBR)` */
const BEFORE_DASH = new RegExp(String.raw`^([${LETTERS} ]+?) - (?=[${LETTERS} /,]*\([${LETTERS} /,]+\))`);

function resultNameIn(words: string): string | undefined {
  const name = RESULT_NAME.exec(words)?.[0];
  return name !== undefined && withoutDice(words)[name.length - 1] === "=" ? name : undefined;
}

/** Skips `X =` and the like, which may stand before either side. */
export function afterResultName(part: Part): Part {
  return { ...part, from: part.from + (resultNameIn(textOf(part))?.length ?? 0) };
}

/** What a list or a repeated roll begins with: `- `, `1. `, `a) `, `3x `, `3× `. */
const LIST_MARK = new RegExp(String.raw`^ *(?:[-*]|\d+[.)]|[a-z]\)|(\d+(?:x|\*| ?krát))) +(?=[${LETTERS}(])`);
const WITH_ATTRIBUTE = new RegExp(String.raw`^[${LETTERS} :/]*\([${LETTERS} /,]+\)`);

function afterListMark(part: Part, { asides }: Remarks): Part {
  const [mark, count] = LIST_MARK.exec(textOf(part)) ?? [];
  if (mark === undefined) return part;
  const hasAttribute = WITH_ATTRIBUTE.test(textOf(part).slice(mark.length));
  if (count?.endsWith("*") && !hasAttribute) return part;
  const words = part.line.slice(part.from, part.from + mark.length).trim();
  if (count || (words === "-" && !hasAttribute))
    asides.push({ words: words.replace("*", "×"), isDoubtful: true, isLabel: false });
  return { ...part, from: part.from + mark.length };
}

/** `vs. 8 x2`, and `vs. 8 - 2k6 zranění`. After a preposition the number is a modifier: `vs. 8 - 2 za lano`. */
const TRAILING_REMARK = new RegExp(
  String.raw`(?<=[\dX)]) +(?:x\d+ *$|- +\d+(?:[kd]\d+(?: ?\+ ?\d+)?)? +([${LETTERS}]{2,}))`,
);

export function beforeRemark(part: Part, { asides }: Remarks): Part {
  const found = TRAILING_REMARK.exec(textOf(part));
  if (!found || introducesReason(foldName(found[1] ?? ""))) return part;
  const to = part.from + found.index;
  asides.push(asideOf(part.line.slice(to, part.to).replace(/^ *- /, ""), "note"));
  return { ...part, to };
}

export function afterHeading(part: Part, game: GameSystem, remarks: Remarks): Part {
  const { asides } = remarks;
  for (let rest = afterListMark(part, remarks); ; ) {
    const written = textOf(rest);
    const dashed = BEFORE_DASH.exec(written);
    const isSum = dashed && (meansDifficulty(dashed[1]) || game.attributes.find(dashed[1]).isAttribute);
    const heading = BEFORE_COLON.exec(written)?.[0] ?? (isSum ? undefined : dashed?.[0]);
    if (heading === undefined) return afterResultName(rest);
    asides.push(asideOf(heading, "heading"));
    rest = { ...rest, from: rest.from + heading.length };
  }
}
