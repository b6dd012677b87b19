import { type Language, type Text, text } from "@kostka/base";
import { ANY_STRENGTH } from "../system/items.ts";
import { valueInWords } from "../system/setting.ts";
import { GAME_SYSTEMS, type Game, SHORT_GAME_NAMES } from "./games.ts";
import { type RuleChange, SETTINGS } from "./ruleset.ts";
import { scriptFrom } from "./script.ts";

/** Words for the key of a row or column in a table of settings. The keys beside it tell what a shared key means. */
export function cellName(game: Game, key: string, beside: readonly string[]): Text | undefined {
  const fit = (names: object): number => beside.filter((other) => Object.hasOwn(names, other)).length;
  const candidates = GAME_SYSTEMS[game].cellNames.filter((names) => Object.hasOwn(names, key));
  return candidates.sort((a, b) => fit(b) - fit(a))[0]?.[key];
}

/** A script by the names of its functions. */
function scriptInWords(before: string, after: string, language: Language): RuleChange {
  const [was, is] = [before, after].map((written) =>
    [...scriptFrom(written).functions.values()].map(({ name }) => name).join(", "),
  );
  const none = text("none", "žádné")[language];
  const edited = was === is && is !== "" ? text(" (edited)", " (upraveno)")[language] : "";
  return {
    setting: text("Own functions", "Vlastní funkce")[language],
    before: was || none,
    after: (is || none) + edited,
  };
}

/** A changed setting in the words of the Rules page, not by its key. */
export function changeInWords({ setting: path, before, after }: RuleChange, language: Language): RuleChange {
  if (path === "script") return scriptInWords(before, after, language);
  const [game, key, ...cells] = path.split(".");
  const setting = SETTINGS[game as Game][key];
  let rows = setting.value as Readonly<Record<string, unknown>>;
  const wordFor = (cell: string): string =>
    (Object.hasOwn(rows, cell) && cellName(game as Game, cell, Object.keys(rows))?.[language]) || cell;
  const names = cells.map((cell) => {
    const name = wordFor(cell);
    rows = (Object.hasOwn(rows, cell) ? rows[cell] : setting.items?.standard) as typeof rows;
    return name;
  });
  const isWholeItem = setting.items !== undefined && cells.length === 1;
  const [was, is] = [before, after].map((value) =>
    isWholeItem
      ? value.replace(`strength ${ANY_STRENGTH}, `, "").replace(/[a-z]+/gi, wordFor) || "–"
      : valueInWords(setting, value)[language].replace(/,(?=\S)/g, "; "),
  );
  const place = names.length > 0 ? ` – ${names.join(", ")}` : "";
  return { setting: `${setting.label[language]}${place} (${SHORT_GAME_NAMES[game as Game]})`, before: was, after: is };
}

/** "Advantage adds (Hlídka): 5 → 3; …" */
export function describeChanges(changes: readonly RuleChange[], language: Language): string {
  return changes
    .map((change) => changeInWords(change, language))
    .map(({ setting, before, after }) => `${setting}: ${before} → ${after}`)
    .join("; ");
}

/** The sentence by which a report names its house rules, if it has any. */
export function houseRulesLine(changes: readonly RuleChange[], language: Language): string[] {
  const words = describeChanges(changes, language);
  return words ? [text(`House rules: ${words}.`, `Domácí pravidla: ${words}.`)[language]] : [];
}
