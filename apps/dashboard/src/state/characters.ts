import { type Character, readCharacter, SAMPLE_CHARACTERS } from "@kostka/rules";
import { Shelf } from "./shelf.ts";

export const characterShelf = new Shelf("character", readCharacter);

export function knownCharacters(): Character[] {
  return [...characterShelf.items.value.map(({ content }) => content), ...SAMPLE_CHARACTERS];
}
