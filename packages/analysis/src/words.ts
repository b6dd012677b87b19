// What the reports of all analyses share.
import { type Language, remarkLines, type Text, text } from "@kostka/base";

/** The lines that end a report. */
export function notesOf(
  { warnings, assumptions = [] }: { warnings: readonly Text[]; assumptions?: readonly Text[] },
  language: Language,
): string[] {
  const inWords = (texts: readonly Text[]): string[] => texts.map((it) => it[language]);
  return remarkLines(inWords(warnings), inWords(assumptions), language);
}

/** The start of a list, and how many are left off it, if any. */
export function andMore(shown: Text, more: number): Text {
  return more > 0 ? text(`${shown.en} and ${more} more`, `${shown.cs} a další (${more})`) : shown;
}

/** The first few, in quotes. */
export function namesInWords(names: readonly string[], most = 12): Text {
  const first = names.slice(0, most);
  const shown = first.length === 0 ? text("", "") : text(`“${first.join("”, “")}”`, `„${first.join("“, „")}“`);
  return andMore(shown, names.length - most);
}

export type MaybeText = Text | false | undefined;

/** Those of a list of conditional texts whose condition held. */
export const given = (texts: readonly MaybeText[]): Text[] => texts.filter((it) => it !== undefined && it !== false);
