import { type Chance, formatChance, type Language, type SampledCell } from "@kostka/base";

/** Text cannot be measured outside a browser, so layouts allow this much for each letter. */
export const LETTER = 6.6;
export const FONT = { fontSize: "12px", fontFamily: "system-ui, sans-serif", overflow: "visible" };

export interface Canvas {
  readonly width: number;
  /** Where there is no global one. */
  readonly document?: Document;
  /** Tooltips need a live page. */
  readonly interactive?: boolean;
}

export function shorten(words: string, pixels: number): string {
  const letters = [...words];
  const most = Math.max(2, Math.floor(pixels / LETTER));
  return letters.length <= most ? words : `${letters.slice(0, most - 1).join("")}…`;
}

export function widest(labels: readonly string[]): number {
  return LETTER * Math.max(0, ...labels.map(({ length }) => length));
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
