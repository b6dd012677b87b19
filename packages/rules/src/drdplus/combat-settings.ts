import { text } from "@kostka/base";
import { DUEL_LENGTH } from "../system/fight-settings.ts";
import { equipment } from "../system/items.ts";
import { dice, flag, oneOf, SMALL, table, whole } from "../system/setting.ts";
import { underTopic } from "../system/topics.ts";
import { ARMOURS, HELMS, SHIELDS, WEAPONS } from "./equipment.ts";

export const COMBAT_SETTINGS = {
  ...underTopic("equipment", {
    weapons: equipment("weapon", WEAPONS, "libraries", text("Weapons", "Zbraně")),
    shields: equipment("shield", SHIELDS, "libraries", text("Shields", "Štíty")),
    armours: equipment("armour", ARMOURS, "libraries", text("Armour", "Zbroje")),
    helms: equipment("helm", HELMS, "libraries", text("Helms", "Přilby")),
  }),
  ...underTopic("combat", {
    weaponSkill: table(
      { fight: [-3, -2, -1, 0], attack: [-3, -2, -1, 0], cover: [-2, -1, -1, 0], wounds: [-1, -1, 0, 0] },
      "libraries",
      text("Maluses at skill ranks 0 to 3", "Postihy při stupni dovednosti 0 až 3"),
      SMALL,
    ),
    usualSkill: whole(
      3,
      "assumed",
      text(
        "Rank in weapons, shields and armour where none is given",
        "Stupeň dovednosti se zbraní, štítem a zbrojí, není-li zadán",
      ),
      0,
      3,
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
      text("Maluses for 0 to 10 points of missing Strength", "Postihy za 0 až 10 bodů chybějící Síly"),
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
      text(
        "Armour skill counts once for armour and helm together",
        "Nošení zbroje se počítá jednou pro zbroj i přilbu",
      ),
    ),
    fightTies: oneOf("assumed", text("A tied fight roll", "Shodný hod na boj"), {
      reroll: text("is rolled again", "hází se znovu"),
      first: text("goes to the first fighter", "začíná první bojovník"),
    }),
    attackTieHits: flag(false, "assumed", text("An attack equal to the defence hits", "Útok rovný obraně zasahuje")),
    duelParry: oneOf("assumed", text("A duellist parries with the weapon", "Bojovník se v souboji kryje zbraní"), {
      afterAttack: text("only after their own attack", "jen po vlastním útoku"),
      never: text("never", "nikdy"),
    }),
    fallenStrikesBack: flag(
      false,
      "assumed",
      text("A fighter who drops still strikes in that round", "Kdo upadne do bezvědomí, v tom kole ještě zaútočí"),
    ),
    duelRounds: DUEL_LENGTH,
  }),
  ...underTopic("life", {
    woundBaseOffset: whole(
      5,
      "libraries",
      text(
        "Base of wounds: taken from the sum of Strength and weapon",
        "Základ zranění: odečítá se od součtu Síly a zranění zbraně",
      ),
      0,
      40,
    ),
    woundDie: dice("1k6", "libraries", text("Die of a wound", "Kostka zranění")),
    woundRows: table(
      { malus: 1, unconscious: 2, dead: 3 },
      "libraries",
      text(
        "Filled rows of wounds that bring each effect",
        "Kolik zaplněných řádků zranění znamená postih, bezvědomí a smrt",
      ),
      { min: 1, max: 10 },
    ),
    woundMalus: table(
      { reach: [5, 10, 15], malus: [-3, -2, -1, 0] },
      "libraries",
      text("The Will roll against a malus: thresholds and maluses", "Hod na Vůli proti postihu: prahy a postihy"),
      SMALL,
    ),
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
    healingEndsMalus: flag(
      true,
      "assumed",
      text("Healing to under one row ends the malus", "Vyléčením pod jeden řádek postih končí"),
    ),
    malusLowers: oneOf("assumed", text("The malus from wounds lowers", "Postih za zranění snižuje"), {
      combat: text("fight, attack and defence", "boj, útok a obranu"),
      everything: text("every roll", "každý hod"),
    }),
  }),
};
