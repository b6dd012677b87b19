import { type Choices, type Text, text } from "@kostka/base";
import type { Rulebook } from "../system/rulebook.ts";
import { dice, flag, oneOf, type Setting, SMALL, table, type ValuesOf, whole } from "../system/setting.ts";
import { underTopic } from "../system/topics.ts";
import { CHARACTER_SETTINGS } from "./character/settings.ts";
import { COMBAT_SETTINGS } from "./combat-settings.ts";
import { DRDPLUS_FIGHT_SETTINGS } from "./fight-settings.ts";

// "article" is the Czech encyclopedia article on the game; "libraries" are the drdplusinfo PHP libraries (MIT).

/** The two sources give these rules in different forms. */
export const FORMS = {
  jumpForm: {
    article: text("on Agility", "na Obratnost"),
    libraries: text("on Speed and athletics", "na Rychlost a atletiku"),
  },
  huntForm: {
    article: text("for days of food", "na počet dnů jídla"),
    libraries: text("for the quality of the catch", "na kvalitu úlovku"),
  },
  singingForm: {
    article: text("on Charisma", "na Charisma"),
    libraries: text("on Knack and skill", "na Zručnost a dovednost"),
  },
} as const;

export type Form = "article" | "libraries";

const SOURCES_OF_FORMS = text(
  "The first choice comes from an encyclopedia article on the game, and the second from the programs of drdplus.info.",
  "První možnost uvádí encyklopedický článek o hře, druhou programy webu drdplus.info.",
);

function form(label: Text, choices: Choices<Form>): Setting<Form> {
  return { ...oneOf("disputed", label, choices), note: SOURCES_OF_FORMS };
}

const ROLLS = {
  ...underTopic("rolls", {
    roll: dice("2k6+", "article", text("The game's roll", "Základní hod hry")),
    opposedTieSucceeds: flag(
      true,
      "assumed",
      text("In a check against an opponent's roll, a tie succeeds", "V hodu proti hodu protivníka je remíza úspěch"),
    ),
    negativeHalves: oneOf("disputed", text("A negative half is rounded", "Záporná polovina se zaokrouhluje"), {
      away: text("away from zero", "od nuly"),
      up: text("upwards", "nahoru"),
    }),
  }),
  ...underTopic("scale", {
    series: table(
      [1, 1.1, 1.2, 1.4, 1.6, 1.8, 2, 2.2, 2.5, 2.8, 3.2, 3.6, 4, 4.5, 5, 5.6, 6.3, 7, 8, 9],
      "libraries",
      text("Values of the bonuses 0 to 19", "Hodnoty bonusů 0 až 19"),
      { min: 1, max: 10, whole: false },
    ),
    unitBonuses: table(
      {
        m: 0,
        km: 60,
        "m/round": 0,
        "km/h": 9,
        round: 0,
        minute: 16,
        hour: 51,
        day: 73,
        month: 102,
        year: 124,
        kg: -20,
        amount: 0,
        wounds: -10,
        fatigue: -10,
      },
      "libraries",
      text("The bonus of one unit", "Bonus jedné jednotky"),
      { min: -200, max: 200 },
    ),
    sixths: table(
      { amount: [20, 12, 7, 4, 2], wounds: [10, 10, 7, 4, 2] },
      "libraries",
      text("Steps below one unit that still give 1/6 to 5/6", "Kroky pod jednotkou, které ještě dávají 1/6 až 5/6"),
      { min: 0, max: 100 },
    ),
  }),
};

const ACTIVITIES = underTopic("activities", {
  resistMagicBase: whole(
    3,
    "article",
    text("Resisting magic: added to the caster's Charisma", "Odolání magii: přičítá se k Charismatu sesilatele"),
    -100,
  ),
  tracking: table(
    { perPractice: 3, tracks: 10, count: 13, species: 16 },
    "article",
    text("Tracking: bonus and thresholds", "Čtení stop: bonus a prahy"),
    SMALL,
  ),
  lockAids: table(
    { tools: 5, wire: 2, plan: 3 },
    "article",
    text("Bonuses to picking a lock", "Bonusy k odemykání zámku"),
    SMALL,
  ),
  lockTies: oneOf("assumed", text("A lock's difficulty must be", "Obtížnost zámku je nutné"), {
    reach: text("reached", "dorovnat"),
    exceed: text("exceeded", "přehodit"),
  }),
  chasmDifficulty: whole(12, "article", text("Usual difficulty of a chasm", "Obvyklá obtížnost propasti"), -100),
  jumpForm: form(text("A jump's length is rolled", "Délka skoku se hází"), FORMS.jumpForm),
  jumpDie: dice("1k6", "libraries", text("Die of a jump on Speed", "Kostka skoku na Rychlost")),
  jumps: table(
    { long: { standing: -3, running: 6 }, high: { standing: -6, running: 3 } },
    "libraries",
    text("Bonuses to a jump on Speed", "Bonusy ke skoku na Rychlost"),
    SMALL,
  ),
  runUp: whole(5, "libraries", text("Metres of run-up for a running jump", "Nejkratší rozběh ke skoku v metrech")),
  huntForm: form(text("A hunt is rolled", "Lov se hází"), FORMS.huntForm),
  hunting: table(
    { perRank: 2, usualTime: 57, shortestTime: 45, mostFromGm: 3 },
    "libraries",
    text("Bonuses to a hunt for quality", "Bonusy k lovu na kvalitu úlovku"),
    SMALL,
  ),
  catchQuality: table(
    { plants: 7, insects: 9, slugs: 11, reptiles: 13, rodents: 15, meat: 17, goodMeat: 19 },
    "libraries",
    text("Quality that each catch needs", "Kvalita potřebná pro každý úlovek"),
    SMALL,
  ),
  catchHealing: table(
    { none: -7, plants: -4, insects: -3, slugs: -2, reptiles: -1, rodents: 0, meat: 0, goodMeat: 1 },
    "libraries",
    text("What each catch does to healing and rest", "Vliv úlovku na léčení a odpočinek"),
    SMALL,
  ),
  singingForm: form(text("Singing is rolled", "Zpěv se hází"), FORMS.singingForm),
  singingPerRank: whole(
    3,
    "libraries",
    text("Singing on Knack: bonus for each rank", "Zpěv na Zručnost: bonus za stupeň"),
  ),
  knowledgeDie: dice("1k6", "libraries", text("Die of a knowledge roll", "Kostka hodu na znalosti")),
  knowledgeMargin: whole(
    3,
    "libraries",
    text(
      "Knowledge: margin of a fatal failure or full success",
      "Znalosti: rozdíl pro fatální neúspěch a úplný úspěch",
    ),
    1,
  ),
  treatmentOffset: whole(
    0,
    "assumed",
    text(
      "Added to a treatment's quality to give the wounds bonus",
      "Přičítá se ke kvalitě ošetření, aby vyšel bonus zranění",
    ),
    -100,
  ),
  riddleUsualRoll: whole(
    7,
    "assumed",
    text("The total that solves a riddle in its usual time", "Výsledek, při němž hádanka zabere obvyklý čas"),
    -100,
  ),
});

export const DRDPLUS_SETTINGS = {
  ...ROLLS,
  ...ACTIVITIES,
  ...CHARACTER_SETTINGS,
  ...COMBAT_SETTINGS,
  ...DRDPLUS_FIGHT_SETTINGS,
};

export type DrdplusRules = ValuesOf<typeof DRDPLUS_SETTINGS>;
export type DrdplusBook = Rulebook<DrdplusRules>;
