import { mapRecord, readChoice, type Text } from "@kostka/base";
import type { GameSystem } from "../system/game-system.ts";
import { SYSTEMS } from "./systems.ts";

export type Game = (typeof SYSTEMS)[number]["id"];

/** Each game by its id, in the order that lists show them. */
export const GAME_SYSTEMS = Object.fromEntries(SYSTEMS.map((system) => [system.id, system])) as Readonly<
  Record<Game, GameSystem<object, Game>>
>;

/** Each game's full name, by its id. */
export const GAMES: Readonly<Record<Game, Text>> = mapRecord(GAME_SYSTEMS, ({ name }) => name);
/** The same for both languages: "Hlídka" and "DrD+". */
export const SHORT_GAME_NAMES: Readonly<Record<Game, string>> = mapRecord(GAME_SYSTEMS, ({ shortName }) => shortName);

/** Takes a game's id, name or alias, and refuses anything else. */
export function readGame(value: unknown): Game {
  const aliases = SYSTEMS.flatMap(({ id, aliases }) => aliases.map((alias) => [alias, id]));
  return readChoice<Game>(value, GAMES, Object.fromEntries(aliases));
}
