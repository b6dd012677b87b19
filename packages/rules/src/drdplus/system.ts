import { text } from "@kostka/base";
import { build } from "@kostka/dice";
import type { GameSystem, PlainCheck } from "../system/game-system.ts";
import type { QuestionRequest } from "../system/question.ts";
import { ATTRIBUTES } from "./attributes.ts";
import { area, distance, experience, explosion, haste, scale, sum } from "./calculators.ts";
import { CELL_NAMES } from "./cell-names.ts";
import { buildCharacter } from "./character/build.ts";
import type { Character } from "./character/character.ts";
import { limitOf } from "./character/derived.ts";
import EXCHANGE from "./combat.kostka.ts";
import { COMBAT } from "./combat.ts";
import { FALLS } from "./fall.ts";
import { bonusesByLevel } from "./growth.ts";
import { BONUS_OR_MALUS } from "./modifier.ts";
import { attack, fight } from "./questions/combat.ts";
import { comparison, extended, quality, success } from "./questions/core-rolls.ts";
import { duel } from "./questions/duel.ts";
import { fall } from "./questions/fall.ts";
import { fate } from "./questions/fate.ts";
import { treatment, wounds } from "./questions/health.ts";
import { lock } from "./questions/lock.ts";
import { chasm, climb, jump } from "./questions/movement.ts";
import { shot } from "./questions/shot.ts";
import { singing } from "./questions/singing.ts";
import { hunt, tracking } from "./questions/wilderness.ts";
import { interrogation, knowledge, resistMagic, riddle } from "./questions/wits.ts";
import ROLLS from "./rolls.kostka.ts";
import { planDrdplusCheck } from "./rolls.ts";
import { RULE_SUMMARIES } from "./rule-summaries.ts";
import { DRDPLUS_SETTINGS, type DrdplusRules } from "./settings.ts";
import { LIFE, woundColumn } from "./wounds.ts";

function questionFor({ bonus, targets, isOpposed }: PlainCheck, rules: DrdplusRules): QuestionRequest {
  if (targets.length > 1) return { question: extended.id, parameters: { bonus, thresholds: targets } };
  if (!isOpposed) return { question: success.id, parameters: { bonus, difficulty: targets[0] } };
  const ties = rules.opposedTieSucceeds ? "win" : "lose";
  return { question: comparison.id, parameters: { bonus, against: targets[0], ties } };
}

export const DRDPLUS: GameSystem<DrdplusRules, "drdplus"> = {
  id: "drdplus",
  name: text("Dračí doupě Plus", "Dračí doupě Plus"),
  shortName: "DrD+",
  aliases: ["DrD+"],
  settings: DRDPLUS_SETTINGS,
  cellNames: CELL_NAMES,
  ruleFiles: [ROLLS, EXCHANGE],
  ruleSummaries: RULE_SUMMARIES,
  replaceable: {
    "drdplus.wounds": {
      label: text("Wounds through armour", "Zranění, které projde zbrojí"),
      parameters: ["power", "armour"],
      settings: ["armourStops"],
      isHarm: true,
    },
  },
  derived: { woundColumn, hasHeadHits: ({ headHitMargin }) => headHitMargin > 0 },
  questions: [
    ...[success, extended, comparison, quality],
    ...[lock, climb, chasm, jump, tracking, hunt, resistMagic, interrogation, singing, knowledge, riddle, treatment],
    ...[fight, attack, shot, fall, wounds, duel, fate],
  ],
  calculators: [scale, sum, haste, distance, area, explosion, experience],
  printing: {
    die: "2k6+",
    sign: "~",
    omitsDie: false,
    modifier: BONUS_OR_MALUS.label,
    exampleCheck: "Obr + 2k6+ ~ 12",
    exampleOpponent: "Sil=3",
    partyColumns: ["Sil", "Obr", "Zrč", "Vol", "Int", "Chr", "Odl"],
  },
  attributes: ATTRIBUTES,
  die: () => build.value("drdplus.roll"),
  planCheck: planDrdplusCheck,
  questionFor,
  life: LIFE,
  combat: COMBAT,
  fall: FALLS,
  characterValues(character: Character, rules, typed) {
    const { properties, derived, skills, breaches } = buildCharacter(character, rules);
    const woundLimit = limitOf(rules, typed("toughness") ?? derived.toughness);
    return {
      cells: [...Object.entries({ ...properties, ...derived, woundLimit }), ...Object.entries(skills)],
      breaches,
    };
  },
  bonusesByLevel,
};
