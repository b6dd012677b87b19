import { foldName } from "../text.ts";

const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/[−–—‐‑‒﹣－]/g, "-"],
  [/[×⋅·∗]/g, "*"],
  [/[÷∕]/g, "/"],
  [/＋/g, "+"],
  [/[∼～]/g, "~"],
  [/[„“”]/g, '"'],
  [/\r(?!\n)|[\u2028\u2029]/g, "\n"],
  [/[^\S\n]|\p{Cf}/gu, " "],
];

/** Replaces what word processors and PDFs put in place of plain signs. The length stays, so offsets still hold. */
export function plainSigns(notation: string): string {
  return LOOK_ALIKES.reduce(
    (plain, [pattern, sign]) => plain.replace(pattern, (found) => sign.repeat(found.length)),
    notation,
  );
}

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
