// The names that a script can use, for an editor to offer while one is typed.
import { foldName, inEach, isRecord, type Language, type Text, text, verbatim, wordsOf } from "@kostka/base";
import { FUNCTION_GLOSSES, KEYWORD_GLOSSES, type Span, spansOf } from "@kostka/dice";
import { keyIn } from "../system/scope.ts";
import { valueInWords } from "../system/setting.ts";
import { cellName } from "./describe.ts";
import { GAME_SYSTEMS, type Game } from "./games.ts";
import { type Ruleset, SETTINGS, settingIn } from "./ruleset.ts";

export interface Suggestion {
  /** One that ends with a dot has parts, which are offered next. */
  readonly name: string;
  readonly kind: Extract<Span["kind"], "keyword" | "function" | "setting" | "name">;
  /** How it is written, with any parameters. */
  readonly usage: string;
  readonly summary: Text;
}

const BUILT_IN = (
  [
    ["function", FUNCTION_GLOSSES],
    ["keyword", KEYWORD_GLOSSES],
  ] as const
).flatMap(([kind, glosses]) =>
  Object.entries(glosses).map(([name, [usage, summary]]) => ({ name, kind, usage, summary })),
);

const OWN_FUNCTION = text("A function of this script", "Funkce z tohoto skriptu");
const HOUSE_FUNCTION = text("A function of the house rules", "Funkce z domácích pravidel");
const OWN_NAME = text("A name in this script", "Jméno z tohoto skriptu");

/** What a script defines, even if it has an error. The name that ends at `cursor` is only being typed. */
function definedIn(script: string, ofFunction: Text, cursor?: number): Suggestion[] {
  return spansOf(script).flatMap(({ kind, from, to, defines }): Suggestion | [] => {
    const name = script.slice(from, to);
    if (!defines || to === cursor || name.includes(".")) return [];
    if (kind !== "function") return { name, kind: "name", usage: name, summary: OWN_NAME };
    return {
      name,
      kind,
      usage: name + (/^ *\([^()\n]*\)/.exec(script.slice(to))?.[0].trim() ?? "()"),
      summary: ofFunction,
    };
  });
}

function ruleFunctions(): Suggestion[] {
  return Object.values(GAME_SYSTEMS).flatMap(({ ruleFiles, ruleSummaries = {} }) =>
    ruleFiles
      .flatMap(({ script }) => script.definitions)
      .filter(({ name }) => Object.hasOwn(ruleSummaries, name))
      .map(({ name, parameters }) => ({
        name,
        kind: "function" as const,
        usage: `${name}(${parameters.join(", ")})`,
        summary: ruleSummaries[name],
      })),
  );
}

/** A setting, or a part of one, with the value in force where it has only one. */
function settingNamed(path: string, label: Text, value: Text | undefined): Suggestion {
  const [name, usage] = value ? [path, path] : [`${path}.`, `${path}.…`];
  return { name, kind: "setting", usage, summary: value ? inEach((it) => `${label[it]}: ${value[it]}`) : label };
}

const cellValue = (cell: unknown): Text | undefined =>
  isRecord(cell) ? undefined : verbatim([cell].flat().join("; "));

function settingsOf(rules: Ruleset): Suggestion[] {
  return Object.values(GAME_SYSTEMS).flatMap(({ id, settings }) =>
    Object.entries(settings).map(([key, setting]) => {
      const value = settingIn(rules, id, key);
      const shown = setting.kind === "flag" ? valueInWords(setting, String(value)) : cellValue(value);
      return settingNamed(`${id}.${key}`, setting.label, setting.choices ? undefined : shown);
    }),
  );
}

/** The choices or the cells that can follow `game.key` or a longer path. */
function partsOf([writtenGame, writtenKey, ...rows]: readonly string[], rules: Ruleset): Suggestion[] {
  const game = keyIn(SETTINGS, writtenGame) as Game | undefined;
  const key = game && keyIn(SETTINGS[game], writtenKey);
  if (!game || !key) return [];
  const path = [game, key, ...rows].join(".");
  const { label, choices } = SETTINGS[game][key];
  if (choices && rows.length === 0)
    return Object.entries(choices).map(([choice, words]) => settingNamed(`${path}.${choice}`, label, words));
  const cells = rows.reduce(
    (it, row) => (isRecord(it) ? it[keyIn(it, row) ?? ""] : undefined),
    settingIn(rules, game, key),
  );
  if (!isRecord(cells)) return [];
  return Object.entries(cells).map(([name, cell]) =>
    settingNamed(`${path}.${name}`, cellName(game, name, Object.keys(cells)) ?? verbatim(name), cellValue(cell)),
  );
}

/** A row or a choice with a space or a dash in its key cannot be named in a script. */
const SPELLABLE = /^(?:\p{L}[\p{L}\p{N}_]*(?:\.|$))+$/u;

/** Shorter than this, a word would be found in too many summaries. */
const LEAST_IN_SUMMARY = 4;

/** 0 for the best match, and -1 for none. */
function rankOf({ name, summary }: Suggestion, typed: string, language: Language): number {
  const [wanted, known] = [typed, name].map(foldName);
  const dot = wanted.lastIndexOf(".") + 1;
  const hasWord = (phrase: string): boolean =>
    known.startsWith(wanted.slice(0, dot)) && wordsOf(phrase).some((word) => word.startsWith(wanted.slice(dot)));
  return [
    known.startsWith(wanted),
    known.includes(`.${wanted}`) || hasWord(name.slice(dot)),
    wanted.length - dot >= LEAST_IN_SUMMARY && hasWord(summary[language]),
  ].indexOf(true);
}

/**
 * What may complete the name that ends at `cursor` and begins at `from`, best first. It is found by its name or by a
 * word of its summary, with no regard to case or diacritics. Inside a comment, dice or quotes there is nothing.
 */
export function suggestionsAt(
  script: string,
  cursor: number,
  rules: Ruleset,
  language: Language,
): { from: number; suggestions: Suggestion[] } {
  const line = script.slice(script.slice(0, cursor).lastIndexOf("\n") + 1, cursor);
  const typed = /(?<![\p{L}\p{M}\p{N}_)])\p{L}(?:[\p{L}\p{M}\p{N}_]|\.(?!\.))*$/u.exec(line)?.[0] ?? "";
  const from = cursor - typed.length;
  const under = spansOf(script).find((span) => span.from < cursor && cursor <= span.to);
  if (under && ["comment", "dice", "quoted", "number"].includes(under.kind)) return { from, suggestions: [] };
  const path = typed.split(".").slice(0, -1);
  const all =
    path.length > 1
      ? partsOf(path, rules).filter(({ name }) => SPELLABLE.test(name))
      : [
          ...definedIn(script, OWN_FUNCTION, cursor),
          ...definedIn(rules.script, HOUSE_FUNCTION).filter(({ kind }) => kind === "function"),
          ...BUILT_IN,
          ...ruleFunctions(),
          ...settingsOf(rules),
        ];
  const ranked = all
    .filter(({ name, kind }, index) => all.findIndex((it) => it.name === name && it.kind === kind) === index)
    .map((suggestion) => ({ suggestion, rank: rankOf(suggestion, typed, language) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank);
  return { from, suggestions: ranked.map(({ suggestion }) => suggestion) };
}
