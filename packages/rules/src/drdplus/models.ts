import { text } from "@kostka/base";
import type { ModelNumbers, Models } from "../system/models.ts";
import type { DrdplusRules } from "./settings.ts";

/** A human's Odl equals their Sil. */
const wielder = (Sil: number): ModelNumbers => ({
  Sil,
  Odl: Sil,
  Vol: 2,
  Boj: 2,
  Útok: 1,
  Obrana: 1,
  armour: 3,
});

export const MODELS: Models<DrdplusRules> = {
  // What a light axe and leather armour give to Sil 3, Boj 2, Útok 1 and Obrana 1.
  duellist: { Odl: 3, Vol: 2, BČ: 3, ÚČ: 4, OČ: 1, ZZ: 4, protection: 3 },
  keys: { attack: ["ÚČ"], defense: ["OČ"], damage: ["ZZ"], order: ["BČ"] },
  stamina: { key: "Odl", unit: { en: ["Odl", "Odl"], cs: ["Odl", "Odl", "Odl", "Odl"] } },
  wielders: { weak: wielder(0), middling: wielder(5), strong: wielder(10) },
  handsFor: (weapon, { weapons }) => weapons[weapon].hands,
  leftOut: text(
    "Nobody has a shield or parries, so a weapon's cover counts for nothing and a second hand costs nothing. A weapon is held in one hand if the table allows that, whatever its name. Length counts only in BČ. Price, weight and ranged weapons are left out.",
    "Nikdo nemá štít ani se nekryje zbraní, takže na krytu nezáleží a druhá ruka nic nestojí. Zbraň se drží v jedné ruce, kdykoli to tabulka dovolí, bez ohledu na název. Délka se počítá jen do BČ. Nepočítá se cena, váha ani střelné a vrhací zbraně.",
  ),
};
