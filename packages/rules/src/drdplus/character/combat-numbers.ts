import { refuse, within } from "@kostka/base";
import { readItem } from "../../system/fighter-cells.ts";
import { itemsOf } from "../../system/items.ts";
import type { Equipment, GearRow } from "../equipment.ts";
import { sumOfBonuses } from "../scale.ts";
import { DRDPLUS_SETTINGS, type DrdplusRules } from "../settings.ts";
import type { Properties } from "./character.ts";
import { type Build, derive } from "./derived.ts";

export interface CombatNumbers {
  readonly fightNumber: number;
  readonly attackNumber: number;
  readonly baseOfWounds: number;
  /** The defence number for a dodge, a parry with the weapon, and a block with the shield. */
  readonly dodge: number;
  readonly parry: number;
  readonly block?: number;
  readonly armour: number;
  readonly helm: number;
}

/** What a character with no equipment fights with. */
export const UNARMED: Equipment = { weapon: "hand", grip: "main", weaponSkill: 0, shieldSkill: 0, armourSkill: 0 };

/** The equipment by the ids of the ruleset's tables. A character file may name items that only house rules have. */
export function inRuleset(rules: DrdplusRules, equipment: Equipment): Equipment {
  const ids = (["weapon", "shield", "armour", "helm"] as const).flatMap((kind) => {
    const name = equipment[kind];
    if (name === undefined || Object.hasOwn(rules[`${kind}s`], name)) return [];
    return [
      [kind, within({ path: ["equipment", kind] }, () => readItem(name, itemsOf(DRDPLUS_SETTINGS, rules, kind)))],
    ];
  });
  return { ...equipment, ...Object.fromEntries(ids) };
}

export function baseOfWounds(rules: DrdplusRules, strength: number, weaponWounds: number): number {
  return sumOfBonuses(rules, [strength, weaponWounds]) - rules.woundBaseOffset;
}

type Maluses = Record<keyof DrdplusRules["missingStrength"], number>;

export function malusesForMissingStrength(rules: DrdplusRules, missing: number, item: string): Maluses {
  const { fight, attack, cover, wounds, armour } = rules.missingStrength;
  const row = Math.max(0, missing);
  if (row < fight.length)
    return { fight: fight[row], attack: attack[row], cover: cover[row], wounds: wounds[row], armour: armour[row] };
  throw refuse(
    "too-heavy",
    `This is too heavy: the character lacks ${missing} Strength for it, and may lack at most ${fight.length - 1}.`,
    `Tohle je příliš těžké: postava má Sílu o ${missing} nižší, než je potřeba. Chybět smí nejvýše ${fight.length - 1}.`,
    "equipment",
    item,
  );
}

/** Someone about to take up arms. */
export interface Body {
  readonly strength: number;
  readonly size: number;
  /** Boj, Útok and Obrana when heavy armour adds this to Agility. */
  burdened(malus: number): Readonly<Record<"fight" | "attack" | "defense", number>>;
}

export function bodyFor(rules: DrdplusRules, properties: Properties, build: Build): Body {
  return {
    strength: properties.strength,
    size: build.size,
    burdened: (malus) => derive(rules, { ...properties, agility: properties.agility + malus }, build),
  };
}

/** What armour and a helm that are too heavy add to Agility. */
export function burdenOf(rules: DrdplusRules, { strength, size }: Body, { armour, helm }: Equipment): number {
  const burden = (gear: GearRow | undefined, item: string): number =>
    gear ? malusesForMissingStrength(rules, gear.strength + size - strength, item).armour : 0;
  return burden(rules.armours[armour ?? ""], "armour") + burden(rules.helms[helm ?? ""], "helm");
}

export function combatNumbersOf(rules: DrdplusRules, body: Body, equipment: Equipment): CombatNumbers {
  const { strength } = body;
  const weapon = rules.weapons[equipment.weapon];
  const shield = equipment.shield ? rules.shields[equipment.shield] : undefined;
  const armour = equipment.armour ? rules.armours[equipment.armour] : undefined;
  const helm = equipment.helm ? rules.helms[equipment.helm] : undefined;
  if (shield && (weapon.hands > 1 || equipment.grip === "both")) {
    throw refuse(
      "no-free-hand",
      "A weapon in both hands leaves none for a shield.",
      "Se zbraní v obou rukou nezbývá ruka na štít.",
      "equipment",
      "shield",
    );
  }

  const { fight, attack, defense } = body.burdened(burdenOf(rules, body, equipment));

  const { offStrength, bothStrength, bothWounds } = rules.grips;
  const hasTwoHandBonus = equipment.grip === "both" && weapon.hands === 1 && weapon.length >= 1;
  const isOffHand = equipment.grip === "off" && weapon.hands === 1;
  const weaponStrength = strength + (hasTwoHandBonus ? bothStrength : isOffHand ? offStrength : 0);
  const weak = malusesForMissingStrength(rules, weapon.strength - weaponStrength, "weapon");
  const shieldStrength = strength + (isOffHand ? 0 : offStrength);
  const weakShield = malusesForMissingStrength(rules, shield ? shield.strength - shieldStrength : 0, "shield");
  const skill = (column: keyof DrdplusRules["weaponSkill"], rank = equipment.weaponSkill): number =>
    rules.weaponSkill[column].at(rank) ?? 0;

  const restriction = (rank: number, ...worn: (GearRow | undefined)[]): number =>
    Math.min(
      0,
      worn.reduce((sum, gear) => sum + (gear?.restriction ?? 0), rank),
    );
  const { armourSkill, shieldSkill } = equipment;
  const restrictions =
    restriction(shieldSkill, shield) +
    (rules.armourSkillCountsOnce
      ? restriction(armourSkill, armour, helm)
      : restriction(armourSkill, armour) + restriction(armourSkill, helm));
  const woundStrength = hasTwoHandBonus && !rules.gripRaisesWounds ? strength : weaponStrength;

  return {
    fightNumber:
      fight +
      weapon.length +
      restrictions +
      weak.fight +
      weakShield.fight +
      (rules.skillLowersFight ? skill("fight") : 0),
    attackNumber: attack + weapon.offense + weak.attack + skill("attack"),
    baseOfWounds:
      baseOfWounds(rules, woundStrength, weapon.wounds) +
      weak.wounds +
      skill("wounds") +
      (hasTwoHandBonus ? bothWounds : 0),
    dodge: defense + (rules.weaknessLowersDodge ? weak.cover : 0),
    parry: defense + weapon.cover + weak.cover + skill("cover"),
    ...(shield && { block: defense + shield.protection + weakShield.cover + skill("cover", shieldSkill) }),
    armour: armour?.protection ?? 0,
    helm: helm?.protection ?? 0,
  };
}
