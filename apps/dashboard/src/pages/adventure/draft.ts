// An adventure as it stands in the editor and in the browser's storage: every field as typed, right or wrong.
import { attempt, foldName, type Problem, text, within } from "@kostka/dice";
import { checkCount, readMember, readObstacle } from "@kostka/files/adventure";
import {
  type Adventure,
  type Character,
  fieldsOf,
  type Game,
  listOf,
  looseKey,
  type Member,
  mapRecord,
  type Obstacle,
  readCharacter,
  readGame,
  refuse,
  unlessBlank,
  wrongValue,
} from "@kostka/rules";

export interface MemberDraft {
  readonly name: string;
  readonly hitPoints: string;
  /** One for each of the draft's columns. */
  readonly cells: readonly string[];
  readonly character?: Character;
  readonly note?: string;
}

const BLANK_TEXTS = { name: "", check: "", x: "", modifier: "", opponent: "", fall: "", damage: "", note: "" };

/** Everyone, or these rows of the party, which no renaming can mix up. A name is one that matches nobody yet. */
export type Who = true | readonly (number | string)[];
export type ObstacleDraft = Readonly<typeof BLANK_TEXTS> & Readonly<Record<"advantage" | "disadvantage", Who>>;

export const BLANK_OBSTACLE: ObstacleDraft = { ...BLANK_TEXTS, advantage: [], disadvantage: [] };

export interface Draft {
  readonly game: Game;
  readonly title: string;
  readonly columns: readonly string[];
  readonly party: readonly MemberDraft[];
  readonly obstacles: readonly ObstacleDraft[];
}

function typedText(value: unknown): string {
  if (typeof value !== "string") throw wrongValue(value, text("text", "text"));
  return value;
}

export function readDraft(value: unknown): Draft {
  const field = fieldsOf(value, ["game", "title", "columns", "party", "obstacles"]);
  const member = (given: unknown): MemberDraft => {
    const own = fieldsOf(given, ["name", "hitPoints", "cells", "character", "note"]);
    return {
      name: own("name", typedText),
      hitPoints: own("hitPoints", typedText),
      cells: own("cells", listOf(typedText)),
      character: own("character", unlessBlank(readCharacter)),
      note: own("note", unlessBlank(typedText)),
    };
  };
  const obstacle = (given: unknown): ObstacleDraft => {
    const own = fieldsOf(given, Object.keys(BLANK_OBSTACLE));
    const [advantage, disadvantage] = ["advantage", "disadvantage"].map((key) =>
      own(key, (who) => who === true || listOf((it) => (typeof it === "number" ? it : typedText(it)))(who)),
    );
    return { ...mapRecord(BLANK_TEXTS, (_, key) => own(key, typedText)), advantage, disadvantage };
  };
  return withNamesBound({
    game: field("game", readGame),
    title: field("title", typedText),
    columns: field("columns", listOf(typedText)),
    party: field("party", listOf(member)),
    obstacles: field("obstacles", listOf(obstacle)),
  });
}

const asTyped = (value: string | number | undefined): string => String(value ?? "");

/** The draft with these characters added, and a column for each new attribute or skill. */
export function withMembers(draft: Draft, members: readonly Member[]): Draft {
  const known = new Set(draft.columns.map(looseKey));
  const added = members
    .flatMap(({ values }) => Object.keys(values))
    .filter((name) => !known.has(looseKey(name)) && known.add(looseKey(name)));
  const columns = [...draft.columns, ...added];
  const party = members.map(({ name, hitPoints, values, character, note }) => {
    const byKey = new Map(Object.entries(values).map(([key, value]) => [looseKey(key), value]));
    return {
      name,
      hitPoints: asTyped(hitPoints),
      cells: columns.map((column) => asTyped(byKey.get(looseKey(column)))),
      character,
      note,
    };
  });
  return { ...draft, columns, party: [...draft.party, ...party] };
}

export function obstacleDraftOf({
  name,
  check,
  x,
  modifier,
  advantage,
  disadvantage,
  opponent = {},
  onFailure,
  note,
}: Obstacle): ObstacleDraft {
  return {
    ...mapRecord({ name, check, x, modifier, note, fall: onFailure?.fall, damage: onFailure?.damage }, asTyped),
    advantage: advantage || [],
    disadvantage: disadvantage || [],
    opponent: Object.entries(opponent)
      .map(([key, value]) => `${key}=${value}`)
      .join(", "),
  };
}

