// The numbers are those of the drdplusinfo/tables library (MIT), Armaments.
import { type Text, text } from "@kostka/base";
import { ANY_STRENGTH } from "../system/items.ts";
import type { Character } from "./character/character.ts";

/** `strength` is what the item requires; `hands` is how many it needs. */
export type WeaponRow = Readonly<Record<"strength" | "length" | "offense" | "wounds" | "cover" | "hands", number>>;
/** A shield's `protection` is its cover. */
export type GearRow = Readonly<Record<"strength" | "restriction" | "protection", number>>;

function weapon(
  en: string,
  cs: string,
  ...[strength, length, offense, wounds, cover, hands = 1]: number[]
): { name: Text; row: WeaponRow } {
  return { name: text(en, cs), row: { strength, length, offense, wounds, cover, hands } };
}

function gear(en: string, cs: string, ...[strength, restriction, protection]: number[]): { name: Text; row: GearRow } {
  return { name: text(en, cs), row: { strength, restriction, protection } };
}

export const WEAPONS = {
  hand: weapon("hand", "ruka", ANY_STRENGTH, 0, 0, -2, 0),
  knife: weapon("knife", "nůž", -3, 0, 0, -2, 1),
  dagger: weapon("dagger", "dýka", -1, 0, 1, 1, 2),
  "long-dagger": weapon("long dagger", "dlouhá dýka", 1, 1, 1, 2, 2),
  "short-sword": weapon("short sword", "krátký meč", 2, 1, 3, 1, 3),
  hanger: weapon("hanger", "tesák", 4, 1, 3, 3, 4),
  glaive: weapon("broadsword", "široký meč", 6, 2, 4, 4, 4),
  "long-sword": weapon("long sword", "dlouhý meč", 7, 3, 5, 3, 4),
  "hand-and-a-half-sword": weapon("hand-and-a-half sword", "jedenapůlruční meč", 8, 2, 5, 5, 5),
  "barbarian-sword": weapon("barbarian sword", "barbarský meč", 10, 2, 6, 6, 4),
  "two-handed-sword": weapon("two-handed sword", "obouruční meč", 12, 3, 5, 9, 4),
  machete: weapon("machete", "mačeta", 2, 1, 2, 2, 2),
  "light-sabre": weapon("light sabre", "lehká šavle", 3, 2, 3, 1, 3),
  sabre: weapon("sabre", "šavle", 6, 2, 4, 4, 3),
  "heavy-sabre": weapon("heavy sabre", "těžká šavle", 9, 2, 4, 6, 4),
  "light-axe": weapon("light axe", "lehká sekera", 3, 1, 3, 3, 2),
  axe: weapon("axe", "sekera", 6, 2, 3, 5, 2),
  "war-axe": weapon("war axe", "válečná sekera", 9, 3, 3, 7, 3),
  "two-handed-axe": weapon("two-handed axe", "obouruční sekera", 12, 3, 4, 10, 3),
  cudgel: weapon("cudgel", "obušek", 1, 1, 1, 2, 1),
  club: weapon("club", "kyj", 3, 1, 2, 3, 2),
  mace: weapon("mace", "palcát", 8, 2, 4, 6, 3),
  "war-hammer": weapon("war hammer", "válečné kladivo", 10, 3, 5, 7, 3),
  morgenstern: weapon("morgenstern", "řemdih", 7, 3, 2, 6, 3),
  "light-staff": weapon("light staff", "lehká hůl", -1, 4, 2, 0, 4, 2),
  spear: weapon("spear", "kopí", 3, 4, 3, 4, 4, 2),
  pike: weapon("pike", "píka", 7, 6, 3, 8, 3, 2),
  flail: weapon("flail", "cep", 2, 4, 2, 4, 2, 2),
  halberd: weapon("halberd", "halapartna", 6, 4, 3, 7, 3, 2),
};

