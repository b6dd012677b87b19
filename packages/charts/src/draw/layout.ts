import { type Chance, formatChance, type Language, type SampledCell } from "@kostka/base";

/** Text cannot be measured outside a browser, so layouts allow this much for an average letter. */
export const LETTER = 6.6;
export const FONT = { fontSize: "12px", fontFamily: "system-ui, sans-serif", overflow: "visible" };

export interface Canvas {
  readonly width: number;
  /** Where there is no global one. */
  readonly document?: Document;
  /** Tooltips need a live page. */
  readonly interactive?: boolean;
}

/** In the widest of the usual system fonts. */
function widthOf(letter: string): number {
  if (/[mwMW%…]/.test(letter)) return 11.5;
  return /[iíjlftťrřI ,.:()'-]/.test(letter) ? 4.3 : 7.6;
}

const lengthOf = (words: string): number => [...words].reduce((sum, letter) => sum + widthOf(letter), 0);

export function shorten(words: string, pixels: number): string {
  if (lengthOf(words) <= pixels) return words;
  const [first, ...rest] = [...words];
  let kept = first;
  for (const letter of rest) {
    if (lengthOf(`${kept}${letter}…`) > pixels) break;
    kept += letter;
  }
  return `${kept}…`;
}

/** The words on one line if they fit, and else on two, of which the first takes all the whole words that it can. */
export function inTwoLines(words: string, pixels: number): string[] {
  const parts = words.split(" ");
  const fitting = parts.findLastIndex((_, last) => lengthOf(parts.slice(0, last + 1).join(" ")) <= pixels) + 1;
  if (fitting === 0 || fitting === parts.length) return [shorten(words, pixels)];
  return [parts.slice(0, fitting).join(" "), shorten(parts.slice(fitting).join(" "), pixels)];
}

export function widest(labels: readonly string[]): number {
  return labels.reduce((most, label) => Math.max(most, lengthOf(label)), 0);
}

/** For labels that differ at their ends. */
export function shortenInMiddle(words: string, pixels: number): string {
  const letters = [...words];
  const half = Math.max(1, Math.floor(pixels / LETTER / 2));
  return letters.length <= 2 * half ? words : `${letters.slice(0, half - 1).join("")}…${letters.slice(-half).join("")}`;
}

/** A simulated chance brings its own words, which claim no more than its trials show. */
export function chanceInWords(chance: Chance | SampledCell, language: Language): string {
  return "words" in chance ? chance.words : formatChance(chance, language);
}
