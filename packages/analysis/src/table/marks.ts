// What a GM has marked during play. It is kept apart from the adventure, which it never changes.
import { fieldsOf, listOf, readChoice, readFlag, readNumber, text, unlessBlank } from "@kostka/base";

/** What marks are recognised by once the adventure has been edited: a name, and a hash of what the name stood for. */
export interface Named {
  readonly name: string;
  readonly print: string;
}

export interface ActionMarks extends Named {
  readonly spent?: number;
}

export interface FighterMarks extends Named {
  /** On top of the wounds that the adventure gives them. Below 0, those have been healed. */
  readonly harm?: number;
  readonly malus?: number;
  /** Left out, a foe comes and flees as prepared. */
  readonly isOut?: boolean;
  readonly actions: readonly ActionMarks[];
}

/** One member in one scene. */
export interface PartMarks {
  /** 1 or −1 for advantage or disadvantage in place of what is prepared. In a game without those, a bonus. */
  readonly edge?: number;
  /** The scene's harm or rest is marked on them already. */
  readonly isDone?: boolean;
  readonly hasSucceeded?: boolean;
}

/** How a scene that was played can end. */
export const SCENE_OUTCOMES = { passed: text("passed", "úspěch"), failed: text("failed", "neúspěch") };
export type Outcome = keyof typeof SCENE_OUTCOMES;

export interface SceneMarks extends Named {
  readonly outcome?: Outcome;
  /** Added to the difficulty. */
  readonly harder?: number;
  /** Of a fight: its first round is over, and any surprise with it. */
  readonly isUnderWay?: boolean;
  /** By member. It may be shorter than the party. */
  readonly parts?: readonly PartMarks[];
  readonly foes: readonly FighterMarks[];
}

/** Its lists follow those of the adventure that it was last fitted to. */
export interface TableMarks {
  /** The index of the present scene, or the number of scenes once the evening is over. */
  readonly at: number;
  readonly party: readonly FighterMarks[];
  readonly scenes: readonly SceneMarks[];
}

/** An evening that has not begun. It must be fitted to an adventure before use. */
export const NO_MARKS: TableMarks = { at: 0, party: [], scenes: [] };

const MOST = 1_000_000;
const whole = unlessBlank((value) => readNumber(value, { min: -MOST, max: MOST, whole: true }));
const count = (value: unknown): number => readNumber(value, { min: 0, max: MOST, whole: true });
const flag = unlessBlank(readFlag);
const NAMED = { name: String, print: String };

type Readers<T> = { readonly [Key in keyof T]-?: (value: unknown) => T[Key] };

function shaped<T>(readers: Readers<T>): (value: unknown) => T {
  const entries = Object.entries<(value: unknown) => unknown>(readers);
  return (value) => {
    const field = fieldsOf(value, Object.keys(readers));
    return Object.fromEntries(entries.map(([key, read]) => [key, field(key, read)])) as T;
  };
}

const actions = listOf(shaped<ActionMarks>({ ...NAMED, spent: unlessBlank(count) }));
const fighters = listOf(shaped<FighterMarks>({ ...NAMED, harm: whole, malus: whole, isOut: flag, actions }));
const scene = shaped<SceneMarks>({
  ...NAMED,
  outcome: unlessBlank((value) => readChoice(value, SCENE_OUTCOMES)),
  harder: whole,
  isUnderWay: flag,
  parts: unlessBlank(listOf(shaped<PartMarks>({ edge: whole, isDone: flag, hasSucceeded: flag }))),
  foes: fighters,
});

/** Reads marks as storage and backups hold them. An error names its place. */
export const readMarks = shaped<TableMarks>({ at: count, party: fighters, scenes: listOf(scene) });
