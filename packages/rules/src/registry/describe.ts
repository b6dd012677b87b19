import type { Language } from "@kostka/base";
import { cellName } from "../ruleset/cell-names.ts";
import { type Game, SHORT_GAME_NAMES } from "./games.ts";
import { type RuleChange, SETTINGS, valueInWords } from "./ruleset.ts";

/** A changed setting in the words of the Rules page, not by its key. */
export function changeInWords({ setting: path, before, after }: RuleChange, language: Language): RuleChange {
  const [game, key, ...cells] = path.split(".");
  const setting = SETTINGS[game as Game][key];
  let rows = setting.value as Record<string, unknown>;
  const names = cells.map((cell) => {
    const name = cellName(cell, Object.keys(rows))?.[language] ?? cell;
    rows = rows[cell] as Record<string, unknown>;
    return name;
  });
  const [was, is] = [before, after].map((value) => valueInWords(setting, value)[language].replace(/,(?=\S)/g, "; "));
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
