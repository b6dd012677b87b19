import { formatSigned, idsOf, inEach, refuse, type Text, text, within } from "@kostka/base";
import { exact, pairsOf, quantileOf } from "@kostka/dice";
import { unlessZero } from "../../system/modifiers.ts";
import {
  type ArgumentsOf,
  choice,
  extra,
  number,
  optional,
  type Parameter,
  withDefault,
} from "../../system/parameter.ts";
import { extend, type Plan } from "../../system/plan.ts";
import { around, question } from "../../system/question.ts";
import { planTiers } from "../../system/tiers.ts";
import { BONUS_OR_MALUS, bonusOrMalus } from "../modifier.ts";
import { DERIVED } from "../names.ts";
import { formOf, formParameter, fromProperty, OTHER_FORM, onlyIn, property, qualityRoll } from "../rolls.ts";
import { assumingHalf, bonusOf, half, idealBonus, measureOf, UNIT_ALIASES, UNITS, type Unit } from "../scale.ts";
import type { DrdplusBook, DrdplusRules } from "../settings.ts";

const PRACTICE = text("Practice", "Praxe");

export const tracking = question({
  id: "drdplus tracking",
  title: text("Tracking", "Čtení stop"),
  summary: text("Senses and practice. A better roll tells more.", "Smysly a praxe. Lepší hod prozradí víc."),
  parameters: { senses: property("senses"), practice: number(PRACTICE, { min: 1, max: 3 }), modifier: BONUS_OR_MALUS },
  example: { senses: 1, practice: 2 },
  plan({ senses, practice, modifier }, book: DrdplusBook) {
    const { perPractice, tracks, count, species } = book.rules.tracking;
    const modifiers = [
      fromProperty("senses", senses),
      { label: PRACTICE, value: perPractice * practice },
      ...bonusOrMalus(modifier),
    ];
    const tiers = [
      { from: tracks, label: text("Finds the tracks", "Najde stopy") },
      { from: count, label: text("Tells how many", "Určí počet") },
      { from: species, label: text("Tells the species", "Určí druh") },
    ].map((tier) => ({ ...tier, isCumulative: true }));
    return planTiers({ dice: book.die, modifiers }, tiers, { label: text("Finds nothing", "Nenajde nic") }, book);
  },
  axes: ({ senses }) => around("senses", senses),
});

export const CATCHES = {
  none: text("Nothing", "Nic"),
  plants: text("Plants", "Rostliny"),
  insects: text("Insects", "Hmyz"),
  slugs: text("Slugs", "Plži"),
  reptiles: text("Reptiles", "Plazi"),
  rodents: text("Rodents or eggs", "Hlodavci či vejce"),
  meat: text("Ordinary meat", "Obyčejné maso"),
  goodMeat: text("Good meat", "Dobré maso"),
};

const PREREQUISITE = text("Prerequisite of the hunt", "Předpoklady lovu");
const TIME_UNITS = { hour: UNITS.hour, minute: UNITS.minute, day: UNITS.day };

const inLibraries = <Value>(parameter: Parameter<Value>): Parameter<Value> =>
  onlyIn("libraries", "huntForm", parameter);

const HUNT = {
  knack: property("knack"),
  time: number(text("Time spent", "Doba lovu"), { min: 0, whole: false }),
  unit: choice<Unit>(text("Unit of time", "Jednotka času"), TIME_UNITS as typeof UNITS, UNIT_ALIASES),
  usualYield: onlyIn(
    "article",
    "huntForm",
    optional(
      number(text("Days of food that an hour here usually gives", "Na kolik dní se tu obvykle naloví za hodinu"), {
        min: 0.01,
        whole: false,
      }),
    ),
  ),
  prerequisite: optional(
    number(text("Prerequisite as a number, if you know it", "Předpoklady lovu číslem, znáte-li je")),
  ),
  senses: inLibraries(extra(text("Senses (hunt for quality)", "Smysly (lov na kvalitu)"))),
  skill: inLibraries(
    extra(text("Rank in hunting (hunt for quality)", "Stupeň lovu (lov na kvalitu)"), { min: 0, max: 3 }),
  ),
  meals: inLibraries(
    withDefault(
      number(text("Meals wanted (hunt for quality)", "Požadovaný počet porcí (lov na kvalitu)"), { min: 1 }),
      1,
    ),
  ),
  form: formParameter("huntForm"),
  modifier: BONUS_OR_MALUS,
};

const NO_TERRAIN = text(
  "Nothing is given about the terrain, so the time bonus alone makes this far too much food. Give the usual yield of an hour.",
  "O terénu není nic zadáno, a tak samotný bonus času dává nesmyslně mnoho jídla. Zadejte, na kolik dní se tu obvykle naloví za hodinu.",
);

/** The prerequisite with which an hour, Knack 0 and the middle roll give so many days of food. */
function prerequisiteFor(usualYield: number, book: DrdplusBook): number {
  const middle = quantileOf(pairsOf(exact(book.programOf(book.die))[0].distribution), 0.5);
  return idealBonus(book.rules, "amount", usualYield) - bonusOf(book.rules, "hour", 1) - middle;
}

