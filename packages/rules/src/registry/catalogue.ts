import { looseKey, nearest, quote, refuse } from "@kostka/base";
import type { Calculator, Question } from "../system/question.ts";
import { GAME_SYSTEMS, type Game } from "./games.ts";

/** A question or a calculator, with the game whose rulebook it takes. */
export type Listed<Entry> = Entry & { readonly game: Game };

/** Every game's rules with a roll in them, in the order that lists show. */
export const QUESTIONS: readonly Listed<Question>[] = Object.values(GAME_SYSTEMS).flatMap(({ id, questions }) =>
  questions.map((question) => ({ ...question, game: id })),
);

/** Every game's rules with no roll in them. */
export const CALCULATORS: readonly Listed<Calculator>[] = Object.values(GAME_SYSTEMS).flatMap(({ id, calculators }) =>
  calculators.map((calculator) => ({ ...calculator, game: id })),
);

/** Finds an entry however its id is spelt, or refuses with the nearest one. */
export function findEntry<Entry extends { id: string }>(entries: readonly Entry[], id: unknown): Entry {
  const found =
    entries.find((entry) => entry.id === id) ?? entries.find((entry) => looseKey(entry.id) === looseKey(String(id)));
  if (found) return found;
  const guess = nearest(
    String(id),
    entries.map((entry) => entry.id),
  );
  const { en, cs } = quote(id);
  throw refuse(
    "unknown-question",
    `There is no question ${en}. Did you mean "${guess}"?`,
    `Otázka ${cs} neexistuje. Nemá to být „${guess}“?`,
  );
}
