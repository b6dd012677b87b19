import { text } from "@kostka/dice";
import { mapRecord } from "../input.ts";
import { dice, flag, oneOf, table, type ValuesOf, whole } from "../ruleset/setting.ts";
import { FATE_DICE, FATE_POINTS, RACE_TABLE, SKILL_POINTS, WOMEN_TABLE } from "./character/tables.ts";
import { ARMOURS, HELMS, SHIELDS, WEAPONS } from "./equipment.ts";

// "article" is the Czech encyclopedia article on the game; "libraries" are the drdplusinfo PHP libraries (MIT).

export const FORMS = {
  article: text("as in the encyclopedia article", "podle encyklopedického článku"),
  libraries: text("as in the drdplusinfo libraries", "podle knihoven drdplusinfo"),
} as const;

const SMALL = { min: -100, max: 100 };

const ROLLS = {
  roll: dice("2k6+", "article", text("The game's roll", "Základní hod hry")),
  negativeHalves: oneOf("disputed", text("A negative half is rounded", "Záporná polovina se zaokrouhluje"), {
    away: text("away from zero", "od nuly"),
    up: text("upwards", "nahoru"),
  }),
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
};

const ACTIVITIES = {
  resistMagicBase: whole(
    3,
    "article",
    text("Resisting magic: added to the caster's Charisma", "Odolání magii: přičítá se k Charismatu sesilatele"),
    -100,
  ),
  tracking: table(
    { perPractice: 3, tracks: 10, count: 13, species: 16 },
    "article",
    text("Tracking: bonus and thresholds", "Stopování: bonus a prahy"),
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
  jumpForm: oneOf("disputed", text("A jump's length is rolled", "Délka skoku se hází"), FORMS),
  jumpDie: dice("1k6", "libraries", text("Die of the libraries' jump", "Kostka skoku podle knihoven")),
  jumps: table(
    { long: { standing: -3, running: 6 }, high: { standing: -6, running: 3 } },
    "libraries",
    text("Bonuses to the libraries' jump", "Bonusy ke skoku podle knihoven"),
    SMALL,
  ),
  runUp: whole(
    5,
    "libraries",
    text("Metres of run-up for a running jump", "Metry rozběhu potřebné pro skok s rozběhem"),
  ),
  huntForm: oneOf("disputed", text("A hunt is rolled", "Lov se hází"), FORMS),
  hunting: table(
    { perRank: 2, usualTime: 57, shortestTime: 45, mostFromGm: 3 },
    "libraries",
    text("The libraries' hunt", "Lov podle knihoven"),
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
  singingForm: oneOf("disputed", text("Singing is rolled", "Zpěv se hází"), FORMS),
  singingPerRank: whole(
    3,
    "libraries",
    text("The libraries' singing: bonus for each rank", "Zpěv podle knihoven: bonus za stupeň"),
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
};

const CHARACTERS = {
  races: table(RACE_TABLE, "libraries", text("Races", "Rasy"), { min: -100, max: 1000 }),
  women: table(WOMEN_TABLE, "libraries", text("Changes for women", "Úpravy pro ženy"), SMALL),
  professionBonus: whole(1, "libraries", text("Added to each primary property", "Přičítá se k hlavním vlastnostem")),
  firstLevelCap: whole(
    3,
    "libraries",
    text("Most that profession and fate add together", "Nejvíc, co dohromady přidá povolání a osud"),
  ),
  fatePoints: table(FATE_POINTS, "libraries", text("Points of each fate", "Body podle osudu"), { min: 0, max: 100 }),
  fateDice: table(FATE_DICE, "libraries", text("Increases by the die of fate", "Zvýšení podle kostky osudu"), {
    min: 0,
    max: 100,
  }),
  aboveOrigin: whole(
    3,
    "libraries",
    text("Most that possession or skills exceed origin by", "O kolik smí majetek či dovednosti převýšit původ"),
  ),
  gold: table(
    [1, 3, 10, 30, 100, 300, 1000, 3000, 10_000],
    "libraries",
    text("Gold by points of possession", "Zlaté podle bodů majetku"),
    { min: 0 },
  ),
  skillPoints: table(SKILL_POINTS, "libraries", text("Skill points by background", "Dovednostní body podle zázemí"), {
    min: 0,
    max: 100,
  }),
  skillRanks: table(
    { highest: 3, perLevel: 1, exchange: 2 },
    "libraries",
    text("Skill ranks and the exchange of points", "Stupně dovedností a směna bodů"),
    { min: 1, max: 100 },
  ),
  heightCorrection: table(
    { divisor: 3, offset: 2 },
    "libraries",
    text("Correction = height bonus / divisor − offset", "Oprava = bonus výšky / dělitel − posun"),
    { min: 1, max: 100 },
  ),
  dwarvesAreShort: flag(
    true,
    "disputed",
    text("Dwarves take the correction for height", "Trpaslíků se týká oprava za výšku"),
  ),
  looksCharisma: oneOf(
    "disputed",
    text("Beauty, dangerousness and dignity take", "Krása, nebezpečnost a důstojnost berou"),
    {
      half: text("half of Charisma", "polovinu Charismatu"),
      whole: text("all of Charisma", "celé Charisma"),
    },
  ),
  bodyWeightOffset: whole(
    12,
    "disputed",
    text("Taken from the weight bonus to give HmP", "Odečítá se od bonusu hmotnosti, aby vyšla HmP"),
  ),
  defenseRoundsUp: flag(
    true,
    "disputed",
    text("Defence rounds up and Shooting down", "Obrana se zaokrouhluje nahoru a Střelba dolů"),
  ),
  limitOffset: whole(
    10,
    "libraries",
    text("Added to give the bonus of the wound and fatigue limits", "Přičítá se, aby vyšel bonus meze zranění a únavy"),
    0,
    40,
  ),
  experience: table(
    { mostInCategory: 3, topLevel: 21, levelOffset: 15 },
    "libraries",
    text("Experience and levels", "Zkušenosti a úrovně"),
    { min: 0, max: 100 },
  ),
  levelCost: oneOf("disputed", text("The experience table gives the price of", "Tabulka zkušeností udává cenu za"), {
    reaching: text("reaching a level", "dosažení úrovně"),
    leaving: text("leaving a level", "opuštění úrovně"),
  }),
  levelUp: oneOf("disputed", text("A new level raises", "Nová úroveň zvyšuje"), {
    anyTwo: text("any two properties", "libovolné dvě vlastnosti"),
    oneOfEach: text("one primary and one secondary property", "jednu hlavní a jednu vedlejší vlastnost"),
  }),
  risesRunning: table(
    { primary: 2, secondary: 1 },
    "libraries",
    text("Levels in a row on which a property may rise", "Kolik úrovní po sobě smí vlastnost růst"),
    { min: 1, max: 100 },
  ),
};

const COMBAT = {
  weapons: table(
    mapRecord(WEAPONS, ({ row }) => row),
    "libraries",
    text("Weapons", "Zbraně"),
    SMALL,
  ),
  shields: table(
    mapRecord(SHIELDS, ({ row }) => row),
    "libraries",
    text("Shields", "Štíty"),
    SMALL,
  ),
  armours: table(
    mapRecord(ARMOURS, ({ row }) => row),
    "libraries",
    text("Armour", "Zbroje"),
    SMALL,
  ),
  helms: table(
    mapRecord(HELMS, ({ row }) => row),
    "libraries",
    text("Helms", "Přilby"),
    SMALL,
  ),
  weaponSkill: table(
    { fight: [-3, -2, -1, 0], attack: [-3, -2, -1, 0], cover: [-2, -1, -1, 0], wounds: [-1, -1, 0, 0] },
    "libraries",
    text("Maluses at skill ranks 0 to 3", "Postihy při stupni dovednosti 0 až 3"),
    SMALL,
  ),
  missingStrength: table(
    {
      fight: [0, -1, -1, -2, -2, -3, -3, -4, -4, -5, -5],
      attack: [0, 0, -1, -1, -2, -2, -3, -3, -4, -4, -5],
      cover: [0, 0, 0, -1, -1, -2, -2, -3, -3, -4, -4],
      wounds: [0, 0, 0, 0, -1, -1, -2, -2, -3, -3, -4],
      armour: [0, -2, -2, -2, -4, -4, -4, -8, -8, -12, -12],
    },
    "libraries",
    text("Maluses for 0 to 10 points of missing strength", "Postihy za 0 až 10 bodů chybějící síly"),
    SMALL,
  ),
  grips: table(
    { offStrength: -2, bothStrength: 2, bothWounds: 2 },
    "libraries",
    text("Off hand and both hands", "Vedlejší ruka a držení obouruč"),
    SMALL,
  ),
  skillLowersFight: flag(
    true,
    "disputed",
    text("Missing weapon skill lowers the fight number", "Chybějící dovednost se zbraní snižuje bojové číslo"),
  ),
  gripRaisesWounds: flag(
    true,
    "disputed",
    text("Strength from both hands counts towards wounds", "Síla z držení obouruč se počítá do základu zranění"),
  ),
  weaknessLowersDodge: flag(
    false,
    "disputed",
    text("A weapon that is too heavy also hinders a dodge", "Příliš těžká zbraň překáží i při úhybu"),
  ),
  armourSkillCountsOnce: flag(
    false,
    "disputed",
    text("Armour skill counts once for armour and helm together", "Nošení zbroje se počítá jednou pro zbroj i přilbu"),
  ),
  woundBaseOffset: whole(
    5,
    "libraries",
    text("Taken from the sum of Strength and weapon", "Odečítá se od součtu Síly a zranění zbraně"),
    0,
    40,
  ),
  woundDie: dice("1k6", "libraries", text("Die of a wound", "Kostka zranění")),
  woundRows: table(
    { malus: 1, unconscious: 2, dead: 3 },
    "libraries",
    text("Filled rows of wounds that bring each effect", "Zaplněné řádky zranění pro každý následek"),
    { min: 1, max: 10 },
  ),
  woundMalus: table(
    { reach: [5, 10, 15], malus: [-3, -2, -1, 0] },
    "libraries",
    text("The Will roll against a malus: thresholds and maluses", "Hod na Vůli proti postihu: prahy a postihy"),
    SMALL,
  ),
  fightTies: oneOf("assumed", text("A tied fight roll", "Shodný hod na boj"), {
    reroll: text("is rolled again", "hází se znovu"),
    first: text("goes to the first fighter", "začíná první bojovník"),
  }),
  attackTieHits: flag(false, "assumed", text("An attack equal to the defence hits", "Útok rovný obraně zasahuje")),
  armourStops: oneOf("assumed", text("Armour is subtracted from", "Ochrana zbroje se odečítá od"), {
    points: text("the points of wounds", "bodů zranění"),
    bonus: text("the wounds bonus", "bonusu zranění"),
  }),
  headHitMargin: whole(
    0,
    "assumed",
    text("Margin of an attack that hits the head (0 is never)", "Převaha útoku, která zasáhne hlavu (0 je nikdy)"),
  ),
  headHitBonus: whole(
    2,
    "libraries",
    text("Added to the power of a head hit", "Přičítá se k síle zásahu do hlavy"),
    0,
    40,
  ),
  malusLowers: oneOf("assumed", text("The malus from wounds lowers", "Postih za zranění snižuje"), {
    combat: text("fight, attack and defence", "boj, útok a obranu"),
    everything: text("every roll", "každý hod"),
  }),
  duelParry: oneOf("assumed", text("A duellist parries with the weapon", "Bojovník se v souboji kryje zbraní"), {
    afterAttack: text("only after their own attack", "jen po vlastním útoku"),
    never: text("never", "nikdy"),
  }),
  fallenStrikesBack: flag(
    false,
    "assumed",
    text("A fighter who drops still strikes in that round", "Vyřazený bojovník v tom kole ještě zaútočí"),
  ),
  duelRounds: whole(
    30,
    "assumed",
    text("Rounds after which a duel is a draw", "Počet kol, po němž souboj končí nerozhodně"),
    1,
  ),
};

export const DRDPLUS_SETTINGS = { ...ROLLS, ...ACTIVITIES, ...CHARACTERS, ...COMBAT };

export type DrdplusRules = ValuesOf<typeof DRDPLUS_SETTINGS>;
