/** What all that users see is written in. */
export type Language = "cs" | "en";

/** Words for a user. Both languages are required, so a missing translation does not compile. */
export type Text = Readonly<Record<Language, string>>;

/** The same words in English and in Czech. */
export function text(en: string, cs: string): Text {
  return { en, cs };
}

/** Builds a text out of other texts, or out of numbers that each language formats its own way. */
export function inEach(write: (language: Language) => string): Text {
  return { en: write("en"), cs: write("cs") };
}

/** For code that writes many texts in one language: `say(en, cs)` gives that one. */
export function sayIn(language: Language): (en: string, cs: string) => string {
  return (en, cs) => (language === "cs" ? cs : en);
}

/** Names, notation and users' own words read the same in both languages. */
export function verbatim(words: string): Text {
  return { en: words, cs: words };
}

/** Each text once, in order. Texts with the same English are the same. */
export function uniqueTexts(texts: readonly Text[]): Text[] {
  return [...new Map(texts.map((entry) => [entry.en, entry])).values()];
}

/** The form in which names are compared: no case, no diacritics, and `_` for any run of spaces. */
export function foldName(name: string): string {
  if (/^\w*$/.test(name)) return name.toLowerCase();
  return name
    .normalize("NFD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase()
    .trim()
    .replace(/\s+/g, "_");
}
