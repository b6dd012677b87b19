import { text } from "@kostka/base";
import { DUEL_LENGTH } from "../system/fight-settings.ts";
import type { Rulebook } from "../system/rulebook.ts";
import { dice, flag, oneOf, table, type ValuesOf, whole } from "../system/setting.ts";
import { underTopic } from "../system/topics.ts";
import { HLIDKA_FIGHT_SETTINGS } from "./fight-settings.ts";

/** "book" is the rulebook's chapter on mechanics; "sheet" is the game's Roll20 character sheet and compendium. */
export const HLIDKA_SETTINGS = {
  ...underTopic("rolls", {
    checkDie: dice("1k10", "book", text("Die of a check", "Kostka ověřovacího hodu")),
    tieSucceeds: flag(
      false,
      "book",
      text("A total equal to the difficulty succeeds", "Výsledek rovný obtížnosti je úspěch"),
    ),
    advantage: whole(5, "book", text("Advantage adds", "Výhoda přidává")),
    disadvantage: whole(5, "book", text("Disadvantage takes away", "Nevýhoda ubírá")),
    advantageStacks: flag(
      false,
      "book",
      text("Several advantages or disadvantages add up", "Více výhod či nevýhod se sčítá"),
    ),
    contestReroll: oneOf(
      "assumed",
      text("A tied contest is rolled again by", "Při remíze v porovnávacím hodu házejí znovu"),
      {
        leaders: text("those tied for the lead", "jen ti, kdo se dělí o vedení"),
        everyone: text("everyone", "všichni"),
      },
    ),
    criticals: flag(
      false,
      "assumed",
      text("The highest and lowest face can be critical", "Nejvyšší a nejnižší hod může být kritický"),
    ),
    criticalDie: dice("1k10", "assumed", text("Die that confirms a critical", "Kostka potvrzující kritický hod")),
  }),
  ...underTopic("character", {
    modifierFromBase: table(
      { divisor: 2, offset: 5 },
      "sheet",
      text("Modifier = base / divisor − offset", "Oprava = základ / dělitel − posun"),
      { min: 1, max: 100 },
    ),
    hitPointGrowth: table(
      { base: 10, level: 3, divisor: 8 },
      "assumed",
      text("Hit points = (Odolnost + a) × (level + b) / c", "Životy = (Odolnost + a) × (úroveň + b) / c"),
      { min: 1, max: 100 },
    ),
    growth: table(
      { firstSkill: 3, perLevel: 1, topLevel: 24 },
      "sheet",
      text("Typical growth of a class skill", "Obvyklý růst dovednosti povolání"),
      { min: 1, max: 100 },
    ),
  }),
  ...underTopic("life", {
    knockOutAt: whole(
      0,
      "assumed",
      text("Hit points at which a character passes out", "Životy, při nichž postava upadá do bezvědomí"),
      -1000,
    ),
    deathLimit: whole(
      10,
      "sheet",
      text("The death limit is minus (ODO + this)", "Hranice smrti je minus (ODO + toto číslo)"),
    ),
    deadAtLimit: flag(
      false,
      "assumed",
      text("A character exactly at the death limit is dead", "Postava přesně na hranici smrti je mrtvá"),
    ),
  }),
  ...underTopic("hazards", {
    breathMinimum: whole(1, "book", text("Fewest rounds that a breath lasts", "Nejmenší počet kol zadrženého dechu")),
    unpreparedRounds: whole(
      0,
      "assumed",
      text("Harmless rounds without air when unprepared", "Kolik kol vydrží bez újmy, kdo se nestihl nadechnout"),
    ),
    drowningDie: dice(
      "1k6",
      "book",
      text("Damage added in each round of drowning", "Zranění, které při tonutí přibývá každé kolo"),
    ),
    firstAidMinutes: whole(5, "book", text("Minutes in which first aid must come", "Lhůta pro první pomoc v minutách")),
    firstAidDifficulty: whole(8, "book", text("Usual difficulty of first aid", "Obvyklá obtížnost první pomoci")),

    fallSafeHeight: whole(2, "book", text("Harmless height of a fall, in sáhs", "Neškodná výška pádu v sázích")),
    fallStep: whole(2, "book", text("Sáhs in one step of a fall", "Sáhy na jeden stupeň pádu"), 1),
    fallSteps: oneOf("assumed", text("Steps of a fall that count", "Stupně pádu, které se počítají"), {
      started: text("every started one", "každý započatý"),
      completed: text("only whole ones", "jen celé"),
    }),
    fallDie: dice(
      "1k6",
      "book",
      text("Damage added by each step of a fall", "Zranění přibývající s každým stupněm pádu"),
    ),
    plannedJump: whole(2, "book", text("Sáhs that a planned jump takes off", "Kolik sáhů ubírá plánovaný skok")),
    criticalFallHeight: whole(
      6,
      "book",
      text("Height above which a critical injury threatens", "Výška, nad kterou hrozí kritické zranění"),
    ),
  }),
  ...underTopic("combat", {
    roundSeconds: whole(6, "sheet", text("Seconds in a round", "Délka kola v sekundách"), 1),
    initiativeDie: dice("1k6", "sheet", text("Die of initiative", "Kostka iniciativy")),
    attackDie: dice("1k6!", "sheet", text("Die of an attack", "Kostka útoku")),
    defenseDie: dice("1k6!", "sheet", text("Die of a defence", "Kostka obrany")),
    initiativeTies: oneOf("assumed", text("Tied initiative", "Shodná iniciativa"), {
      reroll: text("is rolled again", "hází se znovu"),
      first: text("goes to the first fighter", "začíná první bojovník"),
    }),
    attackTieHits: flag(false, "assumed", text("An attack equal to the defence hits", "Útok rovný obraně zasahuje")),
    marginAddsDamage: flag(
      true,
      "assumed",
      text("The attack's margin adds to the damage", "Rozdíl útoku a obrany se přičítá ke zranění"),
    ),
    minimumDamage: whole(1, "assumed", text("Least damage of a hit", "Nejmenší zranění při zásahu")),
    tenacityReach: whole(
      100,
      "assumed",
      text(
        "Per cent of the way to death that Urputnost fights on",
        "Kam až bojuje postava s Urputností, v procentech od vyřazení ke smrti",
      ),
      0,
      100,
    ),
    duelRounds: DUEL_LENGTH,
  }),
  ...HLIDKA_FIGHT_SETTINGS,
};

export type HlidkaRules = ValuesOf<typeof HLIDKA_SETTINGS>;
export type HlidkaBook = Rulebook<HlidkaRules>;
