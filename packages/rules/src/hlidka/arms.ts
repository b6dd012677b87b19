// A fighter's combat numbers: as typed, or else from their equipment.
import { refuse, type Text, text } from "@kostka/base";
import type { FighterCells } from "../system/fighter-cells.ts";
import { ANY_STRENGTH, itemsOf } from "../system/items.ts";
import type { Lacks } from "../system/lacks.ts";
import { HLIDKA_SETTINGS, type HlidkaRules } from "./settings.ts";

export const KEYS = {
  attack: ["ÚČ", "attack", "attack number", "útočné číslo", "útok"],
  defense: ["OČ", "defense", "defence", "defense number", "defence number", "obranné číslo", "obrana"],
  baseDefense: ["ZO", "baseDefense", "base defence", "základní obrana"],
  damage: ["Zranění", "damage", "zranění zbraně"],
  initiative: ["Iniciativa", "initiative"],
  defenses: ["defenses", "defences", "obrany", "obran", "počet obran"],
  tenacity: ["tenacity", "Urputnost"],
  weapon: ["weapon", "zbraň"],
  armour: ["armour", "armor", "zbroj", "brnění"],
  shield: ["shield", "Štít"],
};

export interface Bearer {
  readonly cells: FighterCells<keyof typeof KEYS>;
  readonly lacks: Lacks;
  stat(name: string): number | undefined;
}

export interface Arms {
  readonly numbers: Readonly<
    Record<"attackNumber" | "weaponDamage" | "defenseNumber" | "baseDefense" | "shotDefense", number>
  >;
  readonly ranged: boolean;
  readonly reload: number;
  readonly warnings: readonly Text[];
  /** The uncertain settings that the numbers came from. */
  readonly restsOn: readonly (keyof HlidkaRules)[];
}

type Weapon = Readonly<Record<"strength" | "attack" | "damage" | "defense" | "hands" | "reload", number>> & {
  readonly name: Text;
  readonly isRanged: boolean;
};

function weaponOf({ cells }: Bearer, rules: HlidkaRules): Weapon | undefined {
  const names = itemsOf(HLIDKA_SETTINGS, rules, "weapon", "missile");
  const id = cells.item("weapon", names);
  if (id === undefined) return undefined;
  const name = names[id];
  return Object.hasOwn(rules.weapons, id)
    ? { ...rules.weapons[id], name, isRanged: false, reload: 0 }
    : { ...rules.rangedWeapons[id], name, isRanged: true, defense: 0, hands: 1 };
}

interface Gear {
  readonly defense: number;
  /** Gear that was given as a number has neither. */
  readonly name?: Text;
  readonly strength?: number;
}

function gearOf({ cells }: Bearer, kind: "armour" | "shield", rules: HlidkaRules): Gear | undefined {
  const names = itemsOf(HLIDKA_SETTINGS, rules, kind);
  const given = cells.gear(kind, names);
  if (given === undefined) return undefined;
  return typeof given === "number" ? { defense: given } : { ...rules[`${kind}s`][given], name: names[given] };
}

function tooHeavy({ name, strength }: Gear, sil: number | undefined, effect: Text): Text[] {
  if (!name || strength === undefined || sil === undefined || sil >= strength) return [];
  return [
    text(
      `The ${name.en} needs SIL ${strength}. ${effect.en}`,
      `Výbava „${name.cs}“ vyžaduje SIL ${strength}. ${effect.cs}`,
    ),
  ];
}

const UNKNOWN_PENALTY = text(
  "Kostka knows no penalty for that, and counts none.",
  "Postih za to Kostka nezná, a tak žádný nepočítá.",
);

function attackWith(weapon: Weapon, { lacks, stat }: Bearer, rules: HlidkaRules): number {
  const attribute = weapon.isRanged ? "OBR" : "SIL";
  const isTooHeavy = weapon.strength > ANY_STRENGTH && lacks.need("SIL", stat("SIL")) < weapon.strength;
  return lacks.need(attribute, stat(attribute)) + weapon.attack - (isTooHeavy ? rules.heavyWeaponMalus : 0);
}

export function armsOf(bearer: Bearer, rules: HlidkaRules): Arms {
  const { cells, lacks, stat } = bearer;
  const weapon = weaponOf(bearer, rules);
  const armour = gearOf(bearer, "armour", rules);
  const carried = gearOf(bearer, "shield", rules);
  const shield = carried?.name || carried?.defense ? carried : undefined;
  if (shield && weapon && weapon.hands > 1 && !cells.has("defense")) {
    throw cells.at(
      "shield",
      refuse(
        "no-free-hand",
        `The ${weapon.name.en} takes both hands, which leaves none for a shield.`,
        `Zbraň „${weapon.name.cs}“ se drží obouruč, na štít tak nezbývá ruka.`,
      ),
    );
  }
  const isEquipped = Boolean(weapon ?? armour ?? shield);
  const attackNumber = lacks.need("ÚČ", cells.number("attack") ?? (weapon && attackWith(weapon, bearer, rules)));
  const fromArmour = (): number => lacks.need("OBR", stat("OBR")) + (armour?.defense ?? 0);
  const base = cells.number("baseDefense") ?? (isEquipped ? fromArmour() : undefined);
  const parry = shield && !rules.weaponDefendsWithShield ? 0 : (weapon?.defense ?? 0);
  const shotDefense = (base ?? 0) + (shield?.defense ?? 0);
  const defenseNumber = lacks.need("OČ", cells.number("defense") ?? (isEquipped ? shotDefense + parry : undefined));
  const baseDefense = lacks.need("ZO", base);
  const weaponDamage = lacks.need("Zranění", cells.number("damage") ?? weapon?.damage);

  const malus = text(`ÚČ is ${rules.heavyWeaponMalus} lower.`, `ÚČ je o ${rules.heavyWeaponMalus} nižší.`);
  const heavyWeapon = weapon && !cells.has("attack") ? tooHeavy(weapon, stat("SIL"), malus) : [];
  const uses: [keyof HlidkaRules, unknown][] = [
    [weapon?.isRanged ? "rangedWeapons" : "weapons", weapon],
    ["armours", armour?.name],
    ["shields", shield?.name],
    ["heavyWeaponMalus", heavyWeapon.length],
    ["weaponDefendsWithShield", shield && weapon?.defense && !cells.has("defense")],
  ];
  return {
    numbers: { attackNumber, weaponDamage, defenseNumber, baseDefense, shotDefense },
    ranged: weapon?.isRanged ?? false,
    reload: Math.max(0, weapon?.reload ?? 0),
    warnings: [
      ...heavyWeapon,
      ...[armour, shield].flatMap((it) => (it?.name ? tooHeavy(it, stat("SIL"), UNKNOWN_PENALTY) : [])),
    ],
    restsOn: uses.filter(([, matters]) => matters).map(([key]) => key),
  };
}
