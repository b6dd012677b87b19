// The adventure that a draft amounts to so far.

import { attempt, isRecord, type Problem, refuse, text, within, withoutFileKeys } from "@kostka/base";
import {
  ADVENTURE_LIMITS,
  type Adventure,
  checkHeightUnits,
  type Member,
  readMember,
  readScene,
  type Scene,
} from "@kostka/workbench/adventure";
import { GAME_SYSTEMS, type Game } from "@kostka/workbench/catalogue";
import type { UnreadObstacle } from "@kostka/workbench/sheet";
import { type Draft, fighterName, isEmpty, isEmptyFoe, isEmptyScene, type SceneDraft, sceneName } from "./draft.ts";
import { withNamesLoose } from "./references.ts";
import { columnKeys, foeKeys, memberEntry, sceneEntry } from "./to-document.ts";

export type Positions = Readonly<Record<"party" | "obstacles", readonly number[]>>;

export interface Reading {
  readonly adventure: Adventure;
  /** Where each of its characters and scenes stands in the draft. */
  readonly positions: Positions;
  readonly unread: readonly UnreadObstacle[];
  /** Their paths lead to the draft's rows. Below a row they count only the foes and actions that are not empty. */
  readonly problems: readonly Problem[];
}

const UNNAMED_COLUMN = text(
  "Give this column a name, or it will not count.",
  "Dejte tomuto sloupci název, jinak se nepočítá.",
);

/** Refuses first what only an editor can leave half done. */
function sceneOf(scene: SceneDraft, row: number, game: Game): Scene {
  if (typeof scene.who === "object" && scene.who.length === 0)
    throw refuse("missing-value", "Tick at least one character.", "Zaškrtněte aspoň jednu postavu.", "who");
  if (scene.who === "others" && scene.ifPassed === undefined)
    throw refuse("missing-value", "Pick the earlier scene too.", "Vyberte ještě dřívější scénu.", "who");
  if (scene.kind === "harm" && isEmpty(scene.harm))
    throw refuse("missing-value", "Fill in what the harm is.", "Vyplňte, co se postavám stane.", "harm");
  if (scene.kind === "fight" && (scene.fight ?? []).every(isEmptyFoe))
    throw refuse("missing-value", "Fill in at least one foe.", "Vyplňte aspoň jednoho protivníka.", "fight");
  for (const [index, foe] of (scene.fight ?? []).filter((it) => !isEmptyFoe(it)).entries()) {
    const unnamed = foe.values.findIndex(([key, value]) => isEmpty(key) && !isEmpty(value));
    if (unnamed < 0) continue;
    const path = ["fight", index, foeKeys(foe)[unnamed]];
    throw refuse("column-name", "Say what this is the value of.", "Napište, k čemu tato hodnota patří.", ...path);
  }
  const entry = sceneEntry(scene, row);
  checkHeightUnits(entry, GAME_SYSTEMS[game]);
  return readScene(entry);
}

/** The scene with nothing typed at this path. Undefined if nothing was, or if the path leads to no field. */
function withoutField<T>(owner: T, [step, ...rest]: readonly (string | number)[]): T | undefined {
  const value = isRecord(owner) ? owner[step] : undefined;
  if (rest.length === 0) return typeof value === "string" && !isEmpty(value) ? { ...owner, [step]: "" } : undefined;
  const inner = withoutField(value, rest);
  return inner === undefined ? undefined : { ...owner, [step]: inner };
}

/** Reading stops at the first fault, so each bad field is emptied in turn. What is then missing is no new fault. */
function furtherProblems(scene: SceneDraft, last: Problem, read: (scene: SceneDraft) => Scene): Problem[] {
  const fieldOf = ({ place }: Problem): (string | number)[] => place.path?.slice(2) ?? [];
  const mended = withoutField(scene, fieldOf(last));
  const problem = mended && attempt(() => read(mended)).problem;
  return problem && withoutField(mended, fieldOf(problem)) ? [problem, ...furtherProblems(mended, problem, read)] : [];
}

/** By what was typed, so that a keystroke reads only the scene that it changed. */
let lastRead = new Map<string, Scene>();

/** A row that is still empty is no error. */
export function readingOf(draft: Draft): Reading {
  const problems: Problem[] = [];
  const keys = columnKeys(draft);
  const party = draft.party.flatMap((member, row): [number, Member][] => {
    if (isEmpty(member)) return [];
    const unnamed = draft.columns.findIndex((name, column) => name.trim() === "" && member.cells[column]?.trim());
    if (unnamed >= 0)
      problems.push({ code: "column-name", text: UNNAMED_COLUMN, place: { path: ["party", row, keys[unnamed]] } });
    const readOne = (it: typeof member): Member => readMember(memberEntry(it, row, keys));
    const read = attempt(() => within({ path: ["party", row] }, () => readOne(member)));
    if (!read.problem) return [[row, read.value]];
    problems.push(read.problem);
    // The sheet needs no actions, so a half-typed one does not cost the member's column.
    const plain = attempt(() => readOne({ ...member, actions: undefined }));
    return [[row, !plain.problem ? plain.value : { name: fighterName(member, row), values: {} }]];
  });
  const unread: UnreadObstacle[] = [];
  const earlier = lastRead;
  lastRead = new Map();
  const obstacles = withNamesLoose(draft).obstacles.flatMap((scene, row): [number, Scene][] => {
    if (isEmptyScene(scene)) return [];
    const name = sceneName(scene, row);
    const typed = JSON.stringify([draft.game, name, scene]);
    const readOne = (it: SceneDraft): Scene => within({ path: ["obstacles", row] }, () => sceneOf(it, row, draft.game));
    const read = attempt(() => earlier.get(typed) ?? readOne(scene));
    if (!read.problem) {
      lastRead.set(typed, read.value);
      return [[row, read.value]];
    }
    const { kind, onFailure, onSuccess, ifPassed, ifFailed, chance, who, tries } = scene;
    const doesHarm = kind !== "check" || !isEmpty([onFailure, onSuccess, ifPassed, ifFailed, chance, who, tries]);
    unread.push({ name, problem: read.problem, doesHarm });
    problems.push(read.problem, ...furtherProblems(scene, read.problem, readOne));
    return [];
  });
  return {
    adventure: {
      game: draft.game,
      title: draft.title,
      party: party.map(([, it]) => it),
      obstacles: obstacles.map(([, it]) => it),
    },
    positions: { party: party.map(([row]) => row), obstacles: obstacles.map(([row]) => row) },
    unread,
    problems: problems.map(withoutFileKeys),
  };
}

/** A computation's problem points into the rows that could be read; the editor needs it in the draft's rows. */
export function inDraft(problem: Problem, positions: Positions): Problem {
  const [part, index, ...rest] = problem.place.path ?? [];
  if ((part !== "party" && part !== "obstacles") || index === undefined) return problem;
  return withoutFileKeys({
    ...problem,
    place: { ...problem.place, path: [part, positions[part][Number(index)], ...rest] },
  });
}

/** The first problem at each place, the party's before the scenes' and each by its row. */
export function distinct(problems: readonly Problem[]): Problem[] {
  const byPlace = new Map(problems.toReversed().map((problem) => [JSON.stringify(problem.place.path), problem]));
  const rankOf = ({ place: { path: [part, row = 0] = [] } }: Problem): number =>
    Number(row) + (part === "obstacles" ? ADVENTURE_LIMITS.party : 0);
  const firsts = new Set(byPlace.values());
  return [...new Set(problems)].filter((problem) => firsts.has(problem)).sort((a, b) => rankOf(a) - rankOf(b));
}
