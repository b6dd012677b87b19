import { refuse, type Text, within } from "@kostka/base";
import { build, type Expression, type Program, printTerm } from "@kostka/dice";
import { BoundCheck } from "../book/bind.ts";
import type { Actor } from "../system/actor.ts";
import type { Harm } from "../system/game-system.ts";
import type { Rulebook } from "../system/rulebook.ts";
import { joined } from "../system/sums.ts";
import { castOf } from "./cast.ts";
import { type Party, withNumbersOf } from "./party.ts";
import type { Obstacle } from "./schema/scene.ts";

/** What failing an obstacle does. The damage may use the numbers of whoever fails. */
export interface Hazard {
  readonly notation: string;
  /** Where it stands in the obstacle, for errors. */
  readonly path: readonly string[];
  readonly notes: readonly Text[];
  readonly assumptions: readonly Text[];
  readonly warnings: readonly Text[];
  /** A program whose one result is the damage. Members who suffer alike get the same object. */
  damageTo(who: Actor): Program;
}

function fallOf(height: number, book: Rulebook): Harm {
  const { system } = book;
  if (system.fall) return system.fall(height, book);
  throw refuse(
    "other-game",
    `Kostka does not know falls in ${system.shortName}. Give the damage.`,
    `Pády ve hře ${system.name.cs} Kostka nezná. Zadejte zranění.`,
  );
}

function boundDamage(obstacle: Obstacle, damage: string, party: Party): { bound: BoundCheck; written: Expression } {
  const form = party.damageFormOf(damage);
  const cast = castOf(obstacle, party);
  const bound = new BoundCheck(form, cast, party.book);
  const isKnown = (key: string): boolean => cast.given.has(key) || party.members.some(({ stats }) => stats.has(key));
  const unknown = bound.needs.find(({ key }) => !isKnown(key));
  if (!unknown) return { bound, written: form.left.expression };
  throw refuse(
    "unknown-name",
    `Nobody has a value called ${unknown.name}. Damage looks like 2k6, or 4k6 - ODO.`,
    `Hodnotu ${unknown.name} nikdo nemá. Zranění vypadá třeba takto: 2k6 nebo 4k6 - ODO.`,
  );
}

/** Undefined for an obstacle that does no harm. */
export function hazardOf(obstacle: Obstacle, party: Party): Hazard | undefined {
  const { fall: height, damage } = obstacle.onFailure ?? {};
  if (height === undefined && damage === undefined) return undefined;
  const { book } = party;
  const path = ["onFailure", damage === undefined ? "fall" : "damage"];
  const fall = height === undefined ? undefined : within({ path: ["onFailure", "fall"] }, () => fallOf(height, book));
  const { bound, written } =
    damage === undefined ? {} : within({ path }, () => boundDamage(obstacle, String(damage), party));
  const programOf = (own: Expression = build.value(0)): Program =>
    within({ path }, () => party.programFor(joined(fall?.damage, "+", own)));
  const common = bound?.needs.length ? undefined : programOf(written);
  return {
    notation: [fall && book.show(fall.damage), written && printTerm(written)].filter(Boolean).join(" + "),
    path,
    notes: fall?.notes ?? [],
    assumptions: fall?.assumptions ?? [],
    warnings: bound?.warnings ?? [],
    damageTo: (who) => common ?? programOf(withNumbersOf(who, path, () => bound?.literalRollOf(who))),
  };
}
