import {
  asChance,
  formatChance,
  formatCount,
  formatNumber,
  formatPercent,
  formatRarity,
  type Language,
  type Noun,
  sayIn,
} from "@kostka/base";

const POINT: Noun = {
  en: ["percentage point", "percentage points"],
  cs: ["p.\u00a0b.", "p.\u00a0b.", "p.\u00a0b.", "p.\u00a0b."],
};

export const LANGUAGES = new Map<string, Language>([
  ["Čeština", "cs"],
  ["English", "en"],
]);

/** The choice in the address, or else the first of the browser's languages that we speak. */
export function preferredLanguage(): Language {
  const wishes = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  const codes = wishes.map((tag) => tag.toLowerCase().split("-")[0]);
  return codes.find((code) => code === "cs" || code === "en") ?? "en";
}

/** Keeps a choice in the address, so that it outlives a reload. */
export function keepLanguage(language: Language): void {
  document.documentElement.lang = language;
  if (language !== preferredLanguage()) history.replaceState(null, "", `?lang=${language}${location.hash}`);
}

/** Words and numbers in one language, under names short enough to stand inside a sentence. */
export function wordsIn(language: Language) {
  const chance = (probability: number): string => formatChance(asChance(probability), language);
  return {
    say: sayIn(language),
    chance,
    number: (value: number, decimals?: number): string => formatNumber(value, language, decimals),
    percent: (share: number, decimals?: number): string => formatPercent(share, language, decimals),
    rarity: (probability: number): string =>
      formatRarity(probability, language)?.replaceAll(" ", "\u00a0") ?? chance(probability),
    /** A difference of chances. The Czech form ends in a full stop of its own. */
    points: (shift: number): string => formatCount(shift * 100, POINT, language, 1),
  };
}
