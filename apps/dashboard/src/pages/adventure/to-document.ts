// From a draft to an adventure file, with whatever is unfinished or wrong still in it.
import { attempt, FORMAT_VERSION, isRecord, numbered, readWords, toNumber, unlessBlank } from "@kostka/base";
import { readObstacle } from "@kostka/workbench/adventure";
import {
  type Draft,
  type FighterDraft,
  type FoeDraft,
  fighterName,
  isEmpty,
  isEmptyFoe,
  isEmptyScene,
  type MemberDraft,
  type SceneDraft,
  sceneName,
} from "./draft.ts";
import { linesOf } from "./intents/intent-draft.ts";
import { withNamesLoose } from "./references.ts";

type Entry = Record<string, unknown>;

const asNumber = (typed: string): number | string => toNumber(typed) ?? typed.trim();

/** Under these keys "1" stays words: a name, or a share that could be either end of the scale. */
const WORDS = ["name", "note", "check", "save", "ifPassed", "ifFailed", "chance"];

/** Without what is empty, and with numbers as numbers. */
function entryOf(fields: object): Entry {
  const written = (key: string, value: unknown): unknown =>
    isRecord(value) ? entryOf(value) : typeof value === "string" && !WORDS.includes(key) ? asNumber(value) : value;
  return Object.fromEntries(
    Object.entries(fields).flatMap(([key, value]) => (isEmpty(value) ? [] : [[key, written(key, value)]])),
  );
}

const OWN_KEYS = ["name", "hitPoints", "character", "note"];

/** Each value's key in a fighter. One with no name, or with another's, gets a number. */
function keysFor(names: readonly string[], fighters: readonly FighterDraft[], reserved: readonly string[]): string[] {
  const taken = [...reserved, ...(fighters.every(({ actions }) => isEmpty(actions)) ? [] : ["actions"])];
  return numbered([...taken, ...names.map((name, index) => name.trim() || `#${index + 1}`)]).slice(taken.length);
}

export const columnKeys = ({ columns, party }: Draft): string[] => keysFor(columns, party, OWN_KEYS);

export function foeKeys(foe: FoeDraft): string[] {
  const names = foe.values.map(([key]) => key);
  return keysFor(names, [foe], [...OWN_KEYS, "count", "fleesAt", "ifPassed", "ifFailed", "block"]);
}

function fighterEntry(fighter: FighterDraft, row: number, values: object): Entry {
  const { hitPoints, character, actions = [], note } = fighter;
  const filled = actions.flatMap((action, index) =>
    isEmpty(action) ? [] : [entryOf({ ...action, name: action.name?.trim() || `#${index + 1}` })],
  );
  return {
    ...entryOf({ name: fighterName(fighter, row), hitPoints, ...values }),
    ...(character && { character }),
    ...entryOf({ actions: filled, note }),
  };
}

export function memberEntry(member: MemberDraft, row: number, keys: readonly string[]): Entry {
  return fighterEntry(member, row, Object.fromEntries(keys.map((key, column) => [key, member.cells[column]])));
}

export function foeEntry(foe: FoeDraft, row: number): Entry {
  const { count, fleesAt, ifPassed, ifFailed } = foe;
  const values = Object.fromEntries(foeKeys(foe).map((key, index) => [key, foe.values[index][1]]));
  return fighterEntry(foe, row, { count, ...values, fleesAt, ifPassed, ifFailed });
}

/** Its references must be names. The key that tells its kind is there even while it is empty. */
export function sceneEntry(scene: SceneDraft, row: number): Entry {
  const { kind, name: _name, fight, opponent, who, partySurprised, foesSurprised, ...rest } = scene;
  const numbers = attempt(() => readObstacle({ name: "?", check: "?", opponent }).opponent);
  const surprises = Object.entries({ partySurprised, foesSurprised }).flatMap(([key, condition]) =>
    condition ? [[key, isEmpty(condition) || entryOf(condition)]] : [],
  );
  return {
    name: sceneName(scene, row),
    [kind]: "",
    ...entryOf(rest),
    ...(who && { who }),
    ...(!isEmpty(opponent) && { opponent: numbers.problem ? opponent : numbers.value }),
    ...Object.fromEntries(surprises),
    ...(fight && { fight: fight.flatMap((foe, index) => (isEmptyFoe(foe) ? [] : [foeEntry(foe, index)])) }),
  };
}

export function documentOf(draft: Draft): object {
  const keys = columnKeys(draft);
  const scenes = withNamesLoose(draft).obstacles;
  const expect = linesOf(draft);
  const document = {
    kostka: FORMAT_VERSION,
    game: draft.game,
    title: unlessBlank(readWords)(draft.title),
    party: draft.party.flatMap((member, row) => (isEmpty(member) ? [] : [memberEntry(member, row, keys)])),
    [scenes.every(({ kind }) => kind === "check") ? "obstacles" : "scenes"]: scenes.flatMap((scene, row) =>
      isEmptyScene(scene) ? [] : [sceneEntry(scene, row)],
    ),
    ...(expect.length > 0 && { expect }),
  };
  return JSON.parse(JSON.stringify(document));
}
