// The combat numbers that follow from a character file, or from Boj, Útok, Obrana and a weapon.
import { KostkaError, type Text, text, within } from "@kostka/base";
import type { NamedCell } from "../system/actor.ts";
import type { FighterCells } from "../system/fighter-cells.ts";
import { isIn, itemsOf } from "../system/items.ts";
import type { Lacks } from "../system/lacks.ts";
import { buildCharacter, EQUIPMENT_SETTINGS, REACHING_COMBAT } from "./character/build.ts";
import type { Character } from "./character/character.ts";
import { burdenOf, combatNumbersOf, inRuleset, UNARMED } from "./character/combat-numbers.ts";
import type { Equipment } from "./equipment.ts";
import { DRDPLUS_SETTINGS, type DrdplusRules } from "./settings.ts";
import { isThrown, shotWith } from "./shots.ts";

export const KEYS = {
  fightNumber: ["BČ", "fight number", "bojové číslo"],
  attackNumber: ["ÚČ", "attack number", "útočné číslo"],
  defenseNumber: ["OČ", "defense number", "defence number", "obranné číslo"],
  // With a weapon these three are the properties Boj, Útok and Obrana, and without one the finished numbers.
  fight: ["fight"],
  attack: ["attack"],
  defense: ["defense", "defence"],
  baseOfWounds: ["ZZ", "base of wounds", "základ zranění"],
  damage: ["Zranění", "damage", "wounds"],
  protection: ["Ochrana", "protection", "ochrana zbroje"],
  weapon: ["weapon", "zbraň"],
  weaponSkill: ["weaponSkill", "dovednost se zbraní"],
  armour: ["armour", "armor", "zbroj"],
  shield: ["shield", "štít"],
  helm: ["helm", "helmet", "přilba", "helma"],
  distance: ["distance", "vzdálenost"],
};

export interface Bearer {
  readonly character?: Character;
  readonly cells: FighterCells<keyof typeof KEYS>;
  readonly lacks: Lacks;
  stat(name: string): number | undefined;
}

/** A number is a function, since what it needs is lacking only if nobody typed the number itself. */
type Derived = Readonly<Record<"fightNumber" | "attackNumber" | "defenseNumber" | "baseOfWounds", () => number>>;

export interface Arms {
  /** Missing for someone with no weapon and no character file. */
  readonly derived?: Derived;
  readonly armour: number;
  readonly helm: number;
  readonly ranged: boolean;
  readonly reload: number;
  readonly warnings: readonly Text[];
  readonly restsOn: readonly (keyof DrdplusRules)[];
}

const BURDEN = text(
  "The armour or the helm is too heavy, which lowers Agility. Boj, Útok and Obrana were used as given.",
  "Zbroj či přilba je příliš těžká, což snižuje Obratnost. Boj, Útok a Obrana se použily tak, jak jsou zadány.",
);

const BARE_HANDED = text(
  "The character file lists no equipment, so this is a fight with bare hands.",
  "V souboru s postavou není výbava, bojuje se tedy holýma rukama.",
);

/** Places a fault in a piece of equipment at the fighter's own key for it, if it came from there. */
function atOwnKeys<T>({ cells }: Bearer, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof KostkaError)) throw error;
    const item = error.place.path?.at(-1) ?? "";
    const unplaced = new KostkaError(error.code, error.text);
    throw isIn(KEYS, item) ? cells.at(item, unplaced) : unplaced;
  }
}

export function carriedBy({ equipment = UNARMED }: Character): NamedCell[] {
  return (["weapon", "weaponSkill", "armour", "shield", "helm"] as const).flatMap((key): NamedCell[] =>
    equipment[key] === undefined ? [] : [[key, equipment[key]]],
  );
}

