import { readChoice, readNumber, text, within } from "@kostka/base";
import { type Request as InnerRequest, type Ruleset, rulesetOf } from "@kostka/rules";
import type { Language, Options, Request } from "./types.ts";

export interface Setting {
  readonly rules: Ruleset;
  readonly language: Language;
}

const LANGUAGES = { en: text("English", "angličtina"), cs: text("Czech", "čeština") };

export function settingOf({ rules, language = "en" }: Options): Setting {
  return {
    rules: within({ path: ["rules"] }, () => rulesetOf(rules)),
    language: within({ path: ["language"] }, () => readChoice(language, LANGUAGES)),
  };
}

export function requestOf(request: Request): InnerRequest {
  return typeof request === "string" ? { notation: request } : request;
}

const RANGES = { trials: [1, 1e11], seed: [0, Number.MAX_SAFE_INTEGER], workers: [1, 256] } as const;

export function readOption(name: keyof typeof RANGES, given: number | string | undefined): number | undefined {
  const [min, max] = RANGES[name];
  return given === undefined ? undefined : within({ path: [name] }, () => readNumber(given, { min, max, whole: true }));
}

/** The options of a simulation, checked. The seed is 1 unless given. */
export function runOf(options: Partial<Record<keyof typeof RANGES, number | string>>): {
  trials?: number;
  seed: number;
  workers?: number;
} {
  const [trials, seed = 1, workers] = (["trials", "seed", "workers"] as const).map((name) =>
    readOption(name, options[name]),
  );
  return { trials, seed, workers };
}
