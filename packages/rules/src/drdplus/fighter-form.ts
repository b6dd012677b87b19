import { text, verbatim } from "@kostka/base";
import { abbreviated, type FighterForm } from "../system/fighter-form.ts";
import { KEYS } from "./arms.ts";
import { DERIVED } from "./names.ts";

export const FIGHTER_FORM: FighterForm = {
  numbers: [
    abbreviated(["Odl"], { isAttribute: true }),
    { spellings: ["Vol"], label: text("Will (Vol)", "Vol"), isAttribute: true },
    abbreviated(KEYS.fightNumber),
    abbreviated(KEYS.attackNumber),
    abbreviated(KEYS.defenseNumber),
    abbreviated(KEYS.baseOfWounds),
    { spellings: KEYS.protection, label: text("Protection", "Ochrana") },
  ],
  rareNumbers: [
    ...[DERIVED.fight, DERIVED.attack, DERIVED.defense, DERIVED.shooting].map(({ en, cs }) => ({
      spellings: [cs],
      label: text(`${en} (${cs})`, cs),
    })),
    { spellings: ["Mez zranění"], label: text("Wound limit", "Mez zranění"), standard: text("from Odl", "podle Odl") },
    { spellings: KEYS.damage, label: text("Wounds, in place of ZZ", "Zranění místo ZZ") },
    { spellings: KEYS.distance, label: text("Shoots from (metres)", "Střílí z dálky (metry)") },
  ],
  equipment: [
    { spellings: KEYS.weapon, label: text("Weapon", "Zbraň"), itemKinds: ["weapon", "missile"] },
    { spellings: KEYS.armour, label: text("Armour", "Zbroj"), itemKinds: ["armour"] },
    { spellings: KEYS.shield, label: text("Shield", "Štít"), itemKinds: ["shield"] },
    { spellings: KEYS.helm, label: text("Helm", "Přilba"), itemKinds: ["helm"] },
    {
      spellings: KEYS.weaponSkill,
      label: text("Skill with the weapon", "Dovednost se zbraní"),
      bounds: { min: 0, max: 3 },
    },
  ],
  advice: text(
    "From the equipment, Sil, Boj, Útok (or Střelba) and Obrana, Kostka works out BČ, ÚČ, OČ and ZZ. A number that you fill in yourself comes first.",
    "Z výbavy, Síly, Boje, Útoku (či Střelby) a Obrany spočítá Kostka BČ, ÚČ, OČ i ZZ. Číslo, které vyplníte sami, má přednost.",
  ),
  figures: ({ numbers }) => [
    [verbatim("BČ"), numbers.fightNumber],
    [verbatim("ÚČ"), numbers.attackNumber],
    [verbatim("ZZ"), numbers.baseOfWounds],
    [verbatim("OČ"), numbers.defenseNumber],
    [text("Protection", "Ochrana"), numbers.armourProtection],
    [DERIVED.woundLimit, numbers.woundLimit],
  ],
};
