// Characters and monsters that are given by their numbers: an adventure's member or foe, kept outside any adventure.
import { FORMAT_VERSION, isBlank, recordOf, text, within } from "@kostka/base";
import type { FighterFile } from "@kostka/workbench/adventure";
import { type Game, readGame } from "@kostka/workbench/catalogue";
import { characterName } from "../../state/characters.ts";
import { Shelf } from "../../state/shelf.ts";
import { BLANK_FOE, type FoeDraft } from "../adventure/draft.ts";
import { EXAMPLES } from "../adventure/examples.ts";
import { foeIn } from "../adventure/from-document.ts";
import { readFoeDraft } from "../adventure/from-storage.ts";
import { foeEntry } from "../adventure/to-document.ts";

/** Every field is as typed, right or wrong. */
export interface OwnFighter extends FoeDraft {
  readonly game: Game;
}

function readOwnFighter(value: unknown): OwnFighter {
  const { game, ...foe } = recordOf(value);
  return { ...readFoeDraft(foe), game: within({ path: ["game"] }, () => readGame(game)) };
}

export const heroShelf = new Shelf("hero", text("a character", "postava"), readOwnFighter);
export const monsterShelf = new Shelf("monster", text("a monster", "nestvůra"), readOwnFighter);

/** When a foe joins in is a matter of its adventure, and stays there. */
export const monsterOf = ({ ifPassed: _passed, ifFailed: _failed, ...foe }: FoeDraft, game: Game): OwnFighter => ({
  ...foe,
  game,
});
export const foeOf = ({ game: _game, ...foe }: OwnFighter): FoeDraft => foe;

/** As a party or a fight holds them in a file. */
export const entryOf = (fighter: OwnFighter): Record<string, unknown> =>
  foeEntry({ ...fighter, name: characterName(fighter) }, 0);

export const fileOf = (fighter: OwnFighter): object => ({
  kostka: FORMAT_VERSION,
  game: fighter.game,
  ...entryOf(fighter),
});

export const monsterIn = (file: FighterFile): OwnFighter =>
  monsterOf(foeIn(file.choices ? { character: file.choices } : file.numbers), file.game);

/** What only a foe has a field for stays in sight among the other values. */
export function heroIn(file: FighterFile): OwnFighter {
  const { count = "", fleesAt = "", ...hero } = monsterIn(file);
  const others = Object.entries({ počet: count, "uteče při": fleesAt }).filter(([, value]) => !isBlank(value));
  return { ...hero, values: [...hero.values, ...others] };
}

export const blankFighter = (game: Game): OwnFighter => ({ ...BLANK_FOE, game });

const EVENINGS = [EXAMPLES["hlidka-evening"], EXAMPLES["drdplus-evening"]];

const byIds = (start: string, fighters: readonly OwnFighter[]): ReadonlyMap<string, OwnFighter> =>
  new Map(fighters.map((it, index) => [`${start}${index + 1}`, it]));

export const SAMPLE_HEROES = byIds(
  "hero",
  EVENINGS[0].party.map(({ cells, ...member }) => ({
    ...member,
    game: EVENINGS[0].game,
    values: EVENINGS[0].columns.flatMap((key, column) => (cells[column] ? [[key, cells[column]] as const] : [])),
  })),
);

export const SAMPLE_MONSTERS = byIds(
  "monster",
  EVENINGS.flatMap(({ game, obstacles }) =>
    obstacles.flatMap(({ fight = [] }) => fight.map((it) => monsterOf(it, game))),
  ),
);
