// What an effect, or any other roll of harm or healing, comes to for one actor.
import { refuse, type Text, text, toNumber, within } from "@kostka/base";
import { build, type Expression, type Program, printTerm } from "@kostka/dice";
import { BoundCheck } from "../book/bind.ts";
import type { Actor } from "../system/actor.ts";
import { readFighterNumber, readItem } from "../system/fighter-cells.ts";
import type { Harm } from "../system/game-system.ts";
import { joined } from "../system/sums.ts";
import { castOf } from "./cast.ts";
import { type Party, withNumbersOf } from "./party.ts";
import type { Effect } from "./schema/effect.ts";
import type { Obstacle } from "./schema/scene.ts";

type Path = readonly string[];

/** Points of harm or of healing, which may use the numbers of whoever they are rolled for. */
export interface Amount {
  readonly notation: string;
  /** Where it stands, for errors. */
  readonly path: Path;
  readonly notes: readonly Text[];
  readonly assumptions: readonly Text[];
  readonly warnings: readonly Text[];
  /** What it is for everyone, where it uses nobody's numbers. */
  readonly common?: Expression;
  /** It may come out below 0. A fault in the actor's numbers is placed at the actor. */
  expressionFor(who: Actor): Expression;
}

/** Where an amount is rolled. */
export interface Occasion {
  /** The scene or the action. An obstacle lends its X. */
  readonly scene: Pick<Obstacle, "name" | "x" | "opponent">;
  readonly party: Party;
  /** Those whose numbers it may use, if not the party. */
  readonly rollers?: readonly Actor[];
}

/** What failing an obstacle does. */
export interface Hazard extends Amount {
  /** A program whose one result is the damage. Members who suffer alike get the same object. */
  damageTo(who: Actor): Program;
}

/** A roll as written, such as `2k6` or `4k6 - ODO`. */
export function amountOf(
  roll: string | number,
  path: Path,
  { scene, party, rollers = party.members }: Occasion,
): Amount {
  const form = within({ path }, () => party.damageFormOf(String(roll)));
  const cast = { ...castOf(scene, party), rollers };
  const bound = within({ path }, () => new BoundCheck(form, cast, party.book));
  const unknown = bound.needs.find(({ key }) => !cast.given.has(key) && !rollers.some(({ stats }) => stats.has(key)));
  if (unknown) {
    throw refuse(
      "unknown-name",
      `Nobody has a value called ${unknown.name}. A roll looks like 2k6, or 4k6 - ODO.`,
      `Žádná postava nemá hodnotu „${unknown.name}“. Hod vypadá třeba takto: 2k6 nebo 4k6 - ODO.`,
      ...path,
    );
  }
  const { expression } = form.left;
  const common = bound.needs.length === 0 ? expression : undefined;
  return {
    notation: printTerm(expression),
    path,
    notes: [],
    assumptions: party.book.scope.assumedIn([expression]),
    warnings: bound.warnings,
    common,
    expressionFor: (who) => common ?? withNumbersOf(who, path, () => bound.literalRollOf(who)),
  };
}

function fallOf(height: number, written: string | undefined, path: Path, { book, members }: Party): Harm {
  const { fall, name, shortName } = book.system;
  if (!fall) {
    throw refuse(
      "other-game",
      `Kostka does not know falls in ${shortName}. Give the damage.`,
      `Pády ve hře ${name.cs} Kostka nezná. Zadejte zranění.`,
      ...path,
      "fall",
    );
  }
  const surface = within({ path: [...path, "surface"] }, () => {
    if (written === undefined || !fall.surfaces) return undefined;
    return toNumber(written) === undefined ? readItem(written, fall.surfaces) : readFighterNumber(written);
  });
  return within({ path: [...path, "fall"] }, () => fall.harmOf({ height, surface }, book, members));
}

const IDLE_SURFACE = text(
  "The surface changes nothing here. It counts only with a fall, in a game that has rules for it.",
  "Povrch tu nic nemění. Počítá se jen u pádu, a to ve hře, která pro něj má pravidla.",
);

/** An effect's fall and damage together, or undefined if it has neither. `path` leads to the effect. */
export function harmOf(effect: Effect | undefined, path: Path, occasion: Occasion): Amount | undefined {
  const { fall: height, surface, damage } = effect ?? {};
  if (height === undefined && damage === undefined) return undefined;
  const { book } = occasion.party;
  const fall = height === undefined ? undefined : fallOf(height, surface, path, occasion.party);
  const own = damage === undefined ? undefined : amountOf(damage, [...path, "damage"], occasion);
  const total = (fallen?: Expression, other: Expression = build.value(0)): Expression => joined(fallen, "+", other);
  const common = [fall, own].every((part) => !part || part.common) ? total(fall?.common, own?.common) : undefined;
  const isSurfaceIdle = surface !== undefined && !(fall && book.system.fall?.surfaces);
  return {
    notation: [fall?.notation, own?.notation].filter(Boolean).join(" + "),
    path: own?.path ?? [...path, "fall"],
    notes: fall?.notes ?? [],
    assumptions: [...(fall?.assumptions ?? []), ...(own?.assumptions ?? [])],
    warnings: [...(own?.warnings ?? []), ...(isSurfaceIdle ? [IDLE_SURFACE] : [])],
    common,
    expressionFor: (who) =>
      common ?? total(fall && withNumbersOf(who, [...path, "fall"], () => fall.damageTo(who)), own?.expressionFor(who)),
  };
}

/** Undefined for an obstacle that does no harm. */
export function hazardOf(obstacle: Obstacle, party: Party): Hazard | undefined {
  const harm = harmOf(obstacle.onFailure, ["onFailure"], { scene: obstacle, party });
  if (!harm) return undefined;
  const programOf = (damage: Expression): Program => within({ path: harm.path }, () => party.programFor(damage));
  const common = harm.common && programOf(harm.common);
  return { ...harm, damageTo: (who) => common ?? programOf(harm.expressionFor(who)) };
}
