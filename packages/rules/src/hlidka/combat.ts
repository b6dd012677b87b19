// Hlídka's side of an evening.
import { readFlag, text, toFlag, toNumber, verbatim, within } from "@kostka/base";
import { type Actor, neededStat, statOf } from "../system/actor.ts";
import { type Check, plainCheck } from "../system/check.ts";
import { type Combat, type FightingNumbers, limitsIn, type Role } from "../system/combat.ts";
import { FighterCells } from "../system/fighter-cells.ts";
import { Lacks } from "../system/lacks.ts";
import { armsOf, KEYS } from "./arms.ts";
import { ATTRIBUTES } from "./attributes.ts";
import FIGHT from "./fight.kostka.ts";
import { FIGHTER_FORM } from "./fighter-form.ts";
import { lethalDamage, tenaciousDamage } from "./life.ts";
import { MODELS } from "./models.ts";
import type { HlidkaBook, HlidkaRules } from "./settings.ts";

const NO_AIR = text("a scene without air", "scénu bez vzduchu");
const OR_EQUIPMENT = {
  numbers: ["ÚČ", "OČ", "ZO", "Zranění"],
  advice: text(
    "A weapon can stand in for ÚČ, OČ, ZO and Zranění.",
    "Místo ÚČ, OČ, ZO a Zranění stačí uvést zbraň (weapon).",
  ),
};

const NOT_ON_THE_SHEET = text(
  "Urputnost counts in a played evening. The exact odds of the checks leave it out, so they differ.",
  "V odehraném večeru se Urputnost počítá. Přesné šance u scén s hodem s ní nepočítají, a proto se liší.",
);

/** A sheet may list Urputnost with a rank. Outside a fight, a cell that says neither yes nor no is let be. */
function hasTenacity({ cells }: Actor, { fights }: Role): boolean {
  const read = (cell: number | string): boolean =>
    (toNumber(cell) ?? 0) > 0 || (fights ? readFlag(cell) : toFlag(cell) === true);
  return new FighterCells(cells, KEYS).read("tenacity", read) ?? false;
}

function numbersOf(actor: Actor, role: Role, book: HlidkaBook): FightingNumbers {
  const { rules } = book;
  const stat = (...names: string[]): number | undefined => statOf(actor.stats, ATTRIBUTES, ...names);
  const cells = new FighterCells(role.fights ? actor.cells : [], KEYS);
  const lacks = new Lacks(actor, role);
  const { wounds = 0 } = role;
  const present = limitsIn(actor, role).knockOut;
  const knockOut = present === undefined ? undefined : present + wounds;
  const points = knockOut === undefined ? undefined : knockOut + rules.knockOutAt;
  const odo = points !== undefined || role.fights || role.mayDrown ? stat("ODO") : undefined;
  lacks.insist(points !== undefined, text("hit points", "životy"));
  lacks.need("ODO", odo);

  const arms = armsOf({ cells, lacks, stat }, rules);
  const isArmed = (["attack", "defense", "baseDefense", "damage", "weapon"] as const).some((key) => cells.has(key));
  if (role.isFoe) lacks.insist(isArmed, ...OR_EQUIPMENT.numbers.map(verbatim));
  const initiativeBonus = cells.number("initiative") ?? (role.fights ? lacks.need("OBR", stat("OBR")) : 0);
  const zeros = lacks.settle(OR_EQUIPMENT);

  const canDie = points !== undefined && odo !== undefined;
  const isTenacious = canDie && hasTenacity(actor, role);
  const defensesEachRound = cells.number("defenses", { min: 0 }) ?? rules.activeDefenses;
  const breathBonus =
    role.mayDrown && !role.isFoe ? neededStat(actor, ATTRIBUTES, "ODO", NO_AIR) + (stat("Výdrž", "Endurance") ?? 0) : 0;
  return {
    points,
    wounds: points === undefined ? 0 : wounds,
    knockOut: isTenacious ? tenaciousDamage(rules, points, odo) : knockOut,
    death: canDie ? lethalDamage(rules, points, odo) : undefined,
    numbers: { ...arms.numbers, initiativeBonus, defensesEachRound, defensesLeft: defensesEachRound, breathBonus },
    ranged: arms.ranged,
    reload: arms.reload,
    warnings: [
      ...lacks.doubts(["ÚČ", "OČ"]),
      ...arms.warnings,
      ...(isTenacious && !role.fights ? [NOT_ON_THE_SHEET] : []),
    ],
    assumptions: [...book.assuming(...arms.restsOn), ...(isTenacious ? book.assuming("tenacityReach") : []), ...zeros],
  };
}

function firstAid(actor: Actor, book: HlidkaBook): Check {
  const modifiers = within({ path: actor.path }, () => [
    { label: verbatim("OBR"), value: neededStat(actor, ATTRIBUTES, "OBR", NO_AIR) },
    { label: verbatim("První pomoc"), value: statOf(actor.stats, ATTRIBUTES, "První pomoc", "First aid") ?? 0 },
  ]);
  return plainCheck(book, modifiers, book.rules.firstAidDifficulty);
}

export const COMBAT: Combat<HlidkaRules> = {
  ruleFile: FIGHT,
  keys: KEYS,
  form: FIGHTER_FORM,
  models: MODELS,
  numbersOf,
  rerollsTies: ({ initiativeTies }) => initiativeTies === "reroll",
  fallenStillAct: () => false,
  assumptions: ({ fight, shots, surprise }, book) => [
    ...(fight ? book.assuming("initiativeTies", "attackTieHits", "marginAddsDamage", "minimumDamage") : []),
    ...(fight ? book.assuming("activeDefenses", "baseDefenseRolls") : []),
    ...(shots ? book.assuming("shotSpendsDefense") : []),
    ...(surprise ? book.assuming("surprisedDefend") : []),
  ],
  drowning: { firstAid },
};
