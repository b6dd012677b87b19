// A bound on a chance, as an intent or a target states it: "death <= 5%".
import {
  formatPercent,
  inEach,
  type KostkaError,
  quote,
  readWords,
  refuse,
  type Text,
  text,
  tidy,
  toNumber,
} from "@kostka/base";

/** `least` and `most` are fractions, and at least one is given. */
export interface Bound {
  readonly subject: string;
  readonly least?: number;
  readonly most?: number;
  /** Written with `<` or `>`, so the limit itself does not meet it. */
  readonly strict?: boolean;
}

const signOrWord = (signs: string, words: string): string => `${signs}|(?<= )(?:${words})(?= )`;
const AT_MOST = signOrWord("< ?=|=<|[≤≦⩽]", String.raw`at most|nejv[ýy][šs]e?|max(?:\.|im[áa]ln[ěe])?`);
const AT_LEAST = signOrWord("> ?=|=>|[≥≧⩾]", String.raw`at least|al?e?spo[ňn]|nejm[ée]n[ěe]|min(?:\.|im[áa]ln[ěe])?`);
const [BELOW, ABOVE] = [signOrWord("<", "below|pod"), signOrWord(">", "above|nad")];
const LIMIT = String.raw` ?([-−+]?[\d.,][\d.,e-]* ?%?)`;
// The subject may hold any of these words and signs, so they are looked for from the end.
const ONE_SIDE = new RegExp(`(?:(${AT_MOST})|(${AT_LEAST})|(${BELOW})|${ABOVE})${LIMIT}$`, "i");
const BOTH_SIDES = new RegExp(` (?:between|from|mezi|od)${LIMIT} (?:and|to|a|a[žz]|do)${LIMIT}$`, "i");
/** `1% <= death <= 5%`. Only its % tells the first limit from the start of a name. */
const CHAINED = /^([\d.,]+ ?%) ?(?:<=|≤)(.+)(?:<=|≤) ?([\d.,]+ ?%?)$/;

/** Doubles give 0.6000000000000001 for six in ten. Relative, so that a rare chance still breaks a bound of 0. */
const ROUNDING = 1e-9;

function malformed(written: string): KostkaError {
  const { en, cs } = quote(written);
  return refuse(
    "bound-form",
    `${en} is not a bound on a chance. Write it like "death <= 5%", "finished >= 70%" or "death between 1% and 5%".`,
    `${cs} není mez šance. Pište ji jako „smrt <= 5 %“, „porážka nejvýše 10 %“ nebo „smrt mezi 1 % a 5 %“.`,
  );
}

/** Numbers with no `%` are fractions, unless one of them is too large to be a fraction. */
function readLimits(limits: readonly string[], written: string): number[] {
  const numbers = limits.map((limit) => toNumber(limit.replace("%", "").replace(",", ".")) ?? Number.NaN);
  if (numbers.some(Number.isNaN)) throw malformed(written);
  const { en, cs } = quote(written);
  if (numbers.some((number) => number < 0 || number > 100))
    throw refuse("bound-range", `${en}: a chance is from 0% to 100%.`, `${cs}: šance je od 0 % do 100 %.`);
  const inPercent = limits.some((limit) => limit.includes("%")) || numbers.some((number) => number > 1);
  if (!inPercent && numbers.includes(1) && numbers.every(Number.isInteger))
    throw refuse(
      "bound-unit",
      `${en}: write 1% or 100%, whichever you mean.`,
      `${cs}: upřesněte, zda 1 %, nebo 100 %.`,
    );
  return numbers.map((number) => (inPercent ? tidy(number / 100) : number));
}

/** Reads `SUBJECT <= 5%`, `>=`, `<`, `>` or `SUBJECT between 60% and 90%`, in either language. The subject is unchecked. */
export function readBound(value: unknown): Bound {
  const written = readWords(value);
  const line = written.replace(CHAINED, "$2 between $1 and $3");
  const both = BOTH_SIDES.exec(line);
  const one = ONE_SIDE.exec(line);
  const subject = line
    .slice(0, (both ?? one)?.index ?? 0)
    .trim()
    .replace(/ ?:$/, "");
  if (subject && both) {
    const [least, most] = readLimits(both.slice(1), written).sort((a, b) => a - b);
    return { subject, least, most };
  }
  if (!subject || !one) throw malformed(written);
  const [, atMost, atLeast, below, number] = one;
  const [limit] = readLimits([number], written);
  return { subject, [atMost || below ? "most" : "least"]: limit, ...(!atMost && !atLeast && { strict: true }) };
}

/** Whether a chance is within the bound. A difference that is only the rounding of doubles counts as none. */
export function meetsBound({ least, most, strict }: Omit<Bound, "subject">, chance: number): boolean {
  const isInside = (by: number, limit: number) => {
    const rounding = limit === 1 ? 1e-14 : ROUNDING * Math.min(limit, 1 - limit);
    return strict ? by > rounding : by >= -rounding;
  };
  return (
    (least === undefined || isInside(chance - least, least)) && (most === undefined || isInside(most - chance, most))
  );
}

/** "at most 5 %", without the subject. */
export function boundInWords({ least, most, strict }: Omit<Bound, "subject">): Text {
  const [low, high] = [least, most].map((limit = 0) => inEach((language) => formatPercent(limit, language, 10)));
  if (least !== undefined && most !== undefined)
    return text(`between ${low.en} and ${high.en}`, `mezi ${low.cs} a ${high.cs}`);
  if (least !== undefined)
    return strict ? text(`above ${low.en}`, `nad ${low.cs}`) : text(`at least ${low.en}`, `aspoň ${low.cs}`);
  return strict ? text(`below ${high.en}`, `pod ${high.cs}`) : text(`at most ${high.en}`, `nejvýše ${high.cs}`);
}
