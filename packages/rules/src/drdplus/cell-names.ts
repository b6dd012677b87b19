import { type Text, text, verbatim } from "@kostka/base";
import { namesOf } from "../system/items.ts";
import { STANDINGS } from "./character/creation.ts";
import { ARMOURS, BOWS, CROSSBOWS, HELMS, SHIELDS, THROWN, WEAPONS } from "./equipment.ts";
import { DERIVED, FATES, PROFESSIONS, PROPERTIES, RACES, SKILL_TYPES } from "./names.ts";
import { CATCHES } from "./questions/wilderness.ts";
import { UNITS } from "./scale.ts";
import { SURFACES } from "./surfaces.ts";

/** Keys that stand in tables only. */
const OWN: Readonly<Record<string, Text>> = {
  divisor: text("divisor", "dělitel"),
  offset: text("offset", "posun"),
  perLevel: text("each level", "za úroveň"),
  topLevel: text("top level", "nejvyšší úroveň"),
  perPractice: text("each point of practice", "za bod praxe"),
  tracks: text("tracks", "stopy"),
  count: text("number", "počet"),
  species: text("species", "druh"),
  tools: text("tool set", "náčiní"),
  wire: text("wire", "drátek"),
  plan: text("plan", "schéma"),
  long: text("long jump", "do dálky"),
  high: text("high jump", "do výšky"),
  standing: text("standing", "z místa"),
  running: text("running", "s rozběhem"),
  perRank: text("each rank", "za stupeň"),
  usualTime: text("usual time bonus", "obvyklý bonus času"),
  shortestTime: text("least time bonus", "nejmenší bonus času"),
  mostFromGm: text("most from the GM", "nejvíc od PJ"),
  weight: text("weight bonus", "bonus hmotnosti"),
  background: text("background points", "body zázemí"),
  most: text("most in one", "nejvíc do jedné"),
  highest: text("highest rank", "nejvyšší stupeň"),
  exchange: text("other points for one", "jiných bodů za jeden"),
  mostInCategory: text("most in a category", "nejvíc v kategorii"),
  levelOffset: text("added to the level", "přičítá se k úrovni"),
  length: text("length", "délka"),
  offense: text("offensiveness", "útočnost"),
  wounds: text("wounds", "zranění"),
  cover: text("cover", "kryt"),
  hands: text("hands", "počet rukou"),
  restriction: text("restriction", "omezení"),
  protection: text("protection", "ochrana"),
  armour: text("Agility in armour", "Obratnost ve zbroji"),
  offStrength: text("Strength, off hand", "Síla, vedlejší ruka"),
  bothStrength: text("Strength, both hands", "Síla, obouruč"),
  bothWounds: text("wounds, both hands", "zranění, obouruč"),
  malus: text("malus", "postih"),
  unconscious: text("unconscious", "bezvědomí"),
  dead: text("dead", "smrt"),
  reach: text("thresholds", "prahy"),
  mostStrength: text("most Strength that counts", "nejvyšší započtená Síla"),
  metres: text("from so many metres", "od tolika metrů"),
  bonus: text("bonus", "bonus"),
  cm: verbatim("cm"),
};

export const CELL_NAMES: readonly Readonly<Record<string, Text>>[] = [
  ...[OWN, PROPERTIES, DERIVED, FATES, STANDINGS, SKILL_TYPES, UNITS, CATCHES],
  ...[RACES, PROFESSIONS, WEAPONS, SHIELDS, ARMOURS, HELMS, BOWS, CROSSBOWS, THROWN, SURFACES].map((rows) =>
    namesOf<string>(rows),
  ),
];
