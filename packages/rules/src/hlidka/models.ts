import { text } from "@kostka/base";
import type { ModelNumbers, Models } from "../system/models.ts";
import type { HlidkaRules } from "./settings.ts";

const wielder = (SIL: number, hitPoints: number): ModelNumbers => ({
  SIL,
  hitPoints,
  OBR: 1,
  ODO: 1,
  armour: 3,
});

export const MODELS: Models<HlidkaRules> = {
  // What a sabre and leather armour give to SIL 1 and OBR 1.
  duellist: { hitPoints: 20, ODO: 1, ÚČ: 5, OČ: 6, ZO: 4, damage: 2, initiative: 1 },
  keys: { attack: ["ÚČ"], defense: ["OČ", "ZO"], damage: ["damage"], order: ["initiative"] },
  stamina: { key: "hitPoints", unit: { en: ["hit point", "hit points"], cs: ["život", "životy", "životů", "života"] } },
  // The strong one can lift all that the table has.
  wielders: { weak: wielder(-1, 15), middling: wielder(1, 20), strong: wielder(4, 25) },
  handsFor: (weapon, { weapons }) => weapons[weapon].hands,
  leftOut: text(
    "Nobody has a shield, so a second hand on the weapon costs nothing. Reach, price, weight and ranged weapons are left out.",
    "Nikdo nemá štít, takže druhá ruka na zbrani nic nestojí. Nepočítá se dosah, cena, váha ani střelné a vrhací zbraně.",
  ),
};
