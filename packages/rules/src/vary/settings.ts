// A game's settings as variables, down to the cells of its tables.
import { isRecord, text } from "@kostka/base";
import { changeInWords } from "../registry/describe.ts";
import { type Game, SHORT_GAME_NAMES } from "../registry/games.ts";
import { amended, type HouseRules, type Ruleset, SETTINGS, settingIn } from "../registry/ruleset.ts";
import { YES_OR_NO } from "../system/fighter-form.ts";
import type { Variable } from "./variable.ts";

function leavesOf(value: unknown, path: readonly string[]): [path: readonly string[], value: unknown][] {
  if (!isRecord(value)) return Array.isArray(value) ? [] : [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

export function settingVariables<Subject>(rules: Ruleset, game: Game, isObscure = false): Variable<Subject>[] {
  const group = text(`Rules (${SHORT_GAME_NAMES[game]})`, `Pravidla (${SHORT_GAME_NAMES[game]})`);
  return Object.entries(SETTINGS[game]).flatMap(([key, { kind, label, bounds, choices }]) =>
    leavesOf(settingIn(rules, game, key), [game, key]).map(
      ([path, current]): Variable<Subject> => ({
        names: [path.join(".")],
        ...{ group, current, bounds },
        get label() {
          if (kind !== "table") return label;
          const change = { setting: path.join("."), before: "", after: "" };
          return text(changeInWords(change, "en").setting, changeInWords(change, "cs").setting);
        },
        choices: kind === "flag" ? YES_OR_NO : choices,
        isObscure: isObscure || kind === "table",
        set: (situation, value) => ({
          ...situation,
          rules: amended(situation.rules, path.reduceRight((inner, step) => ({ [step]: inner }), value) as HouseRules),
        }),
      }),
    ),
  );
}
