// The numbers are those of a fan's character app for edition 1.2.5 (Ellysean/Draci_hHidka_App).
import { type Text, text } from "@kostka/base";
import { ANY_STRENGTH } from "../system/items.ts";

/** In every row, `strength` is the SIL that the item needs. */
type Item<Column extends string> = { readonly name: Text; readonly row: Readonly<Record<Column | "strength", number>> };

const ANY = ANY_STRENGTH;

function weapon(
  en: string,
  cs: string,
  ...[strength, attack, damage, defense, hands = 1]: number[]
): Item<"attack" | "damage" | "defense" | "hands"> {
  return { name: text(en, cs), row: { strength, attack, damage, defense, hands } };
}

function ranged(
  en: string,
  cs: string,
  ...[strength, attack, damage, reload = 0]: number[]
): Item<"attack" | "damage" | "reload"> {
  return { name: text(en, cs), row: { strength, attack, damage, reload } };
}

function gear(en: string, cs: string, strength: number, defense: number): Item<"defense"> {
  return { name: text(en, cs), row: { strength, defense } };
}

export const WEAPONS = {
  fists: weapon("fists", "pěsti", ANY, 0, 0, 0),
  knife: weapon("knife", "nůž", ANY, 2, 2, 0),
  dagger: weapon("dagger", "dýka", ANY, 3, 1, 1),
  hanger: weapon("hanger", "tesák", ANY, 3, 2, 1),
  "short-sword": weapon("short sword", "krátký meč", ANY, 4, 1, 2),
  smallsword: weapon("smallsword", "kord", ANY, 4, 0, 3),
  cudgel: weapon("cudgel", "obušek", ANY, 3, 3, 0),
  "wooden-staff": weapon("wooden staff", "dřevěná hůl", ANY, 4, 1, 3, 2),
  "shod-staff": weapon("shod staff", "okovaná hůl", ANY, 5, 2, 3, 2),
  sabre: weapon("sabre", "šavle", 0, 4, 2, 2),
  broadsword: weapon("broadsword", "široký meč", 0, 4, 3, 1),
  axe: weapon("axe", "sekera", 0, 4, 3, 0),
  rapier: weapon("rapier", "rapír", 0, 5, 0, 3),
  javelin: weapon("javelin", "oštěp", 0, 6, 1, 0),
  maul: weapon("maul", "palice", 0, 2, 5, 0),
  spear: weapon("spear", "kopí", 0, 7, 2, 3, 2),
  voulge: weapon("voulge", "sudlice", 0, 6, 4, 3, 2),
  "long-sword": weapon("long sword", "dlouhý meč", 0, 7, 2, 4, 2),
  "bastard-sword": weapon("bastard sword", "bastard", 2, 6, 1, 2),
  "war-hammer": weapon("war hammer", "válečné kladivo", 2, 5, 4, 1),
  "war-axe": weapon("war axe", "válečná sekera", 2, 6, 3, 1),
  club: weapon("club", "kyj", 2, 4, 5, 0),
  flail: weapon("flail", "řemdih", 2, 4, 6, 0),
  "short-spear": weapon("short spear", "krátké kopí", 2, 7, 1, 1),
  halberd: weapon("halberd", "halapartna", 2, 8, 4, 3, 2),
  "two-handed-hammer": weapon("two-handed hammer", "obouruční kladivo", 2, 7, 7, 2, 2),
  "two-handed-axe": weapon("two-handed axe", "obouruční sekera", 2, 8, 6, 2, 2),
  "two-handed-sword": weapon("two-handed sword", "obouruční meč", 2, 8, 3, 4, 2),
  pike: weapon("pike", "píka", 4, 8, 6, 3, 2),
};

export const RANGED_WEAPONS = {
  "short-bow": ranged("short bow", "krátký luk", ANY, 5, 1),
  "light-crossbow": ranged("light crossbow", "lehká kuše", ANY, 6, 3),
  sling: ranged("sling", "prak", ANY, 3, 3),
  "throwing-axe": ranged("throwing axe", "vrhací sekera", ANY, 4, 2),
  "hunting-bow": ranged("hunting bow", "lovecký luk", 0, 6, 2),
  "hunting-crossbow": ranged("hunting crossbow", "lovecká kuše", 0, 7, 5),
  "long-bow": ranged("long bow", "dlouhý luk", 2, 7, 4),
  "heavy-crossbow": ranged("heavy crossbow", "těžká kuše", 2, 8, 10, 1),
};

export const ARMOURS = {
  padded: gear("padded armour", "vycpávaná zbroj", ANY, 1),
  quilted: gear("quilted armour", "prošívaná zbroj", ANY, 2),
  leather: gear("leather armour", "kožená zbroj", ANY, 3),
  chainmail: gear("chainmail armour", "kroužková zbroj", 0, 4),
  scale: gear("scale armour", "šupinová zbroj", 0, 5),
  plate: gear("plate armour", "plátová zbroj", 2, 6),
  knightly: gear("knightly armour", "rytířská zbroj", 2, 7),
};

export const SHIELDS = {
  buckler: gear("buckler", "puklíř", ANY, 3),
  wooden: gear("wooden shield", "dřevěný štít", 0, 4),
  iron: gear("iron shield", "železný štít", 2, 5),
  pavise: gear("pavise", "pavéza", 4, 6),
};