export type MissileRow = Readonly<Record<"strength" | "offense" | "wounds", number>>;

function missile(en: string, cs: string, ...[strength, offense, wounds]: number[]): { name: Text; row: MissileRow } {
  return { name: text(en, cs), row: { strength, offense, wounds } };
}

function bow(
  en: string,
  cs: string,
  ...[strength, mostStrength, offense, wounds]: number[]
): { name: Text; row: MissileRow & { readonly mostStrength: number } } {
  return { name: text(en, cs), row: { strength, mostStrength, offense, wounds } };
}

export const BOWS = {
  "short-bow": bow("short bow", "krátký luk", -1, 3, 2, 1),
  "long-bow": bow("long bow", "dlouhý luk", 5, 7, 3, 4),
  "short-composite-bow": bow("short composite bow", "krátký skládaný luk", 1, 6, 3, 2),
  "long-composite-bow": bow("long composite bow", "dlouhý skládaný luk", 5, 9, 4, 5),
  "power-bow": bow("power bow", "silový luk", 7, 12, 5, 6),
};

export const CROSSBOWS = {
  "mini-crossbow": missile("mini crossbow", "minikuše", -3, -1, 1),
  "light-crossbow": missile("light crossbow", "lehká kuše", 6, 3, 5),
  "military-crossbow": missile("military crossbow", "válečná kuše", 9, 3, 7),
  "heavy-crossbow": missile("heavy crossbow", "těžká kuše", 11, 2, 10),
};

export const THROWN = {
  rock: missile("rock", "kámen", -2, 2, -2),
  "throwing-dagger": missile("throwing dagger", "vrhací dýka", 0, 0, 1),
  "light-throwing-axe": missile("light throwing axe", "lehká vrhací sekera", 2, 1, 2),
  "war-throwing-axe": missile("war throwing axe", "válečná vrhací sekera", 2, 1, 5),
  "throwing-hammer": missile("throwing hammer", "vrhací kladivo", 5, 2, 7),
  javelin: missile("javelin", "oštěp", 2, 2, 2),
  sling: missile("sling", "prak", -1, 1, 1),
};

export const SHIELDS = {
  buckler: gear("buckler", "pěstní štítek", -3, -1, 2),
  small: gear("small shield", "malý štít", 1, -2, 4),
  medium: gear("medium shield", "střední štít", 5, -3, 5),
  heavy: gear("heavy shield", "velký štít", 9, -4, 6),
  pavise: gear("pavise", "pavéza", 13, -5, 7),
};

export const ARMOURS = {
  padded: gear("padded armour", "prošívaná zbroj", -2, 0, 2),
  leather: gear("leather armour", "kožená zbroj", 1, 0, 3),
  hobnailed: gear("hobnailed armour", "pobíjená zbroj", 3, 0, 4),
  chainmail: gear("chainmail armour", "kroužková zbroj", 5, -1, 6),
  scale: gear("scale armour", "šupinová zbroj", 7, -2, 7),
  plate: gear("plate armour", "plátová zbroj", 10, -3, 9),
  "full-plate": gear("full plate armour", "plná plátová zbroj", 12, -4, 10),
};

export const HELMS = {
  "leather-cap": gear("leather cap", "kožená čapka", 0, 0, 1),
  "chainmail-hood": gear("chainmail hood", "kroužková kukla", 2, 0, 2),
  conical: gear("conical helm", "konická helma", 3, -1, 3),
  full: gear("full helm", "plná přilba", 4, -1, 4),
  barrel: gear("barrel helm", "hrncová přilba", 5, -2, 5),
  great: gear("great helm", "kbelcová přilba", 7, -3, 7),
};

/** The ways to hold a weapon. */
export const GRIPS = {
  main: text("main hand", "hlavní ruka"),
  both: text("both hands", "obouruč"),
  off: text("off hand", "vedlejší ruka"),
} as const;

export type Equipment = NonNullable<Character["equipment"]>;
