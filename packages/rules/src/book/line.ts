// What surrounds a printed roll: bullets, quotes, a full stop, a heading.
import { checkLength, KostkaError, plainSigns, text } from "@kostka/dice";
import { LETTERS } from "../words.ts";
import { type Part, type Remarks, textOf } from "./form.ts";
import { statName } from "./stat-names.ts";
import { asideOf, meansDifficulty } from "./vocabulary.ts";

const blank = (stretch: string): string => " ".repeat(stretch.length);

export function fail(code: string, offset: number, en: string, cs: string): KostkaError {
  return new KostkaError(code, text(en, cs), { offset });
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
  return from < 0 || to <= from || /[\n{]|=.*;|[<>!=]=/.test(line) ? undefined : { line, from, to };
}

/** `útok = …` */
const RESULT_NAME = new RegExp(`^[0-9 ]*[${LETTERS}][${LETTERS}0-9 ]*=`);
/** `Past 2 (jed):` */
const BEFORE_COLON = /^(?:(?![kd]\d)[^:])*:(?=.*\S)/iu;
/** `Ověření - Akrobacie (OBR)` */
const BEFORE_DASH = new RegExp(String.raw`^([${LETTERS} ]+?) - (?=[${LETTERS} /,]*\([${LETTERS} /,]+\))`);

/** Skips `X =` and the like, which may stand before either side. */
export function afterResultName(part: Part): Part {
  return { ...part, from: part.from + (RESULT_NAME.exec(textOf(part))?.[0].length ?? 0) };
}

export function afterHeading(part: Part, { asides }: Remarks): Part {
  for (let rest = part; ; ) {
    const written = textOf(rest);
    const dashed = BEFORE_DASH.exec(written);
    const isSum = dashed && (meansDifficulty(dashed[1]) || statName("hlidka", dashed[1]).isAttribute);
    const heading = BEFORE_COLON.exec(written)?.[0] ?? (isSum ? undefined : dashed?.[0]);
    if (heading === undefined) return afterResultName(rest);
    asides.push(asideOf(heading, "heading"));
    rest = { ...rest, from: rest.from + heading.length };
  }
}
