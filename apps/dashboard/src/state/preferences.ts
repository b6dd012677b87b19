import type { Language, Text } from "@kostka/base";
import { effect, signal } from "@preact/signals";
import { readStored, writeStored } from "./storage.ts";

function firstLanguage(): Language {
  const wanted = [readStored("language") ?? "", ...navigator.languages].find((tag) => /^(cs|sk|en)/.test(tag));
  return wanted && !wanted.startsWith("en") ? "cs" : "en";
}

export const language = signal<Language>(firstLanguage());

export function switchLanguage(): void {
  language.value = language.value === "cs" ? "en" : "cs";
  writeStored("language", language.value);
}

/** Reading the language here makes the calling component follow it. */
export const say = (en: string, cs: string): string => (language.value === "cs" ? cs : en);
export const translate = (words: Text): string => words[language.value];

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const prefersDark = (): boolean => (readStored("theme") ?? (systemIsDark.matches ? "dark" : "light")) === "dark";

export const isDark = signal(prefersDark());

export function switchTheme(): void {
  isDark.value = !isDark.value;
  writeStored("theme", isDark.value === systemIsDark.matches ? null : isDark.value ? "dark" : "light");
}

systemIsDark.addEventListener("change", () => {
  isDark.value = prefersDark();
});

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});
