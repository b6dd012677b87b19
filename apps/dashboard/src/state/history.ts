// The earlier and later states of every document, kept in the browser's storage so that they outlive a reload.
import { FORMAT_VERSION, isRecord } from "@kostka/base";
import { signal } from "@preact/signals";
import { onStoredElsewhere, parseStored, readStored, storedKeys, writeStored } from "./storage.ts";

/** Something that can be edited: an adventure, a character, the rules, a page's form. */
export interface Undoable {
  readonly key: string;
  /** Its present state, as JSON. */
  readonly state: string;
  restore(state: string): void;
}

export type Direction = "past" | "future";

/** The nearest state comes last in each. */
type Steps = Readonly<Record<Direction, readonly string[]>>;

const PREFIX = "history:";
const MOST_STEPS = 100;
/** A browser gives a site about five million characters in all. */
const MOST_CHARACTERS = 300_000;
/** Typing that goes on after a longer pause is a new step. */
const PAUSE_MS = 1500;

const known = new Map<string, Steps>();
const revision = signal(0);

onStoredElsewhere(PREFIX, () => {
  known.clear();
  revision.value++;
});

function stepsOf(key: string): Steps {
  const cached = known.get(key);
  if (cached) return cached;
  const stored = parseStored(readStored(PREFIX + key));
  const [past, future] = ["past", "future"].map((direction) => {
    const states = isRecord(stored) && stored.kostka === FORMAT_VERSION ? stored[direction] : undefined;
    return Array.isArray(states) ? states.filter((state) => typeof state === "string") : [];
  });
  known.set(key, { past, future });
  return { past, future };
}

/** The nearest state is kept however large it is. */
function nearest(states: readonly string[]): string[] {
  let size = 0;
  const tooFar = states.findLastIndex((state, index) => {
    size += state.length;
    return index < states.length - 1 && size > MOST_CHARACTERS;
  });
  return states.slice(Math.max(tooFar + 1, states.length - MOST_STEPS));
}

function keep(key: string, { past, future }: Steps): void {
  const steps = { past: nearest(past), future: nearest(future) };
  known.set(key, steps);
  writeMakingRoom(PREFIX + key, JSON.stringify({ kostka: FORMAT_VERSION, ...steps }));
  revision.value++;
}

/** Where storage is full, other histories give way, the largest first. Returns whether the value was written. */
export function writeMakingRoom(key: string, value: string): boolean {
  if (writeStored(key, value)) return true;
  const histories = storedKeys(PREFIX).map((other) => ({ other, stored: readStored(other) ?? "" }));
  histories.sort((a, b) => b.stored.length - a.stored.length);
  for (const { other } of histories) {
    writeStored(other, null);
    if (writeStored(key, value)) return true;
  }
  for (const { other, stored } of histories) writeStored(other, stored);
  return false;
}

/** The keystroke being handled, and the last one that changed a document. */
let keystroke: { target: EventTarget | null; kind: string; time: number } | undefined;
let previous: (typeof keystroke & { key: string }) | undefined;

function beginKeystroke(target: EventTarget | null, kind: string, replacesSelection: boolean): void {
  if (replacesSelection) previous = undefined;
  keystroke = { target, kind, time: performance.now() };
}

addEventListener(
  "beforeinput",
  ({ target, inputType }) => {
    const { selectionStart, selectionEnd } = target as HTMLInputElement;
    beginKeystroke(target, inputType, selectionStart !== selectionEnd);
  },
  true,
);

function endKeystroke(): void {
  keystroke = undefined;
}

for (const type of ["input", "pointerdown", "keydown"]) {
  // After the field's own handler for the one, and ahead of any handler for the others.
  addEventListener(type, endKeystroke, type !== "input");
}

/** For an editor that handles keys itself, so that a run of its edits is one step too. */
export function asKeystroke(target: EventTarget, kind: string, replacesSelection: boolean, edit: () => void): void {
  beginKeystroke(target, kind, replacesSelection);
  edit();
  endKeystroke();
}

/** Notes the state that an edit is about to replace. A run of like keystrokes in one field is one step. */
export function record(key: string, before: string): void {
  const goesOn =
    keystroke !== undefined &&
    previous?.key === key &&
    previous.target === keystroke.target &&
    previous.kind === keystroke.kind &&
    keystroke.time > previous.time &&
    keystroke.time - previous.time < PAUSE_MS;
  previous = keystroke && { ...keystroke, key };
  const { past, future } = stepsOf(key);
  if (goesOn || (past.at(-1) === before && future.length === 0)) return;
  // What was undone joins the past, so that an edit after an undo loses nothing either.
  const undone = future.length > 0 ? [before, ...future.toReversed()] : [];
  keep(key, { past: [...past, ...undone, before], future: [] });
}

export function canStep({ key }: Undoable, direction: Direction): boolean {
  // Reading the revision makes the calling component follow it.
  return revision.value >= 0 && stepsOf(key)[direction].length > 0;
}

export function step(document: Undoable, direction: Direction): void {
  const { key, state } = document;
  const steps = stepsOf(key);
  const target = steps[direction].at(-1);
  if (target === undefined) return;
  const opposite = direction === "past" ? "future" : "past";
  previous = undefined;
  document.restore(target);
  keep(key, { ...steps, [direction]: steps[direction].slice(0, -1), [opposite]: [...steps[opposite], state] });
}

export function forget(key: string): void {
  known.delete(key);
  writeStored(PREFIX + key, null);
}