/** What the bearer's own keys say, laid over the equipment of their character file. */
function equipmentOf(
  { character, cells }: Bearer,
  rules: DrdplusRules,
): {
  equipment: Equipment;
  weapon?: string;
  numbers: Partial<Record<"armour" | "shield" | "helm", number>>;
} {
  const { usualSkill } = rules;
  const own = character
    ? within({ path: ["character"] }, () => inRuleset(rules, character.equipment ?? UNARMED))
    : { ...UNARMED, weaponSkill: usualSkill, shieldSkill: usualSkill, armourSkill: usualSkill };
  const weapon = cells.item("weapon", itemsOf(DRDPLUS_SETTINGS, rules, "weapon", "missile"));
  const [armour, shield, helm] = (["armour", "shield", "helm"] as const).map((kind) =>
    cells.gear(kind, itemsOf(DRDPLUS_SETTINGS, rules, kind)),
  );
  const worn = <Id>(
    key: "armour" | "shield" | "helm",
    given: Id | number | undefined,
    before: Id | undefined,
  ): Id | undefined => (typeof given === "number" || !cells.has(key) ? before : given);
  const asNumber = (given: unknown): number | undefined => (typeof given === "number" ? given : undefined);
  const isMissile = weapon !== undefined && !Object.hasOwn(rules.weapons, weapon);
  const equipment = {
    ...own,
    // The file's grip is that of the file's weapon.
    ...(weapon && weapon !== own.weapon && { weapon: isMissile ? UNARMED.weapon : weapon, grip: UNARMED.grip }),
    weaponSkill: cells.number("weaponSkill", { min: 0, max: 3 }) ?? own.weaponSkill,
    armour: worn("armour", armour, own.armour),
    // A bow or a crossbow takes both hands, so a shield from the character file is put aside.
    shield: worn("shield", shield, isMissile && !isThrown(rules, weapon) ? undefined : own.shield),
    helm: worn("helm", helm, own.helm),
  };
  return { equipment, weapon, numbers: { armour: asNumber(armour), shield: asNumber(shield), helm: asNumber(helm) } };
}

export function armsOf(bearer: Bearer, rules: DrdplusRules): Arms {
  const { character, cells, lacks, stat } = bearer;
  const { equipment, weapon, numbers } = equipmentOf(bearer, rules);
  const protection = {
    armour: numbers.armour ?? (equipment.armour ? rules.armours[equipment.armour].protection : 0),
    helm: numbers.helm ?? (equipment.helm ? rules.helms[equipment.helm].protection : 0),
  };
  if (!character && !weapon) return { ...protection, ranged: false, reload: 0, warnings: [], restsOn: [] };

  const strength = lacks.need("Sil", stat("Sil"));
  const built = character && atOwnKeys(bearer, () => buildCharacter({ ...character, equipment }, rules));
  // Without a character file the numbers are worked out from zeros, and the properties are added as they are needed.
  const body = { strength, size: stat("Vel") ?? 0, burdened: () => ({ fight: 0, attack: 0, defense: 0 }) };
  const combat = built?.combat ?? atOwnKeys(bearer, () => combatNumbersOf(rules, body, equipment));
  // A property typed beside a character file replaces the file's.
  const property = (name: string, id: "fight" | "attack" | "defense"): number =>
    lacks.need(name, stat(name)) - (built?.derived[id] ?? 0);
  const block = numbers.shield === undefined ? (combat.block ?? combat.dodge) : combat.dodge + numbers.shield;
  const melee: Derived = {
    fightNumber: () => property("Boj", "fight") + combat.fightNumber,
    attackNumber: () => property("Útok", "attack") + combat.attackNumber,
    defenseNumber: () => property("Obrana", "defense") + Math.max(combat.dodge, block),
    baseOfWounds: () => combat.baseOfWounds,
  };
  const restsOn: (keyof DrdplusRules)[] = [
    ...EQUIPMENT_SETTINGS,
    ...(built?.restsOn.filter((key) => REACHING_COMBAT.includes(key)) ?? []),
    ...(character || cells.has("weaponSkill") ? [] : (["usualSkill"] as const)),
  ];
  const arms = {
    ...protection,
    derived: melee,
    ranged: false,
    reload: 0,
    warnings: [
      ...(!built && burdenOf(rules, body, equipment) < 0 ? [BURDEN] : []),
      ...(character && !character.equipment && !weapon && !cells.has("attackNumber") ? [BARE_HANDED] : []),
    ],
    restsOn,
  };
  if (!weapon || Object.hasOwn(rules.weapons, weapon)) return arms;

  const shot = atOwnKeys(bearer, () => shotWith(rules, weapon, strength, equipment.weaponSkill));
  // A shooter was worked out as bare-handed, for what armour and shield take off. The missile now replaces the hand.
  const hand = rules.weapons[UNARMED.weapon];
  const unskilled = (column: "fight" | "attack"): number => rules.weaponSkill[column].at(equipment.weaponSkill) ?? 0;
  const aim = (): number =>
    isThrown(rules, weapon)
      ? melee.attackNumber() - hand.offense - unskilled("attack")
      : lacks.need("Střelba", stat("Střelba"));
  const derived: Derived = {
    ...melee,
    fightNumber: () =>
      melee.fightNumber() - hand.length - (rules.skillLowersFight ? unskilled("fight") : 0) + shot.fightMalus,
    attackNumber: () => aim() + shot.offense + shot.attackMalus,
    baseOfWounds: () => shot.baseOfWounds,
  };
  return { ...arms, derived, ranged: true, reload: shot.reload, restsOn: [...restsOn, ...shot.restsOn] };
}
