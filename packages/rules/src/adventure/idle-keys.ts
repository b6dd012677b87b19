// A fighter's key that is not known is taken for a skill, so a slip in one would pass in silence.
import { distanceBetween, looseKey, type Text, text } from "@kostka/base";
import { about } from "../book/actors.ts";
import { headerName } from "../book/headers.ts";
import type { Actor } from "../system/actor.ts";
import { keyOf } from "../system/fighter-cells.ts";
import type { GameSystem } from "../system/game-system.ts";
import { fightKeysOf } from "./fighter.ts";
import type { Action } from "./schema/action.ts";
import { FOE_KEYS } from "./schema/fighter.ts";

const OF_FOES = Object.values(FOE_KEYS).flat();

const lettersOf = (name: string): string => [...looseKey(name)].sort().join("");

function isSlipFor(written: string, name: string): boolean {
  const distance = distanceBetween(written, name);
  if (distance === 2 && lettersOf(written) === lettersOf(name)) return true;
  // Short words are too often one letter from each other: rasa and řada.
  return name.length > 4 && distance <= (name.length > 8 ? 2 : 1);
}

const slip = (written: string, meant: string): Text =>
  text(
    `"${written}" does nothing in a fight. Did you mean "${meant}"?`,
    `„${written}“ v boji nic nedělá. Nemá to být „${meant}“?`,
  );

const forFoesOnly = (written: string): Text =>
  text(`"${written}" works only for a foe.`, `„${written}“ platí jen pro protivníka.`);

const unread = (keys: string): Text => text(`The fight makes no use of: ${keys}.`, `V boji se nepoužije: ${keys}.`);

/** A member's other keys may serve a check. A foe's serve only the rolls of `actions`, so the rest are listed. */
export function idleKeysOf(actor: Actor, isFoe: boolean, actions: readonly Action[], system: GameSystem): Text[] {
  const known = [...fightKeysOf(system), "hitPoints", "actions", ...(isFoe ? OF_FOES : [])];
  const knownKeys = new Set(known.map(keyOf));
  const rolls = looseKey(actions.flatMap(({ check, save, damage, heal }) => [check, save, damage, heal]).join());
  const [warnings, others]: [Text[], string[]] = [[], []];
  for (const [written] of actor.cells) {
    if (knownKeys.has(keyOf(written)) || headerName(system, written).isAttribute) continue;
    const meant = known.find((name) => isSlipFor(written, name));
    if (meant !== undefined) warnings.push(slip(written, meant));
    else if (OF_FOES.some((name) => keyOf(name) === keyOf(written))) warnings.push(forFoesOnly(written));
    else if (isFoe && !rolls.includes(keyOf(written))) others.push(written);
  }
  if (others.length > 0) warnings.push(unread(others.join(", ")));
  return warnings.map((it) => about(actor.name, it));
}
