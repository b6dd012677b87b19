// A table is read before its game is known, so these ask every game.
import { attempt } from "@kostka/base";
import { readDamage } from "../book/damage.ts";
import type { BookForm } from "../book/form.ts";
import { headerName } from "../book/headers.ts";
import type { GameSystem } from "../system/game-system.ts";
import { BOOKS, scopeOf } from "./ruleset.ts";
import { SYSTEMS } from "./systems.ts";

/** Whether a column's name means an attribute in any game. */
export function headsAttribute(header: string): boolean {
  return SYSTEMS.some((system) => headerName(system, header).isAttribute);
}

/** The game whose sheets list both a base and a modifier, which only a whole column can tell apart. */
export const GAME_WITH_BASES: GameSystem = SYSTEMS.find(({ attributes }) => attributes.bases) ?? SYSTEMS[0];

/** The cell as damage, if it can be read as that. The games print damage alike. */
export function damageIn(cell: string): BookForm | undefined {
  const read = attempt(() => readDamage(cell, SYSTEMS[0], scopeOf(BOOKS)));
  return read.problem ? undefined : read.value;
}
