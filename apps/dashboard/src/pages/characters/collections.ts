// The two lists that the page opens things from: characters of both games, and monsters.
import { FORMAT_VERSION } from "@kostka/base";
import type { FighterFile } from "@kostka/workbench/adventure";
import { type Game, SHORT_GAME_NAMES } from "@kostka/workbench/catalogue";
import { type Character, SAMPLE_CHARACTERS } from "@kostka/workbench/character-choices";
import { characterName, characterShelf, sampleId } from "../../state/characters.ts";
import { type Binned, jointBin, latestFirst, type Shelf } from "../../state/shelf.ts";
import { labelsOf, sampleLabel } from "../../state/shelf-labels.ts";
import type { Options } from "../../ui/fields.tsx";
import {
  fileOf,
  heroIn,
  heroShelf,
  monsterIn,
  monsterShelf,
  type OwnFighter,
  SAMPLE_HEROES,
  SAMPLE_MONSTERS,
} from "./own-fighters.ts";

/** Built from a DrD+ player's choices, or given by numbers. */
export type Someone = Character | OwnFighter;

export const isBuilt = (someone: Someone): someone is Character => !("game" in someone);
export const gameOf = (someone: Someone): Game => (isBuilt(someone) ? "drdplus" : someone.game);

/** As a file and a link hold them. */
export const documentOf = (someone: Someone): object =>
  JSON.parse(
    JSON.stringify(isBuilt(someone) ? { kostka: FORMAT_VERSION, game: "drdplus", ...someone } : fileOf(someone)),
  );

export interface Collection {
  /** The address's names for which one is open, and for one that came in a link. */
  readonly params: { readonly id: string; readonly link: string };
  readonly shelves: readonly Shelf<Someone>[];
  readonly bin: Binned<Someone>;
  readonly samples: ReadonlyMap<string, Someone>;
  shelfFor(someone: Someone): Shelf<Someone>;
  fromFile(file: FighterFile): Someone;
}

export const CHARACTERS: Collection = {
  params: { id: "id", link: "link" },
  shelves: [characterShelf, heroShelf],
  bin: jointBin<Someone>([characterShelf, heroShelf]),
  samples: new Map<string, Someone>([
    ...SAMPLE_CHARACTERS.map((it, index) => [sampleId(index), it] as const),
    ...SAMPLE_HEROES,
  ]),
  shelfFor: (someone) => (isBuilt(someone) ? characterShelf : heroShelf),
  fromFile: (file) => file.choices ?? heroIn(file),
};

export const MONSTERS: Collection = {
  params: { id: "monster", link: "monsterLink" },
  shelves: [monsterShelf],
  bin: monsterShelf,
  samples: SAMPLE_MONSTERS,
  shelfFor: () => monsterShelf,
  fromFile: monsterIn,
};

/** The shelf that has it, in its bin or not. */
export const shelfWith = ({ shelves }: Collection, id: string): Shelf<Someone> =>
  shelves.find((it) => it.find(id) ?? it.inBin(id)) ?? shelves[0];

export const someoneIn = (collection: Collection, id: string): Someone | undefined =>
  shelfWith(collection, id).find(id)?.content ?? collection.samples.get(id);

/** The saved ones, the latest first, and then the examples. A list of both games names the game of each. */
export function optionsIn({ shelves, samples }: Collection, game?: Game): Options<string> {
  const isWanted = (someone: Someone): boolean => game === undefined || gameOf(someone) === game;
  const label = (someone: Someone): string =>
    characterName(someone) + (game ? "" : ` (${SHORT_GAME_NAMES[gameOf(someone)]})`);
  const saved = shelves.flatMap(({ items }) => items.value).filter(({ content }) => isWanted(content));
  return [
    ...labelsOf(saved.sort(latestFirst), label),
    ...[...samples].flatMap(([id, it]) => (isWanted(it) ? [[id, sampleLabel(label(it))] as const] : [])),
  ];
}