function articleHunt(values: ArgumentsOf<typeof HUNT>, timeBonus: number, book: DrdplusBook): Plan {
  const { rules } = book;
  const { usualYield, prerequisite } = values;
  if (usualYield !== undefined && prerequisite !== undefined) {
    throw refuse(
      "yield-or-prerequisite",
      "Give the usual yield or the prerequisite, not both.",
      "Zadejte obvyklý výnos, nebo předpoklady, ne obojí.",
      "prerequisite",
    );
  }
  const modifiers = [
    fromProperty("knack", values.knack),
    { label: PREREQUISITE, value: usualYield === undefined ? (prerequisite ?? 0) : prerequisiteFor(usualYield, book) },
    { label: text("Time bonus", "Bonus času"), value: timeBonus },
    ...unlessZero(DERIVED.senses, values.senses, OTHER_FORM),
    ...unlessZero(text("Skill", "Dovednost"), values.skill, OTHER_FORM),
    ...unlessZero(MEALS, mealsMalus(values.meals, rules), OTHER_FORM),
    ...bonusOrMalus(values.modifier),
  ];
  const note = text(
    "No source gives the table of terrains, so the prerequisite is the GM's: a number, or what an hour usually yields at Knack 0.",
    "Tabulku terénů žádný zdroj neuvádí, předpoklady tedy určuje PJ: číslem, nebo tím, co obvykle vynese hodina lovu se Zručností 0.",
  );
  const measure = measureOf(
    rules,
    "amount",
    text("Food for one person lasts", "Na jak dlouho je jídlo pro jednoho"),
    "day",
  );
  return extend(qualityRoll(book, { modifiers }, text("Bonus of days of food", "Bonus dnů jídla"), measure), {
    notes: [note],
    warnings: usualYield === undefined && prerequisite === undefined && !values.modifier ? [NO_TERRAIN] : [],
  });
}

const MEALS = text("Meals wanted", "Počet porcí");
const mealsMalus = (meals: number, rules: DrdplusRules): number => 0 - Math.floor(bonusOf(rules, "amount", meals) / 2);

function librariesHunt(values: ArgumentsOf<typeof HUNT>, timeBonus: number, book: DrdplusBook): Plan {
  const { rules } = book;
  const { knack, senses, skill, prerequisite = 0, meals } = values;
  const { perRank, usualTime, shortestTime, mostFromGm } = rules.hunting;
  if (prerequisite < 0 || prerequisite > mostFromGm) {
    throw refuse(
      "hunt-bonus",
      `In a hunt for quality, the GM's bonus is 0 to ${mostFromGm}.`,
      `Při lovu na kvalitu dává PJ bonus 0 až ${mostFromGm}.`,
      "prerequisite",
    );
  }
  if (timeBonus < shortestTime) {
    throw refuse(
      "hunt-time",
      `A hunt needs a time bonus of at least ${shortestTime}, and this is ${timeBonus}.`,
      `Lov je příliš krátký: bonus času musí být aspoň ${shortestTime}, ne ${timeBonus}.`,
      "time",
    );
  }
  const modifiers = [
    { label: PREREQUISITE, value: half(rules, knack + senses) + perRank * skill + prerequisite },
    ...unlessZero(MEALS, mealsMalus(meals, rules)),
    ...unlessZero(text("Time spent", "Doba lovu"), timeBonus - usualTime),
    ...bonusOrMalus(values.modifier),
  ];
  const label = (key: keyof typeof CATCHES): Text =>
    inEach((language) => `${CATCHES[key][language]} [${formatSigned(rules.catchHealing[key], language)}]`);
  const tiers = idsOf(rules.catchQuality).map((key) => ({ key, from: rules.catchQuality[key], label: label(key) }));
  return extend(planTiers({ dice: book.die, modifiers }, tiers, { label: label("none") }, book), {
    notes: [
      text(
        "In square brackets: the food's modifier to healing and rest.",
        "V hranaté závorce je vliv stravy na léčení a odpočinek.",
      ),
    ],
    warnings:
      values.usualYield === undefined
        ? []
        : [
            text(
              "The usual yield does not count in a hunt for quality.",
              "Při lovu na kvalitu se obvyklý výnos nepočítá.",
            ),
          ],
    assumptions: assumingHalf(book, knack + senses),
  });
}

export const hunt = question({
  id: "drdplus hunt",
  title: text("Hunting", "Lov"),
  summary: text(
    "A hunt gives days of food, or the quality of the catch.",
    "Na kolik dní bude jídlo, nebo jak dobrý bude úlovek.",
  ),
  parameters: HUNT,
  groups: [
    { title: text("Hunter", "Lovec"), keys: ["knack", "senses", "skill", "modifier"] },
    { title: text("The hunt", "Lov"), keys: ["time", "unit", "usualYield", "meals", "form"], rare: ["prerequisite"] },
  ],
  clears: { usualYield: "prerequisite", prerequisite: "usualYield" },
  example: { knack: 3, time: 4, usualYield: 0.5 },
  plan(values, book: DrdplusBook) {
    const { isArticle, assumptions } = formOf(book, "huntForm", values.form);
    const timeBonus = within({ path: ["time"] }, () => bonusOf(book.rules, values.unit, values.time));
    return extend((isArticle ? articleHunt : librariesHunt)(values, timeBonus, book), { assumptions });
  },
});
