import { foldName } from "@kostka/base";

const KEYWORDS = new Set(["if", "then", "else", "while", "output", "and", "or", "not", "vs"]);
const DOTTED = /(?:\.[\p{L}_][\p{L}\p{M}\p{N}_]*)*/uy;
const WORD = /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy;

export function matchAt(pattern: RegExp, source: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(source);
}

export function wordAt(source: string, offset: number): string | undefined {
  return matchAt(WORD, source, offset)?.[0];
}

export function isKeyword(word: string): boolean {
  return KEYWORDS.has(foldName(word));
}

/** A word with the parts that dots join to it, as in `hlidka.growth.perLevel`. */
export function nameAt(source: string, offset: number, word: string): string {
  const end = offset + word.length;
  return source[end] === "." ? word + (matchAt(DOTTED, source, end)?.[0] ?? "") : word;
}

/** Whether `given` stands here as a keyword: what follows it could not follow a name. */
export function isGivenAt(source: string, offset: number): boolean {
  const word = wordAt(source, offset);
  if (word === undefined || foldName(word) !== "given") return false;
  const end = offset + word.length;
  const next = end + (matchAt(/ */y, source, end)?.[0].length ?? 0);
  const following = wordAt(source, next);
  if (following) return !isKeyword(following) || ["not", "if"].includes(foldName(following));
  return /[\d(]/.test(source[next] ?? "") || (source[next] === "[" && next > end);
}
