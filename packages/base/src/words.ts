import { foldName } from "./text.ts";

/** Letters and accents, for a character class. With `\p{L}`, compiling the checks' patterns adds a third to a command. */
export const LETTERS = String.raw`A-Za-z\xc0-\xd6\xd8-\xf6\xf8-\u1fff\u3040-\ud7ff`;

/** The words of a header or a phrase, with no case, diacritics or punctuation. `hitPoints` is two. */
export function wordsOf(phrase: string): string[] {
  return foldName(phrase.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Tests folded words against a list with spaces between. A star stands for any ending, which Czech needs. */
export function anyOf(list: string): (word: string) => boolean {
  const entries = foldName(list).split("_");
  const whole = new Set(entries);
  const stems = entries.filter((entry) => entry.endsWith("*")).map((entry) => entry.slice(0, -1));
  return (word) => whole.has(word) || stems.some((stem) => word.startsWith(stem));
}

/** Tells namesakes apart: the second "Zeď" is "Zeď #2". */
export function numbered(names: readonly string[]): string[] {
  const uses = new Map<string, number>();
  return names.map((name) => {
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return use === 1 ? name : `${name} #${use}`;
  });
}
