import { text } from "@kostka/base";
import { type Character, readCharacter, SAMPLE_CHARACTERS } from "@kostka/workbench/character-choices";
import { say } from "./preferences.ts";
import type { Params } from "./route.ts";
import { Shelf } from "./shelf.ts";
import { labelsOf, sampleLabel } from "./shelf-labels.ts";
import { parseStored } from "./storage.ts";

export const characterShelf = new Shelf("character", text("a character", "postava"), readCharacter);

export const characterName = ({ name }: { name: string }): string => name.trim() || say("Unnamed", "Beze jména");
export const sampleId = (index: number): string => `example${index + 1}`;

/** The saved characters of the DrD+ builder, and the examples. */
export function characterOptions(): [id: string, label: string][] {
  return [
    ...labelsOf(characterShelf.items.value, characterName),
    ...SAMPLE_CHARACTERS.map(({ name }, index): [string, string] => [sampleId(index), sampleLabel(name)]),
  ];
}

function characterWithId(id: string | undefined): Character | undefined {
  const saved = characterShelf.find(id) ?? characterShelf.inBin(id);
  return saved?.content ?? SAMPLE_CHARACTERS.find((_, index) => sampleId(index) === id);
}

/** A form holds a character by its id, so that it follows later edits. A link holds the character itself. */
export function characterIn(typed: string | undefined): Character | undefined {
  return characterWithId(typed) ?? (parseStored(typed ?? null) as Character | undefined);
}

/** A duel's form as a link must carry it. */
export function withCharactersSpeltOut(params: Params): Params {
  const spelt = (typed: string | undefined): string | undefined => {
    const character = characterWithId(typed);
    return character ? JSON.stringify(character) : typed;
  };
  return { ...params, first: spelt(params.first), second: spelt(params.second) };
}
