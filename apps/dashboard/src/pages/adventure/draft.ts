// An adventure as it stands in the editor and in the browser's storage: every field as typed, right or wrong.
import { fieldsOf, foldName, listOf, looseKey, mapRecord, text, unlessBlank, wrongValue } from "@kostka/base";
import { type Game, readGame } from "@kostka/workbench/catalogue";
import { type Character, readCharacter } from "@kostka/workbench/character-choices";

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

/** The draft with these characters added, and a column for each new attribute or skill. `columns` heads their cells. */
export function withMembers(draft: Draft, { columns, party }: Pick<Draft, "columns" | "party">): Draft {
  const all = [...draft.columns];
  const places: number[] = [];
  for (const name of columns) {
    const place = all.findIndex((other, index) => looseKey(other) === looseKey(name) && !places.includes(index));
    places.push(place < 0 ? all.push(name) - 1 : place);
  }
  const added = party.map((member) => ({
    ...member,
    cells: all.map((_, place) => member.cells[places.indexOf(place)] ?? ""),
  }));
  return { ...draft, columns: all, party: [...draft.party, ...added] };
}

/** What a row is called until it has a name. */
export const memberName = ({ name, character }: MemberDraft, row: number): string =>
  name.trim() || character?.name || `#${row + 1}`;

export const isEmptyMember = ({ name, hitPoints, cells, character, note = "" }: MemberDraft): boolean =>
  !character && [name, hitPoints, note, ...cells].join("").trim() === "";

export const isEmptyObstacle = (obstacle: ObstacleDraft): boolean => Object.values(obstacle).join("").trim() === "";

/** Turns the rows in lists of advantage into names, which hold when the party is replaced or written out. */
export function withNamesLoose(draft: Draft): Draft {
  return withWho(draft, (entry) => {
    if (typeof entry === "string") return entry;
    const member = draft.party.at(entry);
    return member && !isEmptyMember(member) ? memberName(member, entry) : undefined;
  });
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
      typeof entry === "number"
        ? entry
        : draft.party.findIndex((it, index) => foldName(memberName(it, index)) === foldName(entry));
    return row < 0 ? entry : row;
  });
}

/** The second's characters and obstacles after the first's. Rows that are still empty make way. */
export function joined(first: Draft, second: Draft): Draft {
  const [own, added] = [first, second].map(withNamesLoose);
  const party = added.party.length > 0 ? own.party.filter((it) => !isEmptyMember(it)) : own.party;
  const obstacles = added.obstacles.length > 0 ? own.obstacles.filter((it) => !isEmptyObstacle(it)) : own.obstacles;
  return withNamesBound(withMembers({ ...own, party, obstacles: [...obstacles, ...added.obstacles] }, added));
}

/** The draft with its party, its obstacles or both replaced by whichever the other has. Advantage follows the names. */
export function replaced(draft: Draft, by: Draft): Draft {
  const own = withNamesLoose(draft);
  return joined(
    {
      ...own,
      ...(by.party.length > 0 && { columns: [], party: [] }),
      ...(by.obstacles.length > 0 && { obstacles: [] }),
    },
    by,
  );
}
