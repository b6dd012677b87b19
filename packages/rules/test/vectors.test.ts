// The expected values come from running the MIT-licensed drdplusinfo libraries; the fixture names the files.
import { readFileSync } from "node:fs";
import { attempt } from "@kostka/base";
import { describe, expect, test } from "vitest";
import {
  baseOfWounds,
  bodyFor,
  combatNumbersOf,
  malusesForMissingStrength,
} from "../src/drdplus/character/combat-numbers.ts";
import { bodyOf, fateIncreases, upbringingOf } from "../src/drdplus/character/creation.ts";
import { derive, heightCorrection, limitOf } from "../src/drdplus/character/derived.ts";
import { checkLevelUps, eveningTotal, experienceFor, levelCost } from "../src/drdplus/character/levels.ts";
import { half } from "../src/drdplus/scale.ts";
import { BOOKS, bonusOf, ORIGINS, PROPERTY_IDS, rulesetOf } from "../src/index.ts";
import { asking, built, calculated, facesFor, outcomeOf, planOf, rolled } from "./support.ts";

const { groups } = JSON.parse(readFileSync(new URL("fixtures/drdplus-vectors.json", import.meta.url), "utf8"));

const UNITS = { meter: "m", kilometer: "km", meter_per_round: "m/round", kilometer_per_hour: "km/h" };
const FATES = {
  exceptional_properties: "exceptional",
  combination_of_properties_and_background: "combination",
  good_background: "background",
};
const KNOWLEDGE = {
  fatalFailure: "fatal_failure",
  noAnswer: "does_not_know_answer",
  answer: "knows_answer",
  completeSuccess: "complete_success",
};
const ORIGIN_CODES = [
  "foundling",
  "orphan",
  "from_incomplete_family",
  "from_doubtfully_family",
  "from_modest_family",
  "from_wealthy_family",
  "from_wealthy_and_influential_family",
  "noble",
  "noble_from_powerful_family",
];
const HUMAN = { profession: "fighter", heightCorrection: 0, toughness: 0, senses: 0, size: 0, kg: 80 };

const unitOf = (unit) => UNITS[unit] ?? unit;
const propertiesOf = (list) => Object.fromEntries(PROPERTY_IDS.map((id, index) => [id, list[index] ?? 0]));
const listOf = (properties) => PROPERTY_IDS.map((id) => properties[id]);
const derived = (rules, properties, build = {}) =>
  derive(rules, { ...propertiesOf([]), ...properties }, { ...HUMAN, ...build });
const okUnlessThrown = (_result) => "ok";

function raceOf({ race, subrace }) {
  if (subrace === "common") return race;
  return ["human", "orc"].includes(race) ? subrace : `${subrace}-${race}`;
}

function itemOf(code) {
  if (code.startsWith("without")) return undefined;
  return code
    .replace(/_(shield|armor|helm)$/, "")
    .replace("saber", "sabre")
    .replaceAll("_", "-");
}

