// The four kinds of scene, as a file holds them.
import {
  described,
  distanceBetween,
  either,
  foldName,
  GAME_NUMBER,
  idsOf,
  isBlank,
  isRecord,
  keyInWords,
  keys,
  lenient,
  list,
  listOf,
  type Output,
  optional,
  orBlank,
  orPath,
  readFlag,
  readWith,
  readWords,
  refined,
  refuse,
  type Schema,
  text,
  toFlag,
  unknownKey,
  unlessBlank,
  wrongValue,
} from "@kostka/base";
import * as v from "valibot";
import { readNamedNumbers } from "../../system/parameter.ts";
import { EFFECT } from "./effect.ts";
import { checkFighterCount, type Foe, foeSchema } from "./fighter.ts";
import { CONDITION, FLAG, INTEGER, PLAY_LIMITS, required, WORDS, wholeFrom } from "./parts.ts";

const WHOLE = wholeFrom(GAME_NUMBER.min);

/** Everyone, or those named. */
export function readWho(value: unknown): boolean | string[] {
  if (Array.isArray(value)) return listOf(readWords)(value);
  if (typeof value === "object") throw wrongValue(value, text("yes, or a list of names", "ano, nebo seznam jmen"));
  if (["all", "everyone", "vsichni", "vsem", "vsechny"].includes(foldName(String(value)))) return true;
  return (
    toFlag(value) ??
    String(value)
      .split(/[,;\n]/)
      .flatMap((name) => unlessBlank(readWords)(name) ?? [])
  );
}

const NAMES = v.union([v.string(), v.array(v.string())]);
const WHO = v.optional(described(unlessBlank(readWho), v.union([v.boolean(), NAMES])));

