import { text } from "@kostka/base";
import { build } from "@kostka/dice";
import type { GameSystem } from "../system/game-system.ts";
import { namesOf } from "../system/items.ts";
import { GM_MODIFIER } from "../system/modifiers.ts";
import { ATTRIBUTES } from "./attributes.ts";
import { effect, life } from "./calculators.ts";
import { planHlidkaCheck } from "./check.ts";
import CHECKS from "./checks.kostka.ts";
import EXCHANGE from "./combat.kostka.ts";
import { COMBAT } from "./combat.ts";
import { ARMOURS, RANGED_WEAPONS, SHIELDS, WEAPONS } from "./equipment.ts";
import { FALLS } from "./fall.ts";
import { advantageModifiers } from "./general-rules.ts";
import HAZARDS from "./hazards.kostka.ts";
import { LIFE } from "./life.ts";
import { breath } from "./questions/breath.ts";
import { check } from "./questions/check.ts";
import { contest } from "./questions/contest.ts";
import { duel } from "./questions/duel.ts";
import { fall } from "./questions/fall.ts";
import { firstAid } from "./questions/first-aid.ts";
import { luck } from "./questions/luck.ts";
import { RULE_SUMMARIES } from "./rule-summaries.ts";
import { HLIDKA_SETTINGS, type HlidkaRules } from "./settings.ts";

const CELL_NAMES = {
  divisor: text("divisor", "dělitel"),
  offset: text("offset", "posun"),
  base: text("a, added to the base", "a, přičítá se k základu"),
  level: text("b, added to the level", "b, přičítá se k úrovni"),
  firstSkill: text("first rank", "první stupeň"),
  perLevel: text("each level", "za úroveň"),
  topLevel: text("top level", "nejvyšší úroveň"),
  strength: text("SIL needed", "potřebná SIL"),
  attack: text("attack", "útočnost"),
  damage: text("damage", "zranění"),
  defense: text("defence", "obrana"),
  hands: text("hands", "počet rukou"),
  reload: text("turns to load", "kola nabíjení"),
};

export const HLIDKA: GameSystem<HlidkaRules, "hlidka"> = {
  id: "hlidka",
  name: text("Dračí Hlídka", "Dračí Hlídka"),
  shortName: "Hlídka",
  aliases: ["DrH"],
  settings: HLIDKA_SETTINGS,
  cellNames: [CELL_NAMES, ...[WEAPONS, RANGED_WEAPONS, ARMOURS, SHIELDS].map((items) => namesOf<string>(items))],
  ruleFiles: [CHECKS, HAZARDS, EXCHANGE],
  ruleSummaries: RULE_SUMMARIES,
  replaceable: {
    "hlidka.roll": {
      label: text("Check and advantage", "Ověření a výhoda"),
      parameters: ["edge"],
      settings: ["checkDie", "advantage", "disadvantage"],
    },
    "hlidka.fallDamage": {
      label: text("Damage of a fall", "Zranění pádem"),
      parameters: ["steps"],
      settings: ["fallDie"],
      isHarm: true,
    },
    "hlidka.damage": {
      label: text("Damage of a hit", "Zranění při zásahu"),
      parameters: ["lead", "weapon"],
      settings: ["minimumDamage", "marginAddsDamage"],
      isHarm: true,
    },
  },
  questions: [check, contest, luck, fall, breath, firstAid, duel],
  calculators: [life, effect],
  printing: {
    die: "1k10",
    dieSetting: "hlidka.checkDie",
    sign: "vs.",
    omitsDie: true,
    modifier: GM_MODIFIER.label,
    exampleCheck: "Akrobacie (OBR) vs. 8",
    exampleOpponent: "INT=1, Postřeh=2",
    partyColumns: ATTRIBUTES.list.map(({ name }) => name),
  },
  attributes: ATTRIBUTES,
  die: (edge) => build.call("hlidka.roll", edge),
  planCheck: planHlidkaCheck,
  questionFor: ({ bonus, targets, isOpposed, edge }) => ({
    question: check.id,
    parameters: {
      attribute: bonus,
      [isOpposed ? "against" : "difficulty"]: targets[0],
      ...(edge && { [edge > 0 ? "advantage" : "disadvantage"]: 1 }),
    },
  }),
  advantage: advantageModifiers,
  life: LIFE,
  combat: COMBAT,
  fall: FALLS,
  // A class skill.
  bonusesByLevel: ({ growth: { firstSkill, perLevel, topLevel } }) =>
    Array.from({ length: topLevel }, (_, rises) => firstSkill + perLevel * rises),
};
