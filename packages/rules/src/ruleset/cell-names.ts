import { type Text, text, verbatim } from "@kostka/base";
import { STANDINGS } from "../drdplus/character/creation.ts";
import { namesOf } from "../drdplus/character/read.ts";
import { ARMOURS, HELMS, SHIELDS, WEAPONS } from "../drdplus/equipment.ts";
import { DERIVED, FATES, PROFESSIONS, PROPERTIES, RACES, SKILL_TYPES } from "../drdplus/names.ts";
import { CATCHES } from "../drdplus/questions/wilderness.ts";
import { UNITS } from "../drdplus/scale.ts";

/** Keys that stand in tables only. */
const OWN: Readonly<Record<string, Text>> = {
  divisor: text("divisor", "dělitel"),
  offset: text("offset", "posun"),
  base: text("a, added to the base", "a, přičítá se k základu"),
  level: text("b, added to the level", "b, přičítá se k úrovni"),
  firstSkill: text("first rank", "první stupeň"),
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
  cm: verbatim("cm"),
};

/** Words for the key of a row or column in a table of the ruleset. The keys beside it tell what a shared key means. */
export function cellName(key: string, beside: readonly string[]): Text | undefined {
  const named = [RACES, PROFESSIONS, WEAPONS, SHIELDS, ARMOURS, HELMS].map((rows) => namesOf<string>(rows));
  const all: Readonly<Record<string, Text>>[] = [
    OWN,
    PROPERTIES,
    DERIVED,
    FATES,
    STANDINGS,
    SKILL_TYPES,
    UNITS,
    CATCHES,
    ...named,
  ];
  const fit = (names: object): number => beside.filter((other) => Object.hasOwn(names, other)).length;
  return all.filter((names) => Object.hasOwn(names, key)).sort((a, b) => fit(b) - fit(a))[0]?.[key];
}
