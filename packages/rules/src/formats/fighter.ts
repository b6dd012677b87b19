// A file with one character or monster in it: a DrD+ character's choices, or the keys of a member or a foe under a game.
import { attempt, choiceOf, documentFields, FORMAT_VERSION, isRecord, recordOf } from "@kostka/base";
import * as v from "valibot";
import { foeSchema, readFoeKeys } from "../adventure/schema/fighter.ts";
import { withPlainKeys } from "../adventure/schema/member-keys.ts";
import type { Character } from "../drdplus/character/character.ts";
import { CHARACTER, readCharacter } from "../drdplus/character/read.ts";
import { GAME_SYSTEMS, type Game, readGame } from "../registry/games.ts";

export type FighterFile =
  | { readonly game: "drdplus"; readonly choices: Character }
  | { readonly game: Game; readonly choices?: undefined; readonly numbers: Readonly<Record<string, unknown>> };

const CHOICES = ["race", "sex", "profession", "fate"];

/** In a game that builds no characters, `race` is a remark like any other. */
function holdsChoices(document: Record<string, unknown>): boolean {
  if (document.game === undefined) return true;
  const game = attempt(() => readGame(document.game));
  const mayBeBuilt = game.problem !== undefined || GAME_SYSTEMS[game.value].characterValues !== undefined;
  return mayBeBuilt && CHOICES.some((key) => key in document);
}

/** Reads either form. Numbers stay as written, since they are checked where they are used. */
export function readFighterFile(document: unknown): FighterFile {
  if (!isRecord(document) || holdsChoices(document)) return { game: "drdplus", choices: readCharacter(document) };
  const { kostka, $schema: _forEditors, game, ...keys } = recordOf(document);
  return {
    game: documentFields({ kostka, game }, ["game"])("game", readGame),
    numbers: withPlainKeys(readFoeKeys(keys)),
  };
}

/** Both forms, for a JSON Schema. */
export function fighterFileShape(): v.GenericSchema {
  const noChoices = Object.fromEntries(CHOICES.map((key) => [key, v.optional(v.never())]));
  const heads = Object.values(GAME_SYSTEMS).map(({ id, name, characterValues }) =>
    v.looseObject({
      kostka: v.optional(v.literal(FORMAT_VERSION)),
      game: choiceOf({ [id]: name }),
      ...(characterValues && noChoices),
    }),
  );
  return v.union([CHARACTER, v.intersect([v.union(heads), foeSchema(CHARACTER)])]);
}