/** The opponent's name may come first: `Strážný: INT=1` or `Strážný (INT 1)`. */
function readOpponent(value: unknown): Record<string, number> {
  const owned = typeof value === "string" ? /^[^=:(\d]+(?::(?=\s*\p{L})(.*)|\((.*\d.*)\)\s*)$/u.exec(value) : null;
  return Object.fromEntries(readNamedNumbers(owned ? (owned[1] ?? owned[2]) : value));
}

/** The words that `who` takes in place of names. */
export const GROUPS = {
  everyone: text("everyone", "všichni"),
  best: text("the best", "nejlepší"),
  anyone: text("anyone", "kdokoli"),
  others: text("the others", "ostatní"),
} as const;

export type Group = keyof typeof GROUPS;

/** A group, or those named. */
export function readRollers(value: unknown): Group | string[] {
  const word = typeof value === "string" ? foldName(value) : "";
  const group = idsOf(GROUPS).find((id) => [id, ...Object.values(GROUPS[id])].some((it) => foldName(it) === word));
  // A letter or a digit is a name here, though elsewhere it may stand for yes or no.
  const names = group ?? readWho(/^[\p{L}\d]$/u.test(String(value).trim()) ? [value] : value);
  if (names === true) return "everyone";
  if (names !== false && names.length > 0) return names;
  throw wrongValue(
    value,
    text(
      "everyone, best, anyone, others or names",
      "seznam jmen, nebo jedno ze slov všichni, nejlepší, kdokoli a ostatní",
    ),
  );
}

const ROLLERS = v.optional(described(unlessBlank(readRollers), v.union([v.picklist(idsOf(GROUPS)), NAMES])));
const COMMON = { name: required(text("the scene's name", "název scény")), ...CONDITION, note: WORDS };

const OBSTACLE = keys({
  ...COMMON,
  check: required(text("a check as the book prints it", "hod zapsaný jako v příručce")),
  /** The difficulty that the check calls X, or leaves out. */
  x: WHOLE,
  modifier: WHOLE,
  advantage: WHO,
  disadvantage: WHO,
  opponent: optional(readOpponent, v.record(v.string(), INTEGER)),
  who: ROLLERS,
  /** How many must succeed. */
  need: wholeFrom(1, PLAY_LIMITS.fighters),
  tries: wholeFrom(1, PLAY_LIMITS.tries),
  onFailure: EFFECT,
  onSuccess: EFFECT,
});

const HARM = refined(keys({ ...COMMON, harm: v.unwrap(EFFECT), who: ROLLERS }), ({ harm, ...rest }) => {
  if (harm) return { ...rest, harm };
  throw refuse(
    "missing-value",
    "Say what the harm is, such as damage: 2k6.",
    "Uveďte, co se postavám stane, třeba zranění (damage: 2k6).",
    "harm",
  );
});

const REST = keys({
  ...COMMON,
  rest: described(
    (value) =>
      readWith(required(text("points or a roll, such as 2 or 1k6", "počet bodů nebo hod, třeba 2 nebo 1k6")), value),
    v.union([v.string(), INTEGER]),
  ),
  /** Gives back the uses of actions. */
  restores: FLAG,
});

const SURPRISE = orBlank(either(isRecord, keys(CONDITION), lenient(readFlag, v.boolean())));
const ENDING = orBlank(keys({ end: FLAG }));

const FIGHT_KEYS = {
  ...COMMON,
  partySurprised: SURPRISE,
  foesSurprised: SURPRISE,
  rounds: wholeFrom(1, PLAY_LIMITS.rounds),
  onFailure: ENDING,
  onSuccess: ENDING,
};

export type Obstacle = Output<typeof OBSTACLE>;
export type HarmScene = Readonly<Output<typeof HARM>>;
export type RestScene = Output<typeof REST>;
export type FightScene<Character = object> = Readonly<
  v.InferOutput<v.ObjectSchema<typeof FIGHT_KEYS, undefined>> & { fight: readonly Foe<Character>[] }
>;
export type Scene<Character = object> = Obstacle | HarmScene | RestScene | FightScene<Character>;

/** The names of the kinds, by the key that marks a scene as one. */
export const SCENE_KINDS = {
  check: text("Check", "Hod"),
  fight: text("Fight", "Boj"),
  harm: text("Harm", "Zranění"),
  rest: text("Rest", "Odpočinek"),
} as const;

export type SceneKind = keyof typeof SCENE_KINDS;

/** A scene is of the kind whose key it has. One with none of them is taken for a check that lacks its roll. */
export function kindOf(scene: object): SceneKind {
  const kinds = idsOf(SCENE_KINDS).filter((kind) => Object.hasOwn(scene, kind));
  if (kinds.length <= 1) return kinds[0] ?? "check";
  throw refuse(
    "two-kinds",
    `A scene has one of check, fight, harm and rest, and this has ${kinds.join(" and ")}. Make it two scenes.`,
    `Jedna scéna nemůže být zároveň ${kinds.map((kind) => `${SCENE_KINDS[kind].cs.toLowerCase()} (${kind})`).join(" i ")}. Rozdělte ji.`,
    kinds[1],
  );
}

const OF_OTHER_KINDS = {
  fight: ["who", "tries", "need", "x", "modifier", "advantage", "disadvantage", "opponent", "restores"],
  harm: ["tries", "need", "x", "modifier", "onFailure", "onSuccess", "rounds", "restores"],
  rest: ["who", "tries", "need", "x", "modifier", "onFailure", "onSuccess", "rounds"],
  check: ["rounds", "partySurprised", "foesSurprised", "restores"],
};

const IN_EFFECTS = ["damage", "fall", "surface", "heal", "breath", "end"];

/** An effect's key that stands in the scene itself. */
function strayEffect(key: string, scene: Readonly<Record<string, unknown>>): Error {
  const value = typeof scene[key] === "object" ? "…" : String(scene[key]).slice(0, 20);
  const under = (owner: string): string => `${owner}: { ${key}: ${value} }`;
  const subject = `Údaj ${keyInWords(key, "cs")} (${key})`;
  if (Object.hasOwn(scene, "check") || (key === "end" && kindOf(scene) === "fight")) {
    return refuse(
      "unknown-key",
      `Say when "${key}" applies: write ${under("onFailure")}, or the same under onSuccess.`,
      `${subject} patří pod neúspěch, nebo pod úspěch (onSuccess). Napište třeba ${under("onFailure")}.`,
      key,
    );
  }
  const isApart = ["fight", "rest"].includes(kindOf(scene));
  return refuse(
    "unknown-key",
    `"${key}" with no roll is ${isApart ? "a scene of its own" : "harm"}: write ${under("harm")}.`,
    `${subject} bez hodu patří ${isApart ? "do samostatné scény" : "o úroveň níž"}: ${under("harm")}.`,
    key,
  );
}

/** The nearest key of its own kind would be a poor guess for these. */
function checkKeysFitKind(scene: Readonly<Record<string, unknown>>): void {
  const [kind, kinds, written] = [kindOf(scene), idsOf(SCENE_KINDS), Object.keys(scene)];
  const effect = IN_EFFECTS.find((key) => written.includes(key));
  const misspelt = written.find((key) => kinds.some((it) => distanceBetween(key, it) <= it.length - 3));
  if (!Object.hasOwn(scene, kind) && misspelt !== undefined && misspelt !== effect) throw unknownKey(misspelt, kinds);
  if (effect !== undefined) throw strayEffect(effect, scene);
  const stray = Object.hasOwn(scene, kind) ? OF_OTHER_KINDS[kind].find((key) => written.includes(key)) : undefined;
  if (stray === undefined) return;
  throw refuse(
    "unknown-key",
    `"${stray}" does not go with a ${kind}. Leave it out.`,
    `Údaj ${keyInWords(stray, "cs")} (${stray}) do scény typu ${SCENE_KINDS[kind].cs} nepatří. Vynechte ho.`,
    stray,
  );
}

/** Whether the scene is a check. */
export const isObstacle = (scene: Scene): scene is Obstacle => "check" in scene;

function foesSchema<Character>(character: Schema<Character>): Schema<readonly Foe<Character>[]> {
  const foes = lenient((value) => (isBlank(value) ? [] : [value].flat()), list(orPath(foeSchema(character))));
  return refined(foes, (read) => {
    if (read.length === 0)
      throw refuse(
        "missing-value",
        "The fight has no foes. Add one.",
        "Boj nemá žádné protivníky. Přidejte aspoň jednoho.",
      );
    checkFighterCount(read.reduce((sum, { count = 1 }) => sum + count, 0));
    return read;
  });
}

export function sceneSchema<Character>(character: Schema<Character>): Schema<Scene<Character>> {
  const kinds = {
    check: OBSTACLE,
    fight: keys({ ...FIGHT_KEYS, fight: foesSchema(character) }),
    harm: HARM,
    rest: REST,
  };
  return described(
    (value) => {
      if (isRecord(value)) checkKeysFitKind(value);
      return readWith<Scene<Character>>(kinds[isRecord(value) ? kindOf(value) : "check"], value);
    },
    v.union(Object.values(kinds)),
  );
}

/** Checks one obstacle, given as in an adventure file. */
export const readObstacle = (value: unknown): Obstacle => readWith(OBSTACLE, value);
