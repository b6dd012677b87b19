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
  if (/^[ -~\n]*$/.test(notation)) return notation;
  return LOOK_ALIKES.reduce(
    (plain, [pattern, sign]) => plain.replace(pattern, (found) => sign.repeat(found.length)),
    notation,
  );
}
