// Shares of the evenings played, in words that claim no more than the trials show.
import { formatNumber, type Language, type Noun, type SampledCell, text } from "@kostka/base";
import type { Share } from "./played.ts";

/** For counting evenings with `formatCount`. */
export const EVENING: Noun = { en: ["evening", "evenings"], cs: ["večer", "večery", "večerů", "večera"] };

/** Down to the first digit of the margin of error, and further only to keep what was seen off 0 % and 100 %. */
function decimalsOf({ probability, interval: [low, high] }: Share): number {
  const placeOf = (share: number): number => Math.ceil(-Math.log10(100 * share) - 1e-9);
  return Math.max(0, placeOf((high - low) / 2), placeOf(Math.min(probability, 1 - probability)));
}

/** In per cent. A last zero stays, since it shows how far the number can be trusted. */
export function digitsOf(share: number, decimals: number, language: Language): string {
  return (100 * share).toFixed(decimals).replace(".", language === "cs" ? "," : ".");
}

const isUnanimous = ({ probability }: Share): boolean => probability === 0 || probability === 1;

/** A share as a percentage. What never or always happened is "under 0.004 %" or "over 99.996 %", by its interval. */
export function shareInSentence(share: Share, language: Language): string {
  const { probability, interval } = share;
  if (!isUnanimous(share)) return `${digitsOf(probability, decimalsOf(share), language)}\u00a0%`;
  const reach = 100 * (interval[1] - interval[0]);
  const step = 10 ** Math.floor(Math.log10(reach));
  const end = Math.abs(100 * probability - step * Math.ceil(reach / step));
  const side = probability === 0 ? text("under", "pod") : text("over", "nad");
  return `${side[language]} ${formatNumber(end, language, 10)}\u00a0%`;
}

/** A share with the digits that its interval earns. What was never seen is "none in 100,000", and never 0 %. */
export function formatShare(share: Share, trials: number, language: Language): string {
  if (!isUnanimous(share)) return shareInSentence(share, language);
  const count = formatNumber(trials, language);
  // Czech has „z“ or „ze“ by how the number is spoken, and „na“ does not change.
  if (share.probability === 0) return text(`none in ${count}`, `ani 1× na ${count}`)[language];
  if (trials === 1) return text("1 in 1", "1× na 1")[language];
  return text(`all ${count}`, `${trials < 5 ? "všechny" : "všech"} ${count}`)[language];
}

/** For a sentence in which a bare share might pass for one of the deaths, or of a scene. */
export function shareOfEvenings(share: Share, trials: number, language: Language): string {
  if (share.probability === 1) return text("in every evening played", "v každém odehraném večeru")[language];
  return `${formatShare(share, trials, language)} ${text("of evenings", "večerů")[language]}`;
}

/** The wider side of the interval, or both its ends where it is too lopsided for one number. */
function formatMargin(share: Share, language: Language): string {
  const { probability, interval } = share;
  const decimals = decimalsOf(share);
  const scale = 10 ** (decimals + 2);
  const inPoints = (steps: number): string => digitsOf(steps / scale, decimals, language);
  const margin = Math.max(probability - interval[0], interval[1] - probability);
  return margin < Math.min(probability, 1 - probability)
    ? `±${inPoints(Math.max(1, Math.round(margin * scale)))}`
    : `(${inPoints(Math.floor(interval[0] * scale))}–${inPoints(Math.ceil(interval[1] * scale))})`;
}

/** A share for a table, with its interval. */
export function shareCell(share: Share, trials: number, language: Language): SampledCell {
  const words = formatShare(share, trials, language);
  return { ...share, words: isUnanimous(share) ? words : `${words} ${formatMargin(share, language)}` };
}

/** Those with the greatest share, first, and those that the trials cannot tell from them. None, if it was never seen. */
export function leadersOf<T>(entries: readonly T[], shareOf: (entry: T) => Share): T[] {
  const seen = entries
    .filter((entry) => shareOf(entry).probability > 0)
    .sort((a, b) => shareOf(b).probability - shareOf(a).probability);
  return seen.filter((entry) => shareOf(entry).interval[1] >= shareOf(seen[0]).interval[0]);
}
