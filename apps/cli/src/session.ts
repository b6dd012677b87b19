import { type Language, type Text, text } from "@kostka/base";
import type { HouseRules } from "@kostka/workbench";
import { jsonPieces } from "./json-pieces.ts";
import { print } from "./stdout.ts";

export interface GlobalFlags {
  readonly json?: boolean;
  readonly lang?: string;
  readonly rules?: string;
}

/** What every command knows about how it was called. */
export interface Session {
  readonly language: Language;
  readonly json: boolean;
  readonly rules: HouseRules | undefined;
  readonly rulesFile: string | undefined;
}

/** Found before the arguments are parsed, because the help and the parser's own errors need it. */
export function languageOf(args: readonly string[], env: NodeJS.ProcessEnv): Language {
  const flag = args
    .findLast((arg, index) => arg.startsWith("--lang=") || args[index - 1] === "--lang")
    ?.replace("--lang=", "");
  const locale =
    flag ??
    (env.LC_ALL ||
      env.LC_MESSAGES ||
      env.LANG ||
      (process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : "en"));
  return /^(cs|sk)/i.test(locale) ? "cs" : "en";
}

export async function sessionOf(flags: GlobalFlags, language: Language): Promise<Session> {
  const rules = flags.rules === undefined ? undefined : await (await import("./inputs.ts")).readRules(flags.rules);
  return { language, json: flags.json ?? false, rules, rulesFile: flags.rules };
}

/** Prints the result as JSON or for people, building only the one that is wanted. */
export function respond({ json }: Session, asJson: () => unknown, asText: () => string): void {
  for (const piece of json ? jsonPieces(asJson()) : [asText(), "\n"]) print(piece);
}

export const HOUSE_RULES: Text = text("House rules are in force.", "Platí domácí pravidla.");
