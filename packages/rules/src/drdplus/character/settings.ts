import { text } from "@kostka/base";
import { flag, oneOf, SMALL, table, whole } from "../../system/setting.ts";
import { underTopic } from "../../system/topics.ts";
import { FATE_DICE, FATE_POINTS, RACE_TABLE, SKILL_POINTS, WOMEN_TABLE } from "./tables.ts";

export const CHARACTER_SETTINGS = underTopic("character", {
  races: table(RACE_TABLE, "libraries", text("Races", "Rasy"), { min: -100, max: 1000 }),
  women: table(WOMEN_TABLE, "libraries", text("Changes for women", "Úpravy pro ženy"), SMALL),
  professionBonus: whole(
    1,
    "libraries",
    text("The profession adds to each primary property", "Povolání přidává ke každé hlavní vlastnosti"),
  ),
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
    text("Beauty, dangerousness and dignity take", "Do Krásy, Nebezpečnosti a Důstojnosti se počítá"),
    {
      half: text("half of Charisma", "polovina Charismatu"),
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
});
