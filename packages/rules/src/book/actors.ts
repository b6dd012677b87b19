// Makes an actor out of what a file, a table or a command says of someone.
import {
  type Attempt,
  attempt,
  type Bounds,
  type Problem,
  refuse,
  type Text,
  text,
  unwrap,
  within,
} from "@kostka/base";
import { type Actor, type Limits, type NamedCell, type Stats, statOf } from "../system/actor.ts";
import type { Rulebook } from "../system/rulebook.ts";
import { headerName } from "./headers.ts";
import { readCell, statsOf } from "./stats.ts";

export const MOST_HIT_POINTS = 1000;

/** Someone's numbers as they were written. */
export interface WrittenActor {
  readonly name: string;
  readonly hitPoints?: number | string;
  /** They override the numbers of `character`. */
  readonly cells: readonly NamedCell[];
  /** As read from the game's character file. */
  readonly character?: object;
}

/** Words with the name of whom or what they are about. */
export function about(name: string, words: Text): Text {
  return name === "" ? words : text(`${name}: ${words.en}`, `${name}: ${words.cs}`);
}

/** The written cells together with those of the character file. */
export function cellsOf(
  { cells: own, character }: Pick<WrittenActor, "cells" | "character">,
  book: Rulebook,
): { cells: readonly NamedCell[]; breaches: readonly Problem[] } {
  if (!character) return { cells: own, breaches: [] };
  const { system, rules } = book;
  const { stats } = statsOf(book, own);
  const typed = (name: string): number | undefined => {
    const read = attempt(() => statOf(stats, system.attributes, name));
    return read.problem ? undefined : read.value;
  };
  const values = within({ path: ["character"] }, () => system.characterValues?.(character, rules, typed));
  if (!values) {
    throw refuse(
      "other-game",
      `A character file of another game cannot join a ${system.shortName} adventure.`,
      `Postavu z jiné hry nelze přidat do dobrodružství pro hru ${system.name.cs}.`,
    );
  }
  const overridden = new Set(own.map(([name]) => headerName(system, name).key));
  // A skill may share its name with an attribute. The attribute comes first, and is what a formula means.
  const built = new Map(values.cells.toReversed().map((cell) => [system.attributes.find(cell[0]).key, cell]));
  const kept = [...built].filter(([key]) => !overridden.has(key)).map(([, cell]) => cell);
  return { cells: [...kept, ...own], breaches: values.breaches };
}

function limitsOf({ hitPoints }: WrittenActor, stats: Stats, { system, rules }: Rulebook): Limits {
  const bounds = { min: 1, max: MOST_HIT_POINTS, whole: true };
  const numbers = {
    hitPoints: () =>
      hitPoints === undefined ? undefined : within({ path: ["hitPoints"] }, () => readCell(hitPoints, bounds)),
    stat: (name: string) => statOf(stats, system.attributes, name),
  };
  return system.life.limitsOf(numbers, rules);
}

/** Never throws: what cannot be read stays on the actor as a problem, placed under `path`. */
export function actorOf(written: WrittenActor, path: Actor["path"], book: Rulebook, bounds?: Bounds): Actor {
  const { name } = written;
  const attemptHere = <T>(work: () => T): Attempt<T> => attempt(() => within({ path }, work));
  const values = attemptHere(() => cellsOf(written, book));
  if (values.problem) return unusable(name, path, values.problem);
  const { stats, warnings } = statsOf(book, values.value.cells, bounds);
  return {
    name,
    path,
    stats,
    cells: written.cells,
    character: written.character,
    limits: attemptHere(() => limitsOf(written, stats, book)),
    warnings: [...values.value.breaches.map((breach) => breach.text), ...warnings].map((it) => about(name, it)),
  };
}

export function unusable(name: string, path: Actor["path"], problem: Problem): Actor {
  return { name, path, stats: new Map(), cells: [], limits: { problem }, warnings: [], problem };
}

/** For numbers that were typed for this one check, where any that cannot be read is an error at once. */
export function namelessActor(cells: readonly NamedCell[], key: string, book: Rulebook, bounds?: Bounds): Actor {
  const actor = actorOf({ name: "", cells }, [key], book, bounds);
  for (const stat of actor.stats.values()) if (stat.problem) within({ path: [key] }, () => unwrap(stat));
  return actor;
}