/** For each group, what the product makes of a case's input. `house` are house rules, and `rules` their DrD+ part. */
const PRODUCT = {
  "dice.2k6plus": ({ faces }) => rolled(asking("drdplus quality", { bonus: 0 }), faces).bonus,
  "rounding.half"({ n }, rules) {
    const { attack, defense } = derived(rules, { agility: n });
    return { round: half(rules, n), floor: attack, ceil: defense };
  },
  "roll.success": ({ modifier, roll, difficulty }) =>
    rolled(asking("drdplus success", { bonus: modifier, difficulty }), facesFor(roll)).success,
  "roll.extended"({ modifier, roll, thresholds }) {
    const tier = outcomeOf(rolled(asking("drdplus extended", { bonus: modifier, thresholds }), facesFor(roll)));
    return tier === "none" ? null : Number(tier);
  },
  "roll.comparison"({ modifierA, rollA, modifierB, rollB }) {
    const request = asking("drdplus comparison", { bonus: modifierA, against: modifierB });
    return { win: 1, tie: 0, lose: -1 }[outcomeOf(rolled(request, [rollA, rollB].flatMap(facesFor)))];
  },
  "roll.knowledge": ({ die, ...rest }) => KNOWLEDGE[outcomeOf(rolled(asking("drdplus knowledge", rest), [die]))],
  "scale.bonusToValue"(input) {
    const { value, chanceOfOne } = calculated("drdplus scale", { ...input, unit: unitOf(input.unit) });
    return chanceOfOne ? `${Math.round(chanceOfOne * 6)}/6` : value;
  },
  "scale.valueToBonus": (input) => calculated("drdplus scale", { ...input, unit: unitOf(input.unit) }).bonus,
  "scale.baseOfWounds": ({ strength, weaponWounds }, rules) => baseOfWounds(rules, strength, weaponWounds),
  "scale.sumOfBonuses": ({ bonuses }) => calculated("drdplus sum", { bonus: bonuses }).bonus,
  "scale.haste": (input) => calculated("drdplus haste", input).malus,
  "creation.raceAndSex"(input, rules) {
    const { properties, size, kg, cm } = bodyOf(rules, { race: raceOf(input), sex: input.sex });
    return { properties: listOf(properties), size, weightKg: kg, heightCm: cm };
  },
  "creation.fateByDice"({ fate, die }, rules) {
    const fateRolls = propertiesOf(Array(6).fill(die));
    const { strength, will } = fateIncreases(rules, { profession: "fighter", fate: FATES[fate], fateRolls });
    return { primary: strength, secondary: will };
  },
  "creation.fateByChoice": ({ profession, fate, increases }, rules) =>
    okUnlessThrown(fateIncreases(rules, { profession, fate: FATES[fate], increases: propertiesOf(increases) })),
  "creation.background"({ profession, fate, ...background }, rules) {
    const { origin, gold, skillPoints, unspent } = upbringingOf(rules, { profession, fate: FATES[fate] }, background);
    return { origin: ORIGIN_CODES[ORIGINS.indexOf(origin)], gold, skillPoints: Object.values(skillPoints), unspent };
  },
  "character.sheet"({ subrace, ...input }, _, house) {
    const race = raceOf({ ...input, subrace });
    const sheet = built({ ...input, race, fate: FATES[input.fate], increases: propertiesOf(input.increases) }, house);
    const { woundLimit, fatigueLimit, ...rest } = sheet.derived;
    const limits = { woundBoundary: woundLimit, fatigueBoundary: fatigueLimit };
    return { properties: listOf(sheet.properties), ...rest, ...limits, weightKg: sheet.weightKg };
  },
  "derived.height": ({ heightCm }, rules) => ({
    bonus: bonusOf(rules, "m", heightCm / 100),
    correction: heightCorrection(rules, heightCm),
  }),
  "derived.endurance": (properties, rules) => derived(rules, properties).endurance,
  "derived.speed": ({ heightCm, ...properties }, rules) =>
    derived(rules, properties, { heightCorrection: heightCorrection(rules, heightCm) }).speed,
  "derived.looks"({ first, second, charisma }, rules) {
    const { beauty, dangerousness, dignity } = derived(
      rules,
      propertiesOf([first, first, second, second, first, charisma]),
    );
    expect([dangerousness, dignity]).toEqual([beauty, beauty]);
    return beauty;
  },
  "derived.attackDefenseShooting"(properties, rules) {
    const { attack, defense, shooting } = derived(rules, properties);
    return { attack, defense, shooting };
  },
  "derived.woundBoundary": ({ toughness }, rules) => limitOf(rules, toughness),
  "experience.thresholds": ({ level }, rules) => ({
    step: levelCost(rules, level),
    total: experienceFor(rules, level),
  }),
  "experience.levelFromTotal": (input) => calculated("drdplus experience", input).level,
  "experience.award": ({ points }, rules) => eveningTotal(rules, points),
  "experience.levelUp": ({ profession, levelUps }, rules) => okUnlessThrown(checkLevelUps(rules, profession, levelUps)),
  "combat.numbers"({ strength, agility, ...input }, rules) {
    const numbers = combatNumbersOf(rules, bodyFor(rules, propertiesOf([strength, agility]), HUMAN), {
      weapon: itemOf(input.weapon),
      grip: input.holding === "two_hands" ? "both" : "main",
      shield: itemOf(input.shield),
      armour: itemOf(input.armor),
      helm: itemOf(input.helm),
      weaponSkill: input.weaponSkill,
      shieldSkill: input.shieldSkill,
      armourSkill: input.armorSkill,
    });
    const { fightNumber, attackNumber, dodge, parry, block } = numbers;
    const defence = { defenseDodge: dodge, defenseWeapon: parry, defenseShield: block };
    return { fightNumber, attackNumber, baseOfWounds: numbers.baseOfWounds, ...defence };
  },
  "combat.weaponMissingStrength"({ missing }, rules) {
    const { fight, attack, cover, wounds } = malusesForMissingStrength(rules, missing, "weapon");
    return { fightNumber: fight, attackNumber: attack, defenseNumber: cover, baseOfWounds: wounds };
  },
  "combat.armorMissingStrength": ({ missing }, rules) => malusesForMissingStrength(rules, missing, "armour").armour,
  "wounds.malusRoll": ({ will, roll }) =>
    rolled(asking("drdplus wounds", { toughness: 0, will, wound: [10] }), facesFor(roll)).malus,
  "wounds.grid"({ toughness, will, wounds, willRolls }) {
    const request = asking("drdplus wounds", { toughness, will, wound: wounds });
    const { malus, unconscious, dead } = rolled(request, willRolls.flatMap(facesFor));
    const [boundary, filledRows, seriousWounds] = planOf(request).notes[0].en.match(/\d+/g).map(Number);
    return { boundary, filledRows, seriousWounds, malus, conscious: !unconscious, alive: !dead };
  },
  "activity.jump"({ speed, athletics, type, runUpMeters, die }, _, house) {
    const kind = type === "high_jump" ? "high" : "long";
    const request = asking("drdplus jump", { form: "libraries", speed, athletics, kind, runUp: runUpMeters });
    return rolled(request, [die], house).bonus;
  },
  "activity.hunt"({ skillBonus, gmBonus, roll, ...rest }) {
    const request = asking("drdplus hunt", {
      ...rest,
      form: "libraries",
      skill: skillBonus / 2,
      prerequisite: gmBonus,
    });
    return { prerequisite: planOf(request).modifiers[0].value, quality: rolled(request, facesFor(roll)).total };
  },
  "activity.catchQuality"({ quality }, rules) {
    const request = asking("drdplus hunt", { form: "libraries", knack: 0, time: 2 });
    return rules.catchHealing[outcomeOf(rolled(request, facesFor(quality)))];
  },
};

