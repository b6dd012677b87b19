// The adventure that a draft amounts to so far.

import { attempt, type Problem, text, within } from "@kostka/base";
import { type Adventure, type Member, type Obstacle, readMember, readObstacle } from "@kostka/workbench/adventure";
import type { UnreadObstacle } from "@kostka/workbench/sheet";
import { columnKeys, memberEntry, obstacleEntry } from "./document.ts";
import { type Draft, isEmptyMember, isEmptyObstacle, memberName, withNamesLoose } from "./draft.ts";

export type Positions = Readonly<Record<"party" | "obstacles", readonly number[]>>;

export interface Reading {
  readonly adventure: Adventure;
  /** Where each of its characters and obstacles stands in the draft. */
  readonly positions: Positions;
  readonly unread: readonly UnreadObstacle[];
  /** Their paths lead into the draft. */
  readonly problems: readonly Problem[];
}

const UNNAMED_COLUMN = text(
  "Give this column a name, or it will not count.",
  "Dejte tomuto sloupci název, jinak se nepočítá.",
);

/** By what was typed, so that a keystroke reads only the obstacle that it changed. */
let lastRead = new Map<string, Obstacle>();

/** A row that is still empty is no error. */
export function readingOf(draft: Draft): Reading {
  const problems: Problem[] = [];
  const keys = columnKeys(draft);
  const party = draft.party.flatMap((member, row): [number, Member][] => {
    if (isEmptyMember(member)) return [];
    const unnamed = draft.columns.findIndex((name, column) => name.trim() === "" && member.cells[column]?.trim());
    if (unnamed >= 0)
      problems.push({ code: "column-name", text: UNNAMED_COLUMN, place: { path: ["party", row, keys[unnamed]] } });
    const read = attempt(() => within({ path: ["party", row] }, () => readMember(memberEntry(member, row, keys))));
    if (read.problem) problems.push(read.problem);
    return [[row, read.problem ? { name: memberName(member, row), values: {} } : read.value]];
  });
  const unread: UnreadObstacle[] = [];
  const earlier = lastRead;
  lastRead = new Map();
  const obstacles = withNamesLoose(draft).obstacles.flatMap((obstacle, row): [number, Obstacle][] => {
    if (isEmptyObstacle(obstacle)) return [];
    const typed = JSON.stringify(obstacle);
    const read = attempt(
      () => earlier.get(typed) ?? within({ path: ["obstacles", row] }, () => readObstacle(obstacleEntry(obstacle))),
    );
    if (!read.problem) {
      lastRead.set(typed, read.value);
      return [[row, read.value]];
    }
    const { name, check, fall, damage } = obstacle;
    unread.push({
      name: name || check || `#${row + 1}`,
      problem: read.problem,
      doesHarm: (fall + damage).trim() !== "",
    });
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
    problems: [...problems, ...unread.map(({ problem }) => problem)],
  };
}
