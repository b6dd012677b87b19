import { text, verbatim } from "@kostka/base";
import { abbreviated, type FighterForm, YES_OR_NO } from "../system/fighter-form.ts";
import { KEYS } from "./arms.ts";

export const FIGHTER_FORM: FighterForm = {
  numbers: [
    abbreviated(KEYS.attack),
    abbreviated(KEYS.defense),
    abbreviated(KEYS.baseDefense),
    { spellings: KEYS.damage, label: text("Damage", "Zranění") },
    abbreviated(["OBR"], { isAttribute: true }),
  ],
  rareNumbers: [
    { spellings: KEYS.initiative, label: text("Initiative", "Iniciativa"), standard: text("as OBR", "jako OBR") },
    { spellings: KEYS.defenses, label: text("Defences a round", "Obran za kolo") },
    { spellings: KEYS.tenacity, label: text("Tenacity", "Urputnost"), choices: YES_OR_NO },
  ],
  equipment: [
    { spellings: KEYS.weapon, label: text("Weapon", "Zbraň"), itemKinds: ["weapon", "missile"] },
    { spellings: KEYS.armour, label: text("Armour", "Zbroj"), itemKinds: ["armour"] },
    { spellings: KEYS.shield, label: text("Shield", "Štít"), itemKinds: ["shield"] },
  ],
  advice: text(
    "From the equipment, SIL and OBR, Kostka works out ÚČ, OČ, ZO and the damage. A number that you fill in yourself comes first.",
    "Z výbavy, SIL a OBR spočítá Kostka ÚČ, OČ, ZO i zranění. Číslo, které vyplníte sami, má přednost.",
  ),
  figures: ({ points, death, numbers }) => [
    [text("Hit points", "Životy"), points],
    [verbatim("ÚČ"), numbers.attackNumber],
    [text("Damage", "Zranění"), numbers.weaponDamage],
    [verbatim("OČ"), numbers.defenseNumber],
    [verbatim("ZO"), numbers.baseDefense],
    [text("Initiative", "Iniciativa"), numbers.initiativeBonus],
    [text("Dead at", "Umírá při"), points === undefined || death === undefined ? undefined : points - death],
  ],
};
