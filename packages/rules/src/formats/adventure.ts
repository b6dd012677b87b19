// The adventure format.
import {
  described,
  documentOf,
  FORMAT_VERSION,
  idsOf,
  isRecord,
  itemsIn,
  lenient,
  orPath,
  readWith,
  recordOf,
  refuse,
  type Schema,
  text,
  within,
  wrongValue,
} from "@kostka/base";
import * as v from "valibot";
import { checkHeightUnits } from "../adventure/schema/effect.ts";
import { type Member as AnyMember, fighterDocument, memberSchema } from "../adventure/schema/fighter.ts";
import { WORDS } from "../adventure/schema/parts.ts";
import { type Scene as AnyScene, isObstacle, sceneSchema } from "../adventure/schema/scene.ts";
import { MOST_HIT_POINTS } from "../book/actors.ts";
import type { Character } from "../drdplus/character/character.ts";
import { CHARACTER } from "../drdplus/character/read.ts";
import { GAME_SYSTEMS, GAMES, readGame } from "../registry/games.ts";
import { EXPECT } from "./intent.ts";

/** The most members and scenes in an adventure, and the most hit points of one member. */
export const ADVENTURE_LIMITS = { party: 200, obstacles: 5000, hitPoints: MOST_HIT_POINTS } as const;

const MEMBER = memberSchema(CHARACTER);
const SCENE = sceneSchema(CHARACTER);

const PARTS = { party: text("characters", "postav"), obstacles: text("obstacles", "scén") };

/** Refuses more members or scenes than an adventure may have. */
export function checkCount(part: keyof typeof PARTS, count: number): void {
  const [limit, { en, cs }] = [ADVENTURE_LIMITS[part], PARTS[part]];
  if (count <= limit) return;
  throw refuse(
    "size-limit",
    `The limit is ${limit} ${en}, and there are ${count}.`,
    `Dobrodružství smí mít nejvýše ${limit} ${cs}, a toto jich má ${count}.`,
  );
}

function limitedList<T>(part: keyof typeof PARTS, item: Schema<T>): Schema<T[]> {
  const { en, cs } = PARTS[part];
  return lenient((value) => {
    if (!Array.isArray(value)) throw wrongValue(value, text("a list", "seznam"));
    if (value.length === 0)
      throw refuse(
        "missing-value",
        `There are no ${en}. Add at least one.`,
        `Seznam ${cs} je prázdný. Přidejte aspoň jednu.`,
      );
    checkCount(part, value.length);
    return value;
  }, v.array(item));
}

const SCENES = orPath(limitedList("obstacles", SCENE));

const ENTRIES = {
  game: lenient(readGame, v.picklist(idsOf(GAMES))),
  title: WORDS,
  party: orPath(limitedList("party", orPath(MEMBER))),
  obstacles: SCENES,
  expect: EXPECT,
};

/** The keys that may stand at the top of an adventure file. */
export const ADVENTURE_KEYS = [...Object.keys(ENTRIES), "scenes"];

/** The key that a document lists its scenes under. `scenes` and `obstacles` are one key, and errors use the latter. */
export function scenesKeyOf(document: unknown): "scenes" | "obstacles" {
  if (!isRecord(document) || !Object.hasOwn(document, "scenes")) return "obstacles";
  if (!Object.hasOwn(document, "obstacles")) return "scenes";
  throw refuse(
    "repeated-name",
    '"scenes" and "obstacles" are the same thing. Put them in one list.',
    "Scény (scenes) a překážky (obstacles) jsou totéž. Spojte je do jednoho seznamu.",
    "scenes",
  );
}

const DOCUMENT = documentOf(ENTRIES);

/** The schema of an adventure file. */
export const ADVENTURE = described(
  (value) => {
    const { [scenesKeyOf(value)]: obstacles, ...others } = recordOf(value);
    const { title = "", ...rest } = readWith(DOCUMENT, { ...others, obstacles });
    for (const [index, scene] of itemsIn(obstacles).entries())
      within({ path: ["obstacles", index] }, () => checkHeightUnits(recordOf(scene), GAME_SYSTEMS[rest.game]));
    return { ...rest, title };
  },
  documentOf({ ...ENTRIES, obstacles: v.optional(SCENES), scenes: v.optional(SCENES) }),
);

export type Member = AnyMember<Character>;
export type Scene = AnyScene<Character>;
/** `obstacles` holds the scenes of every kind. */
export type Adventure = Readonly<v.InferOutput<typeof ADVENTURE>>;

/** Checks one scene, given as in an adventure file. */
export const readScene = (value: unknown): Scene => readWith(SCENE, value);
/** Checks one member, given as in an adventure file. */
export const readMember = (value: unknown): Member => readWith(MEMBER, value);

/** Reads an adventure that names no other file. */
export function readAdventure(value: unknown): Adventure {
  return readWith(ADVENTURE, value);
}

/** A scene as a file holds it. */
export function sceneDocument(scene: Scene): object {
  return "fight" in scene ? { ...scene, fight: scene.fight.map(fighterDocument) } : scene;
}

/** The adventure as its file holds it. */
export function adventureDocument({ game, title, party, obstacles, expect }: Adventure): Record<string, unknown> {
  const scenes = obstacles.map(sceneDocument);
  const head = { kostka: FORMAT_VERSION, game, title: title || undefined, party: party.map(fighterDocument) };
  const scenesKey = obstacles.every(isObstacle) ? "obstacles" : "scenes";
  return JSON.parse(JSON.stringify({ ...head, [scenesKey]: scenes, expect }));
}
