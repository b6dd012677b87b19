import { foldName } from "@kostka/base";

const KEYWORDS = new Set(["if", "then", "else", "while", "output", "and", "or", "not", "vs"]);
const LAST_ASCII = 127;

export function matchAt(pattern: RegExp, source: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(source);
}

/** Any run of letters, digits and `_`. A pattern for all of Unicode takes milliseconds to compile, so it comes last. */
export function lettersAt(source: string, offset: number): string {
  const plain = matchAt(/\w*/y, source, offset)?.[0] ?? "";
  const mayGoOn = source.charCodeAt(offset + plain.length) > LAST_ASCII;
  return mayGoOn ? (matchAt(/[\p{L}\p{M}\p{N}_]*/uy, source, offset)?.[0] ?? "") : plain;
}

export function wordAt(source: string, offset: number): string | undefined {
  const letters = lettersAt(source, offset);
  const start = letters.charCodeAt(0) > LAST_ASCII ? /^\p{L}/u : /^\D/;
  return start.test(letters) ? letters : undefined;
}

export function isKeyword(word: string): boolean {
  return KEYWORDS.has(foldName(word));
}

/** A word with the parts that dots join to it, as in `hlidka.growth.perLevel`. */
export function nameAt(source: string, offset: number, word: string): string {
  let end = offset + word.length;
  while (source[end] === "." && wordAt(source, end + 1)) end += 1 + lettersAt(source, end + 1).length;
  return source.slice(offset, end);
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
