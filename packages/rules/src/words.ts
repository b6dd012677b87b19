import { foldName } from "@kostka/dice";

/** The words of a header or a phrase, with no case, diacritics or punctuation. `hitPoints` is two. */
export function wordsOf(phrase: string): string[] {
  return foldName(phrase.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Tests folded words against a list with spaces between. A star stands for any ending, which Czech needs. */
export function anyOf(list: string): (word: string) => boolean {
  const entries = foldName(list).split("_");
  return (word) =>
    entries.some((entry) => (entry.endsWith("*") ? word.startsWith(entry.slice(0, -1)) : word === entry));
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