export function draftOf({ game, title, party, obstacles }: Adventure): Draft {
  return withNamesBound(
    withMembers({ game, title, columns: [], party: [], obstacles: obstacles.map(obstacleDraftOf) }, party),
  );
}

function memberOf({ name, hitPoints, cells, character, note }: MemberDraft, columns: readonly string[]): Member {
  const filled = columns.flatMap((column, index) =>
    (cells[index] ?? "").trim() === "" ? [] : [[column, cells[index]] as const],
  );
  const keys = ["name", "hitPoints", "character", "note", ...filled.map(([column]) => column)];
  const unusable = keys.find((key, index) => key.trim() === "" || keys.indexOf(key) < index);
  if (unusable !== undefined)
    throw refuse("column-name", "Give this column a name of its own.", "Dejte tomuto sloupci vlastní název.", unusable);
  return readMember({ name, hitPoints, character, note, ...Object.fromEntries(filled) });
}

/** `names` holds the rows of the party that could be read. */
function obstacleOf(
  { fall, damage, advantage, disadvantage, ...rest }: ObstacleDraft,
  names: ReadonlyMap<number, string>,
): Obstacle {
  const [favoured, hindered] = [advantage, disadvantage].map((who) => {
    const named =
      who === true || who.flatMap((entry) => (typeof entry === "number" ? (names.get(entry) ?? []) : entry));
    return named === true || named.length > 0 ? named : undefined;
  });
  return readObstacle({
    ...rest,
    name: rest.name || rest.check,
    advantage: favoured,
    disadvantage: hindered,
    onFailure: { fall, damage },
  });
}

export type Positions = Readonly<Record<"party" | "obstacles", readonly number[]>>;

export interface Reading {
  /** The rows that could be read. */
  readonly adventure: Adventure;
  /** Where each of them stands in the draft. */
  readonly positions: Positions;
  readonly problems: readonly Problem[];
}

/** A row that is still empty is no error. */
export function readingOf(draft: Draft): Reading {
  const problems: Problem[] = [];
  function rowsOf<Row, Read>(
    part: keyof Positions,
    rows: readonly Row[],
    isEmpty: (row: Row) => boolean,
    read: (row: Row) => Read,
  ): [number, Read][] {
    return rows.flatMap((row, index) => {
      if (isEmpty(row)) return [];
      const result = attempt(() =>
        within({ path: [part, index] }, () => {
          checkCount(part, index + 1);
          return read(row);
        }),
      );
      if (result.problem) problems.push(result.problem);
      return result.problem ? [] : [[index, result.value]];
    });
  }
  const party = rowsOf(
    "party",
    draft.party,
    (it) => !it.character && [it.name, it.hitPoints, ...it.cells].join("") === "",
    (it) => memberOf(it, draft.columns),
  );
  const names = new Map(party.map(([row, { name }]) => [row, name]));
  const obstacles = rowsOf(
    "obstacles",
    draft.obstacles,
    (it) => Object.values(it).join("") === "",
    (it) => obstacleOf(it, names),
  );
  return {
    adventure: {
      game: draft.game,
      title: draft.title,
      party: party.map(([, it]) => it),
      obstacles: obstacles.map(([, it]) => it),
    },
    positions: { party: party.map(([index]) => index), obstacles: obstacles.map(([index]) => index) },
    problems,
  };
}

/** Rewrites each entry of every list of advantage and disadvantage. Undefined drops it. */
export function withWho(draft: Draft, change: (entry: number | string) => number | string | undefined): Draft {
  const rewrite = (who: Who): Who => who === true || who.flatMap((entry) => change(entry) ?? []);
  return {
    ...draft,
    obstacles: draft.obstacles.map((it) => ({
      ...it,
      advantage: rewrite(it.advantage),
      disadvantage: rewrite(it.disadvantage),
    })),
  };
}

export function withNamesBound(draft: Draft): Draft {
  return withWho(draft, (entry) => {
    const row =
      typeof entry === "number" ? entry : draft.party.findIndex(({ name }) => foldName(name) === foldName(entry));
    return row < 0 ? entry : row;
  });
}
