import {
  type Choices,
  deferred,
  documentOf,
  idsOf,
  isRecord,
  mapRecord,
  readWith,
  refuse,
  type Schema,
  within,
} from "@kostka/base";
import * as v from "valibot";
import type { GameSystem } from "../system/game-system.ts";
import { laidOver } from "../system/house-script.ts";
import { itemsOf, withAddedItems } from "../system/items.ts";
import { Rulebook } from "../system/rulebook.ts";
import { Scope } from "../system/scope.ts";
import { houseRulesFor, type ItemKind, merged, type Setting } from "../system/setting.ts";
import { GAME_SYSTEMS, type Game } from "./games.ts";
import { checkScript, SCRIPT, scriptFrom } from "./script.ts";
import type { SYSTEMS } from "./systems.ts";

/** Every number, die and disputed reading, by game, and the text of the script, which the books leave empty. */
export type Ruleset = {
  readonly [System in (typeof SYSTEMS)[number] as System["id"]]: Parameters<System["bonusesByLevel"]>[0];
} & { readonly script: string };

/** What differs from the books, by game and setting. */
export type HouseRules = { readonly [G in Game]?: Readonly<Record<string, unknown>> } & { readonly script?: string };

/** The description of each setting, by game and key. */
export const SETTINGS: Readonly<Record<Game, Readonly<Record<string, Setting>>>> = mapRecord(
  GAME_SYSTEMS,
  ({ settings }) => settings,
);

/** The ruleset with no house rules. */
export const BOOKS = {
  ...mapRecord(SETTINGS, (settings) => mapRecord(settings, ({ value }) => value)),
  script: "",
} as unknown as Ruleset;

/** The ruleset format. */
export const HOUSE_RULES: Schema<HouseRules> = documentOf({
  ...mapRecord(SETTINGS, (settings) =>
    v.nullish(
      deferred(() => houseRulesFor(settings)),
      {},
    ),
  ),
  script: v.optional(SCRIPT),
});

function refuseNestedScript(houseRules: unknown): void {
  const game = idsOf(SETTINGS).find(
    (id) => isRecord(houseRules) && isRecord(houseRules[id]) && "script" in houseRules[id],
  );
  if (game === undefined) return;
  throw refuse(
    "unknown-key",
    `"script" serves all games. Put it beside "${game}", not under it.`,
    `„script“ platí pro všechny hry. Dejte ho vedle „${game}“, ne pod něj.`,
    game,
    "script",
  );
}

/** Checks house rules and lays them over the books. */
export function rulesetOf(houseRules: unknown): Ruleset {
  if (houseRules === undefined) return BOOKS;
  refuseNestedScript(houseRules);
  const laid = merged(BOOKS, readWith(HOUSE_RULES, houseRules)) as Ruleset;
  const games = mapRecord(SETTINGS, (settings, game) =>
    laid[game] === BOOKS[game] ? laid[game] : within({ path: [game] }, () => withAddedItems(settings, laid[game])),
  );
  const rules = { ...laid, ...games } as Ruleset;
  if (rules.script !== "") within({ path: ["script"] }, () => checkScript(scopeOf(rules)));
  return rules;
}

const SCOPES = new WeakMap<Ruleset, Scope>();

/** What the names of a ruleset mean in a script. */
export function scopeOf(rules: Ruleset): Scope {
  const games = Object.values(GAME_SYSTEMS).map((system) => ({ system, rules: rules[system.id] }));
  const scope = SCOPES.get(rules) ?? new Scope(games, scriptFrom(rules.script));
  SCOPES.set(rules, scope);
  return scope;
}

/** The value in force of one of `SETTINGS`. */
export function settingIn(rules: Ruleset, game: Game, key: string): unknown {
  return (rules[game] as Readonly<Record<string, unknown>>)[key];
}

/** The names of a game's equipment of these kinds, by id: the books', and what the house rules add. */
export function itemsIn(rules: Ruleset, game: Game, ...kinds: readonly ItemKind[]): Choices {
  return itemsOf(SETTINGS[game], rules[game], ...kinds);
}

const own = (record: Readonly<Record<string, unknown>>, key: string): unknown =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** The part of `value` that differs from `base`, or undefined. */
function difference(base: unknown, value: unknown): unknown {
  if (base === value) return undefined;
  if (!isRecord(base) || !isRecord(value)) return JSON.stringify(base) === JSON.stringify(value) ? undefined : value;
  const changed = Object.entries(mapRecord(value, (inner, key) => difference(own(base, key), inner)));
  const entries = changed.filter(([, inner]) => inner !== undefined);
  return entries.length === 0 ? undefined : Object.fromEntries(entries);
}

/** The smallest house rules that give this ruleset. */
export function houseRulesOf(rules: Ruleset): HouseRules {
  return (difference(BOOKS, rules) ?? {}) as HouseRules;
}

/** Lays further house rules over a ruleset. A script is laid over function by function. */
export function amended(rules: Ruleset, houseRules: HouseRules | undefined): Ruleset {
  if (houseRules === undefined) return rules;
  const later = within({ path: ["script"] }, () => readWith(SCRIPT, houseRules.script));
  return rulesetOf(merged(houseRulesOf(rules), { ...houseRules, script: laidOver(rules.script, later) }));
}

export interface RuleChange {
  /** As in a ruleset file, such as `hlidka.advantage` or `drdplus.weapons.axe.wounds`, or `script`. */
  readonly setting: string;
  /** An added item is its whole row on one side, as in `strength 0, defense 4`, and empty on the other. */
  readonly before: string;
  readonly after: string;
}

/** Each setting or cell of a table that differs between two rulesets, or between the same part of each. */
export function ruleChanges(before: unknown, after: unknown, path: readonly string[] = []): RuleChange[] {
  if (before === after) return [];
  if (isRecord(before) && isRecord(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      ruleChanges(own(before, key), own(after, key), [...path, key]),
    );
  }
  const [was, is] = [before, after].map((value) =>
    isRecord(value)
      ? Object.entries(value)
          .map(([column, cell]) => `${column} ${cell}`)
          .join(", ")
      : String(value ?? ""),
  );
  return was === is ? [] : [{ setting: path.join("."), before: was, after: is }];
}

/** The house rules that bear on one game. */
export function houseRulesIn(rules: Ruleset, game: Game): RuleChange[] {
  return ruleChanges(BOOKS, { ...BOOKS, [game]: rules[game], script: rules.script });
}

/** One game's part of a ruleset, ready to be asked. Keep it for as long as it is asked the same things. */
export function rulebookOf<G extends Game>(rules: Ruleset, game: G): Rulebook<Ruleset[G]> {
  return new Rulebook(GAME_SYSTEMS[game] as GameSystem<Ruleset[G]>, rules[game], scopeOf(rules));
}
