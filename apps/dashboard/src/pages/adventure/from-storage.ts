// Reads a draft back from the browser's storage, a backup or the history.
import {
  type Choices,
  fieldsOf,
  listOf,
  type Reader,
  readChoice,
  readFlag,
  readNumber,
  recordOf,
  text,
  unlessBlank,
  wrongValue,
} from "@kostka/base";
import { GROUPS, OUTCOMES_OF, SCENE_KINDS } from "@kostka/workbench/adventure";
import { readGame } from "@kostka/workbench/catalogue";
import { readCharacter } from "@kostka/workbench/character-choices";
import {
  BLANK_FOE,
  BLANK_MEMBER,
  type Draft,
  type FoeDraft,
  type IntentDraft,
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

export const readFoeDraft = (value: unknown): FoeDraft => ({
  ...BLANK_FOE,
  ...shape<FoeDraft>({ ...FIGHTER, ...OF_FOES })(value),
});

const sceneOfKind = sceneReader({
  ...{ words, share: words, opponent: words, scene: reference },
  who: (value) => value === true || listOf(reference)(value),
  rollers: (value) => (Array.isArray(value) ? listOf(reference)(value) : readChoice(value, GROUPS)),
  foes: listOf(readFoeDraft),
});

/** A scene with no kind was saved when all were checks, with the failure's fall and damage among its own keys. */
function scene(value: unknown): SceneDraft {
  const { kind, ...keys } = recordOf(value);
  if (kind !== undefined) return sceneOfKind(readChoice(kind, SCENE_KINDS), keys);
  const { fall, damage, ...own } = keys;
  return sceneOfKind("check", { ...own, onFailure: { fall, damage } });
}

const BLANK_INTENT: IntentDraft = { subject: "" };

/** Words, or rows that the draft has. */
function subjectIn({ obstacles, party }: Draft): Reader<IntentDraft["subject"]> {
  return (value) => {
    if (typeof value === "string") return value;
    const field = fieldsOf(value, ["of", "scene", "member", "outcome"]);
    const row = (key: string, { length }: readonly unknown[]): number =>
      field(key, (it) => readNumber(it, { min: 0, max: length - 1, whole: true }));
    const outcome = <Id extends string>(among: Choices<Id>): Id => field("outcome", (it) => readChoice(it, among));
    const of = field("of", words);
    if (of === "evening") return { of, outcome: outcome(OUTCOMES_OF.evening) };
    if (of === "member") return { of, member: row("member", party), outcome: outcome(OUTCOMES_OF.member) };
    const scene = row("scene", obstacles);
    if (of === "roll") return { of, scene, member: row("member", party) };
    if (of === "check") return { of, scene, outcome: outcome(OUTCOMES_OF.check) };
    return { of: "scene", scene, outcome: outcome(OUTCOMES_OF.scene) };
  };
}

export function readDraft(value: unknown): Draft {
  const field = fieldsOf(value, ["game", "title", "columns", "party", "obstacles", "expect"]);
  const draft: Draft = {
    game: field("game", readGame),
    title: field("title", words),
    columns: field("columns", listOf(words)),
    party: field("party", listOf(member)),
    obstacles: field("obstacles", listOf(scene)),
  };
  const intent = shape<IntentDraft>({ subject: subjectIn(draft), least: words, most: words, strict: readFlag });
  const expect = field("expect", unlessBlank(listOf((it): IntentDraft => ({ ...BLANK_INTENT, ...intent(it) }))));
  return withNamesBound({ ...draft, ...(expect && { expect }) });
}
