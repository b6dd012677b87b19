import type { Language } from "./text.ts";

/** A probability that rounds to 0 or 1 may still be neither impossible nor certain, so it carries both facts. */
export interface Chance {
  readonly probability: number;
  readonly possible: boolean;
  readonly certain: boolean;
}

const SPACE = "\u00a0";
const RARE = 0.01;
/** Of the last digit that is shown. */
const HAIR = 1e-9;

/** Formats without `Intl`, whose start-up is a tenth of the time that the command takes to answer. */
export function formatNumber(value: number, language: Language, decimals = 2): string {
  // A half such as 1.15 may be stored a hair too low, and would then be rounded down.
  const fixed = (Math.abs(value) + HAIR * 10 ** -decimals).toFixed(decimals);
  const point = decimals > 0 && fixed.includes(".") ? fixed.indexOf(".") : fixed.length;
  let end = fixed.length;
  while (end > point && (fixed[end - 1] === "0" || end - 1 === point)) end--;
  const whole = fixed.slice(0, point);
  const grouped = point > 3 ? whole.replace(/\B(?=(\d{3})+$)/g, language === "cs" ? SPACE : ",") : whole;
  const fraction = end > point ? (language === "cs" ? "," : ".") + fixed.slice(point + 1, end) : "";
  return (value < 0 && (fraction || whole !== "0") ? "−" : "") + grouped + fraction;
}

/** A number with its plus or minus, unless it rounds to 0. */
export function formatSigned(value: number, language: Language, decimals = 2): string {
  const number = formatNumber(value, language, decimals);
  return value > 0 && number !== "0" ? `+${number}` : number;
}

/** A share as a percentage. It may round to 0 or 100; `formatChance` never does. */
export function formatPercent(probability: number, language: Language, decimals = 1): string {
  return `${formatNumber(probability * 100, language, decimals)}${SPACE}%`;
}

/** From here down, a percentage has too many zeros to read. */
export const SMALLEST_PERCENTAGE = 1e-5;

/**
 * Says 0 % or 100 % only of what is impossible or certain, and "1 in 2.8 billion" of the very rare. Below `floor`, a
 * probability is not given any closer; a column of percentages passes one.
 */
export function formatChance({ probability, possible, certain }: Chance, language: Language, floor = 1e-300): string {
  if (!possible || certain) return formatPercent(certain ? 1 : 0, language);
  if (probability < floor) return `<${SPACE}${formatSmall(Math.max(floor, SMALLEST_PERCENTAGE), language)}`;
  if (probability < SMALLEST_PERCENTAGE) return oneIn(1 / probability, language);
  if (probability < RARE) return formatSmall(probability, language);
  if (probability > 0.9999) return `>${SPACE}${formatPercent(0.9999, language, 2)}`;
  return formatPercent(probability, language, probability > 1 - RARE ? 2 : 1);
}

function formatSmall(probability: number, language: Language): string {
  return formatPercent(probability, language, Math.max(0, 1 - Math.floor(Math.log10(probability * 100))));
}

/** The same promise in the few characters that a table cell has. */
export function formatChanceBriefly({ probability, possible, certain }: Chance, language: Language): string {
  if (possible && probability < 0.005) return `<1${SPACE}%`;
  if (!certain && probability >= 0.995) return `>99${SPACE}%`;
  return formatPercent(probability, language, 0);
}

const LARGE_NUMBERS: readonly Noun[] = [
  { en: ["million", "million"], cs: ["milion", "miliony", "milionů", "milionu"] },
  { en: ["billion", "billion"], cs: ["miliarda", "miliardy", "miliard", "miliardy"] },
  { en: ["trillion", "trillion"], cs: ["bilion", "biliony", "bilionů", "bilionu"] },
];

/** A power's digits, raised. */
export function superscript(power: number): string {
  return String(power).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
}

function formatLarge(count: number, language: Language): string {
  if (count < 1e6) return formatNumber(count, language, 0);
  const [mantissa, power] = count.toExponential(1).split("e").map(Number);
  const noun = LARGE_NUMBERS.at(Math.floor(power / 3) - 2);
  return noun
    ? formatCount(mantissa * 10 ** (power % 3), noun, language, 1)
    : `${formatNumber(mantissa, language)}${SPACE}×${SPACE}10${superscript(power)}`;
}

/** Czech gets a ratio, since its preposition and case would depend on how the number is spoken. */
function oneIn(count: number, language: Language): string {
  return `1 ${language === "cs" ? ":" : "in"} ${formatLarge(count, language)}`;
}

/** "1 in 294,912" for a rare chance; nothing for a common one. */
export function formatRarity(probability: number, language: Language, floor = 1e-300): string | undefined {
  return probability >= RARE || probability < floor ? undefined : oneIn(1 / probability, language);
}

/** A noun's forms: English singular and plural; Czech for 1, for 2 to 4, for 0 and 5 up, and for a fraction. */
export interface Noun {
  readonly en: readonly [string, string];
  readonly cs: readonly [string, string, string, string];
}

/** A number with its noun in the right form, joined by a no-break space. */
export function formatCount(count: number, noun: Noun, language: Language, decimals = 2): string {
  const size = Math.abs(Number(count.toFixed(decimals)));
  const czechForm = !Number.isInteger(size) ? 3 : size === 1 ? 0 : size >= 2 && size <= 4 ? 1 : 2;
  const word = language === "cs" ? noun.cs[czechForm] : noun.en[size === 1 ? 0 : 1];
  return `${formatNumber(count, language, decimals)}${SPACE}${word}`;
}

/** Drops the last binary digits, so that 0.1 + 0.2 is reported as 0.3. */
export function tidy(value: number): number {
  return Number(value.toPrecision(15));
}
