import {
  excerptOf,
  inOneDirection,
  type Language,
  type Place,
  type Problem,
  placeInFile,
  SCRIPT_FILE,
  text,
} from "@kostka/base";

export function flagOf(key: string): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** Users' text may hold control characters, which a terminal would obey. */
export function printable(words: string): string {
  // A sheet is megabytes of Latin letters and punctuation, which one quick pass shows to be safe.
  if (!/[^\n -~\xa0-\u05ff\u2010-\u2027]/.test(words)) return words;
  return inOneDirection(words).replace(/[^\P{Cc}\n]/gu, "�");
}

/** Where each line of a ruleset's script stands in its file, by the script's text. The library knows only the text. */
export const SCRIPT_PLACES = new Map<string, (line: number | undefined) => Place>();

function whereOf(place: Place, language: Language): string | undefined {
  const [first, ...rest] = place.path ?? [];
  return placeInFile(place, language) ?? (typeof first === "string" ? [flagOf(first), ...rest].join(" ") : undefined);
}

const SET_HINT = text(" Use --set for that.", " Slouží k tomu přepínač --set.");

export function describeProblem(problem: Problem, language: Language): string {
  const inScript = problem.place.file === SCRIPT_FILE && SCRIPT_PLACES.get(problem.place.notation ?? "");
  const place = inScript ? inScript(problem.place.line) : problem.place;
  const where = whereOf(place, language);
  const excerpt = excerptOf(problem.place);
  const gutter =
    excerpt && problem.place.notation?.trim().includes("\n")
      ? `${(place.field === "script" && place.line) || excerpt.line} | `
      : "";
  const hint = problem.code === "unknown-name" && where === undefined ? SET_HINT[language] : "";
  return printable(
    [
      `${text("Error", "Chyba")[language]}: ${where ? `${where}: ` : ""}${problem.text[language]}${hint}`,
      ...(excerpt ? [`  ${gutter}${excerpt.text}`, `  ${" ".repeat(gutter.length + excerpt.column)}^`] : []),
    ].join("\n"),
  );
}

const CZECH_USAGE_ERRORS: readonly (readonly [RegExp, string])[] = [
  [/unknown option/, "neznámý přepínač"],
  [/unknown command/, "neznámý příkaz"],
  [/missing required argument/, "chybí argument"],
  [/required option (.*) not specified/, "chybí přepínač $1"],
  [/option (.*) argument missing/, "přepínači $1 chybí hodnota"],
  [/option (.*) argument (.*) is invalid\. Allowed choices are/, "přepínač $1 nezná hodnotu $2. Možnosti:"],
  [/too many arguments.*/, "příliš mnoho argumentů"],
  [/Did you mean (one of )?/, "Nemá to být "],
];

/** The argument parser speaks only English. */
export function translateUsageError(message: string, language: Language): string {
  const body = message.replace(/^error: /, "");
  if (language === "en") return printable(`Error: ${body}`);
  return printable(
    `Chyba: ${CZECH_USAGE_ERRORS.reduce((result, [pattern, czech]) => result.replace(pattern, czech), body)}`,
  );
}
