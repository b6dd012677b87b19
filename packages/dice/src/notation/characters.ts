import { foldName } from "@kostka/base";

const KEYWORDS = new Set(["if", "then", "else", "while", "output", "and", "or", "not", "vs"]);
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
