import { KostkaError, locate, refuse, type Text, uniqueTexts, within } from "@kostka/base";
import type { Adventure } from "@kostka/workbench/adventure";
import { GAMES, type Game, readGame } from "@kostka/workbench/catalogue";
import { type Loaded, loadAdventure, loadParts } from "@kostka/workbench/files";
import { openBeside, readUserFile } from "../disk.ts";

export interface AdventureFlags {
  readonly game?: string;
  readonly party?: string;
  readonly obstacles?: string;
}

const gameOf = ({ game }: AdventureFlags): Game => within({ path: ["game"] }, () => readGame(game));

function load(file: string | undefined, flags: AdventureFlags): Promise<Loaded<Adventure>> {
  const { game, party = file, obstacles = file } = flags;
  const namesParts = flags.party !== undefined || flags.obstacles !== undefined;
  const isOneTable = game !== undefined && !/\.(ya?ml|json)$/i.test(file ?? "");
  if (file !== undefined && !namesParts && !isOneTable) return loadAdventure(readUserFile(file), openBeside);
  if (game === undefined || party === undefined || obstacles === undefined) {
    throw refuse(
      "missing-value",
      "Give an adventure file, or all of --game, --party and --obstacles.",
      "Zadejte soubor s dobrodružstvím, nebo všechny tři přepínače --game, --party a --obstacles.",
    );
  }
  const partyFile = readUserFile(party);
  return loadParts(gameOf(flags), partyFile, party === obstacles ? partyFile : readUserFile(obstacles), openBeside);
}

/** The adventure in a file, or the one that the flags put together from tables. */
export async function adventureOf(file: string | undefined, flags: AdventureFlags): Promise<Loaded<Adventure>> {
  const loaded = await load(file, flags);
  const { content } = loaded;
  if (flags.game !== undefined && gameOf(flags) !== content.game) {
    throw refuse(
      "conflicting-flags",
      `${file} is for ${content.game}.`,
      `Soubor ${file} je pro hru ${GAMES[content.game].cs} (--game ${content.game}).`,
      "game",
    );
  }
  return loaded;
}

/** Gives an error in the adventure its file and line, and leaves one in a flag to the flag. */
export function placed(error: unknown, { locator }: Loaded<Adventure>): unknown {
  const path = error instanceof KostkaError ? (error.place.path ?? []) : [];
  return path[0] === "party" || path[0] === "obstacles" ? locate(error, locator(path)) : error;
}

/** Runs `work`, places its errors, and adds to its warnings those from reading the files. */
export async function workOn<T extends { readonly warnings: readonly Text[] }>(
  loaded: Loaded<Adventure>,
  work: () => T | Promise<T>,
): Promise<T> {
  try {
    const result = await work();
    return { ...result, warnings: uniqueTexts([...loaded.warnings, ...result.warnings]) };
  } catch (error) {
    throw placed(error, loaded);
  }
}
