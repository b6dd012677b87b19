// Reads a draft back from the browser's storage, a backup or the history.
import { fieldsOf, listOf, readChoice, recordOf, text, wrongValue } from "@kostka/base";
import { GROUPS, SCENE_KINDS } from "@kostka/workbench/adventure";
import { readGame } from "@kostka/workbench/catalogue";
import { readCharacter } from "@kostka/workbench/character-choices";
import {
  BLANK_FOE,
  BLANK_MEMBER,
  type Draft,
  type FoeDraft,
  type MemberDraft,
  type Reference,
  type SceneDraft,
} from "./draft.ts";
import { actionReader, sceneReader, shape } from "./draft-shapes.ts";
import { withNamesBound } from "./references.ts";

function words(value: unknown): string {
  if (typeof value !== "string") throw wrongValue(value, text("text", "text"));
  return value;
}

const reference = (value: unknown): Reference => (typeof value === "number" ? value : words(value));

function pair(value: unknown): [string, string] {
  const [key = "", cell = ""] = listOf(words)(value);
  return [key, cell];
}

const FIGHTER = {
  name: words,
  hitPoints: words,
  character: readCharacter,
  note: words,
  actions: listOf(actionReader(words)),
};
const OF_FOES = { count: words, fleesAt: words, ifPassed: reference, ifFailed: reference, values: listOf(pair) };

const member = (value: unknown): MemberDraft => ({
  ...BLANK_MEMBER,
  ...shape<MemberDraft>({ ...FIGHTER, cells: listOf(words) })(value),
});

const sceneOfKind = sceneReader({
  ...{ words, share: words, opponent: words, scene: reference },
  who: (value) => value === true || listOf(reference)(value),
  rollers: (value) => (Array.isArray(value) ? listOf(reference)(value) : readChoice(value, GROUPS)),
  foes: listOf((value) => ({ ...BLANK_FOE, ...shape<FoeDraft>({ ...FIGHTER, ...OF_FOES })(value) })),
});

/** A scene with no kind was saved when all were checks, with the failure's fall and damage among its own keys. */
function scene(value: unknown): SceneDraft {
  const { kind, ...keys } = recordOf(value);
  if (kind !== undefined) return sceneOfKind(readChoice(kind, SCENE_KINDS), keys);
  const { fall, damage, ...own } = keys;
  return sceneOfKind("check", { ...own, onFailure: { fall, damage } });
}

export function readDraft(value: unknown): Draft {
  const field = fieldsOf(value, ["game", "title", "columns", "party", "obstacles"]);
  return withNamesBound({
    game: field("game", readGame),
    title: field("title", words),
    columns: field("columns", listOf(words)),
    party: field("party", listOf(member)),
    obstacles: field("obstacles", listOf(scene)),
  });
}
