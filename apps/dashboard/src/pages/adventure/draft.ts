// An adventure as it stands in the editor and in the browser's storage: every field as typed, right or wrong.
import { isRecord, looseKey } from "@kostka/base";
import { fighterKeyOf, type GROUPS, type SceneKind, type Subject, TACTICS_FORM } from "@kostka/workbench/adventure";
import { GAME_SYSTEMS, type Game } from "@kostka/workbench/catalogue";
import type { Character } from "@kostka/workbench/character-choices";

/** A field that was never touched is missing. */
type Fields<Words extends string, Flags extends string = never> = Readonly<
  Partial<Record<Words, string> & Record<Flags, boolean>>
>;

/** A row of the party or of the scenes, which no renaming can mix up. A name is one that matches no row. */
export type Reference = number | string;
/** Everyone, or these members. */
export type Who = true | readonly Reference[];
export type Rollers = keyof typeof GROUPS | readonly Reference[];

export type ActionDraft = Fields<"name" | "damage" | "heal" | "uses" | "check" | "targets" | "save", "half">;
export type EffectDraft = Fields<"damage" | "fall" | "surface" | "heal" | "breath", "unprepared" | "end">;

export interface OnScenes {
  readonly ifPassed?: Reference;
  readonly ifFailed?: Reference;
}

export type ConditionDraft = OnScenes & Fields<"chance">;

export interface FighterDraft extends Fields<"note"> {
  readonly name: string;
  readonly hitPoints: string;
  readonly character?: Character;
  readonly actions?: readonly ActionDraft[];
}

export interface MemberDraft extends FighterDraft {
  /** One for each of the draft's columns. */
  readonly cells: readonly string[];
}

/** Attributes, skills, combat numbers and equipment, under their keys as written. */
export type Values = readonly (readonly [key: string, value: string])[];

export interface FoeDraft extends FighterDraft, OnScenes, Fields<"count" | "fleesAt"> {
  readonly values: Values;
}

type SceneWords = "name" | "note" | "check" | "x" | "modifier" | "opponent" | "need" | "tries" | "rest" | "rounds";

export interface SceneDraft extends ConditionDraft, Fields<SceneWords, "restores"> {
  readonly kind: SceneKind;
  readonly advantage?: Who;
  readonly disadvantage?: Who;
  readonly who?: Rollers;
  readonly onFailure?: EffectDraft;
  readonly onSuccess?: EffectDraft;
  readonly harm?: EffectDraft;
  readonly fight?: readonly FoeDraft[];
  /** A side that has one is surprised when it holds, and an empty one always holds. */
  readonly partySurprised?: ConditionDraft;
  readonly foesSurprised?: ConditionDraft;
}

/** The limits are in per cent. */
export interface IntentDraft extends Fields<"least" | "most", "strict"> {
  /** Its scene and member are rows. Words are a subject that matches no row, or a whole line that cannot be read. */
  readonly subject: Subject | string;
}

export interface Draft {
  readonly game: Game;
  readonly title: string;
  readonly columns: readonly string[];
  readonly party: readonly MemberDraft[];
  /** The scenes of every kind. */
  readonly obstacles: readonly SceneDraft[];
  readonly expect?: readonly IntentDraft[];
}

export const BLANK_MEMBER: MemberDraft = { name: "", hitPoints: "", cells: [] };
export const BLANK_FOE: FoeDraft = { name: "", hitPoints: "", values: [] };

/** Whether nothing is typed, ticked or picked anywhere in it. Such a row counts for nothing, and is no error. */
export function isEmpty(value: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  if (Array.isArray(value) || isRecord(value)) return Object.values(value).every(isEmpty);
  return value === undefined || value === false;
}

export const isEmptyFoe = ({ values, ...rest }: FoeDraft): boolean => isEmpty([rest, values.map(([, it]) => it)]);

export const isEmptyScene = ({ kind: _kind, fight = [], ...rest }: SceneDraft): boolean =>
  isEmpty(rest) && fight.every(isEmptyFoe);

/** What a row is called until it has a name. */
export const fighterName = ({ name, character }: FighterDraft, row: number): string =>
  name.trim() || character?.name || `#${row + 1}`;

export const sceneName = ({ name, check, fight }: SceneDraft, row: number): string =>
  name?.trim() || check?.trim() || fight?.[0]?.name.trim() || `#${row + 1}`;

/** Gives all the spellings of one of a fighter's fields, such as "weapon" and "Zbraň", the same key. */
function columnKey(game: Game): (name: string) => string {
  const { numbers = [], rareNumbers = [], equipment = [] } = GAME_SYSTEMS[game].combat?.form ?? {};
  const fields = [...numbers, ...rareNumbers, ...equipment, ...TACTICS_FORM].filter(({ isAttribute }) => !isAttribute);
  const keys = new Map(fields.flatMap(({ spellings }) => spellings.map((it) => [looseKey(it), spellings[0]] as const)));
  return (name) => looseKey(keys.get(fighterKeyOf(name)) ?? name);
}

/** The draft with these characters added, and a column for each new attribute or skill. `columns` heads their cells. */
export function withMembers(draft: Draft, { columns, party }: Pick<Draft, "columns" | "party">): Draft {
  const all = [...draft.columns];
  const keyOf = columnKey(draft.game);
  const keys = all.map(keyOf);
  const places: number[] = [];
  for (const name of columns) {
    const wanted = keyOf(name);
    const place = keys.findIndex((key, index) => key === wanted && !places.includes(index));
    places.push(place < 0 ? all.push(name) - 1 : place);
  }
  const added = party.map((member) => ({
    ...member,
    cells: all.map((_, place) => member.cells[places.indexOf(place)] ?? ""),
  }));
  return { ...draft, columns: all, party: [...draft.party, ...added] };
}
