import { text } from "@kostka/base";
import { FIGHT_SETTINGS } from "../system/fight-settings.ts";
import { equipment } from "../system/items.ts";
import { flag, whole } from "../system/setting.ts";
import { underTopic } from "../system/topics.ts";
import { ARMOURS, RANGED_WEAPONS, SHIELDS, WEAPONS } from "./equipment.ts";

/** What a fight of many needs beyond the duel. */
export const HLIDKA_FIGHT_SETTINGS = {
  ...underTopic("combat", {
    activeDefenses: whole(1, "assumed", text("Defence rolls in a round", "Počet hodů na obranu za kolo"), 1),
    baseDefenseRolls: flag(
      false,
      "assumed",
      text("With no defence left, a die is still added to ZO", "I bez zbývající obrany se k ZO hází kostkou"),
    ),
    shotSpendsDefense: flag(
      true,
      "assumed",
      text("Defending a shot spends a defence", "Obrana proti střelbě spotřebuje jednu obranu"),
    ),
    surprisedDefend: flag(
      false,
      "assumed",
      text("The surprised may roll for defence", "Překvapení smějí házet na obranu"),
    ),
  }),
  ...underTopic("equipment", {
    weapons: equipment("weapon", WEAPONS, "assumed", text("Weapons", "Zbraně")),
    rangedWeapons: equipment(
      "missile",
      RANGED_WEAPONS,
      "assumed",
      text("Weapons that shoot or are thrown", "Střelné a vrhací zbraně"),
    ),
    armours: equipment("armour", ARMOURS, "assumed", text("Armour", "Zbroje")),
    shields: equipment("shield", SHIELDS, "assumed", text("Shields", "Štíty")),
    heavyWeaponMalus: whole(
      5,
      "assumed",
      text("Taken from ÚČ without the SIL that a weapon needs", "Postih k ÚČ bez SIL, kterou zbraň vyžaduje"),
    ),
    weaponDefendsWithShield: flag(
      false,
      "disputed",
      text("A weapon's defence counts beside a shield", "Obrana zbraně se počítá i se štítem"),
    ),
  }),
  ...FIGHT_SETTINGS,
};