/** The libraries stop at level 20 in this one table, though the game's top level is 21. We carry the formula on. */
const DEPARTURES = { 'experience.thresholds {"level":21}': { step: 200, total: 1647 } };

test("every group and every case of the fixture is checked", () => {
  expect(Object.keys(PRODUCT)).toEqual(Object.keys(groups));
  expect(Object.values(groups).flatMap(({ cases }) => cases)).toHaveLength(477);
});

describe.each(Object.entries(groups))("%s", (group, { cases }) => {
  test("agrees with the libraries", () => {
    for (const { input, expected } of cases) {
      const name = `${group} ${JSON.stringify(input)}`;
      const wanted = DEPARTURES[name] ?? expected;
      const { value, problem } = attempt(() => PRODUCT[group](input, BOOKS.drdplus));
      expect(problem ? "refused" : value, `${name} ${problem?.text.en}`).toEqual(wanted?.error ? "refused" : wanted);
    }
  });
});

test("the other rounding of negative halves changes just the cases marked for it", () => {
  const house = { drdplus: { negativeHalves: "up" } };
  const { drdplus } = rulesetOf(house);
  for (const group of ["rounding.half", "character.sheet", "derived.endurance", "derived.speed", "activity.jump"]) {
    for (const { input, disputed = [] } of groups[group].cases) {
      const [before, after] = [PRODUCT[group](input, BOOKS.drdplus), PRODUCT[group](input, drdplus, house)];
      const changed = JSON.stringify(before) !== JSON.stringify(after);
      expect(changed, `${group} ${JSON.stringify(input)}`).toBe(disputed.includes("negativeHalves"));
    }
  }
});
