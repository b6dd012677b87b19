// The DrD+ side of an evening.
import { attempt, text, unwrap, verbatim } from "@kostka/base";
import { build } from "@kostka/dice";
import { type Actor, statOf } from "../system/actor.ts";
import { type Combat, type FightingNumbers, limitsIn, type Role } from "../system/combat.ts";
import { FighterCells } from "../system/fighter-cells.ts";
import { Lacks } from "../system/lacks.ts";
import { armsOf, carriedBy, KEYS } from "./arms.ts";
import { ATTRIBUTES } from "./attributes.ts";
import type { Character } from "./character/character.ts";
import { baseOfWounds } from "./character/combat-numbers.ts";
import FIGHT from "./fight.kostka.ts";
import { FIGHTER_FORM } from "./fighter-form.ts";
import { MODELS } from "./models.ts";
import type { DrdplusBook, DrdplusRules } from "./settings.ts";
import { distanceBonus, sizeBonus } from "./shots.ts";
import { woundThresholds } from "./wounds.ts";

const OR_EQUIPMENT = {
  numbers: ["BČ", "ÚČ", "OČ", "ZZ"],
  advice: text(
    "A built character, or Boj, Útok, Obrana and a weapon, can stand in for BČ, ÚČ, OČ and ZZ.",
    "Místo BČ, ÚČ, OČ a ZZ stačí vytvořená postava, nebo Boj, Útok, Obrana a zbraň (weapon).",
  ),
};

const ARMING = ["fightNumber", "attackNumber", "defenseNumber", "attack", "defense", "weapon"] as const;

function numbersOf(actor: Actor, role: Role, book: DrdplusBook): FightingNumbers {
  const { rules } = book;
  const { fights, isFoe } = role;
  // Outside a fight, a cell that cannot be read must not stop an evening that never asks for it.
  const stat = (name: string): number | undefined => {
    const read = attempt(() => statOf(actor.stats, ATTRIBUTES, name));
    return read.problem && !fights ? undefined : unwrap(read);
  };
  const cells = new FighterCells(fights ? actor.cells : [], KEYS);
  const character = fights ? (actor.character as Character | undefined) : undefined;
  const lacks = new Lacks(actor, role);
  const { knockOut, death } = limitsIn(actor, role);
  const woundLimit = (death ?? 0) / rules.woundRows.dead;
  lacks.insist(woundLimit > 0, text("Odl or a wound limit", "Odl či mez zranění"));

  const { derived, ...arms } = armsOf({ character, cells, lacks, stat }, rules);
  const finished = (id: "fight" | "attack" | "defense"): number =>
    lacks.need(
      KEYS[`${id}Number`][0],
      cells.number(`${id}Number`) ?? (cells.has("weapon") ? undefined : cells.number(id)) ?? derived?.[`${id}Number`](),
    );
  const fromDamage = (damage: number | undefined): number | undefined =>
    damage === undefined ? undefined : baseOfWounds(rules, lacks.need("Sil", stat("Sil")), damage);
  const numbers = {
    fightNumber: finished("fight"),
    attackNumber: finished("attack"),
    defenseNumber: finished("defense"),
    baseOfWounds: lacks.need(
      "ZZ",
      cells.number("baseOfWounds") ?? fromDamage(cells.number("damage")) ?? derived?.baseOfWounds(),
    ),
    armourProtection: cells.number("protection", { min: 0 }) ?? arms.armour,
    helmProtection: arms.helm,
    distanceBonus: distanceBonus(rules, cells.number("distance", { min: 0, whole: false }) ?? rules.shotDistance),
    sizeBonus: sizeBonus(rules, stat("Vel") ?? 0),
    woundLimit,
    willBonus: lacks.need("Vol", stat("Vol")),
    woundMalus: 0,
  };
  const isArmed = character !== undefined || ARMING.some((key) => cells.has(key));
  if (isFoe) lacks.insist(isArmed, ...OR_EQUIPMENT.numbers.map(verbatim));
  const zeros = lacks.settle(OR_EQUIPMENT);
  return {
    points: knockOut,
    knockOut,
    death,
    numbers,
    ranged: arms.ranged,
    reload: arms.reload,
    warnings: [...lacks.doubts(["ÚČ", "OČ", "ZZ"]), ...arms.warnings],
    assumptions: [...book.assuming(...arms.restsOn), ...zeros],
  };
}

export const COMBAT: Combat<DrdplusRules> = {
  ruleFile: FIGHT,
  keys: KEYS,
  form: FIGHTER_FORM,
  carriedBy,
  models: MODELS,
  numbersOf,
  rerollsTies: ({ fightTies }) => fightTies === "reroll",
  fallenStillAct: ({ fallenStrikesBack }) => fallenStrikesBack,
  malus: {
    list: "woundMalus",
    termsFor({ numbers }, rules) {
      const from = woundThresholds(rules, numbers.woundLimit || Infinity).malus;
      return { choices: [...new Set(rules.woundMalus.malus)], from, endsBelow: rules.healingEndsMalus ? from : 0 };
    },
    onCheck: ({ numbers }, malus) =>
      build.call("drdplus.hindrance", malus ?? build.call("drdplus.malusAfter", 0, numbers.willBonus)),
    assumptions: (book) => book.assuming("malusLowers", "healingEndsMalus"),
  },
  tells: {
    woundMalus: (name, malus) =>
      malus < 0
        ? text(`${name} now has a malus of −${-malus}.`, `${name} má nyní postih −${-malus}.`)
        : text(`${name} no longer has a malus.`, `${name} už nemá postih.`),
  },
  assumptions: ({ fight, shots, harm, checks }, book) => [
    ...(fight ? book.assuming("fightTies", "attackTieHits", "armourStops", "headHitMargin", "fallenStrikesBack") : []),
    ...(fight || (harm && checks) ? book.assuming("malusLowers", "healingEndsMalus") : []),
    ...(shots ? book.assuming("shotRanges", "shotDistance", "sizeHelpsShots") : []),
  ],
};
