import type { Language } from "./text.ts";

/** A probability that rounds to 0 or 1 may still be neither impossible nor certain, so it carries both facts. */
export interface Chance {
  readonly probability: number;
  readonly possible: boolean;
  readonly certain: boolean;
}

const SPACE = "\u00a0";
const RARE = 0.01;

/** Formats without `Intl`, whose start-up is a tenth of the time that the command takes to answer. */
export function formatNumber(value: number, language: Language, decimals = 2): string {
  const fixed = Math.abs(value).toFixed(decimals);
  const point = decimals > 0 && fixed.includes(".") ? fixed.indexOf(".") : fixed.length;
  let end = fixed.length;
  while (end > point && (fixed[end - 1] === "0" || end - 1 === point)) end--;
  const whole = fixed.slice(0, point);
  const grouped = point > 3 ? whole.replace(/\B(?=(\d{3})+$)/g, language === "cs" ? SPACE : ",") : whole;
  const fraction = end > point ? (language === "cs" ? "," : ".") + fixed.slice(point + 1, end) : "";
  return (value < 0 && (fraction || whole !== "0") ? "−" : "") + grouped + fraction;
}

export function formatSigned(value: number, language: Language, decimals = 2): string {
  const number = formatNumber(value, language, decimals);
  return value > 0 && number !== "0" ? `+${number}` : number;
}

export function formatPercent(probability: number, language: Language, decimals = 1): string {
  return `${formatNumber(probability * 100, language, decimals)}${SPACE}%`;
}

function formatPower(value: number, language: Language): string {
  const [mantissa, exponent] = value.toExponential(2).split("e");
  return `${formatNumber(Number(mantissa), language)}e${Number(exponent)}`;
}

/** Says 0 % or 100 % only of what is impossible or certain. Below `floor`, a probability is not known any closer. */
export function formatChance({ probability, possible, certain }: Chance, language: Language, floor = 1e-300): string {
  if (!possible || certain) return formatPercent(certain ? 1 : 0, language);
  if (probability < floor) {
    return `<${SPACE}${floor < 1e-8 ? formatPower(floor, language) : formatSmall(floor, language)}`;
  }
  if (probability < 1e-8) return formatPower(probability, language);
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

/** "1 in 294,912" for a rare chance; nothing for a common one. */
export function formatRarity(probability: number, language: Language, floor = 1e-300): string | undefined {
  if (probability >= RARE || probability < floor) return undefined;
  const odds = 1 / probability;
  const count = odds < 1e12 ? formatNumber(odds, language, 0) : formatPower(odds, language);
  // Czech says "ze" before numerals that start with s, š or a cluster: ze sta, ze dvou set, ze třinácti tisíc.
  const czech = /^([23467]|1[23467]\s|1\d\d(\s|$))/.test(count) ? "ze" : "z";
  return `1 ${language === "cs" ? czech : "in"} ${count}`;
}

/** A noun's forms: English singular and plural; Czech for 1, for 2 to 4, for 0 and 5 up, and for a fraction. */
export interface Noun {
  readonly en: readonly [string, string];
  readonly cs: readonly [string, string, string, string];
}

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
