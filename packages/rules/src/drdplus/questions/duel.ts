import { inEach, isBlank, type Text, text, uniqueTexts, verbatim, within, wrongValue } from "@kostka/base";
import { DUEL_ROUNDS, type DuelSide, planDuel } from "../../system/duel.ts";
import type { Parameter } from "../../system/parameter.ts";
import { question } from "../../system/question.ts";
import { type BuiltCharacter, buildCharacter, EQUIPMENT_SETTINGS, REACHING_COMBAT } from "../character/build.ts";
import type { Character } from "../character/character.ts";
import { readCharacter } from "../character/read.ts";
import { SAMPLE_CHARACTERS } from "../character/samples.ts";
import { BONUS_OR_MALUS, bonusOrMalus } from "../modifier.ts";
import type { DrdplusBook, DrdplusRules } from "../settings.ts";
import { woundThresholds } from "../wounds.ts";
import DUEL from "./duel.kostka.ts";

function character(label: Text): Parameter<Character> {
  const read = (given: unknown): Character => {
    if (isBlank(given)) throw wrongValue(given, text("a DrD+ character", "postava DrD+"));
    return readCharacter(given);
  };
  return { kind: "character", label, required: true, read };
}

function sideOf(
  rules: DrdplusRules,
  { combat, derived, properties }: BuiltCharacter,
  name: Text,
  modifier: number,
): DuelSide {
  const { dodge, parry, block = dodge } = combat;
  // A fighter takes their best defence. A parry before their own attack would forfeit that attack.
  const defense = Math.max(dodge, block);
  const lateDefense = rules.duelParry === "afterAttack" ? Math.max(defense, parry) : defense;
  return {
    name,
    endurance: woundThresholds(rules, derived.woundLimit).unconscious,
    numbers: {
      fight: combat.fightNumber + modifier,
      attack: combat.attackNumber + modifier,
      defense: defense + modifier,
      lateDefense: lateDefense + modifier,
      base: combat.baseOfWounds,
      armour: combat.armour,
      helm: combat.helm,
      limit: derived.woundLimit,
      will: properties.will,
    },
  };
}

export const duel = question({
  id: "drdplus duel",
  title: text("Duel", "Souboj"),
  summary: text(
    "Two built characters fight until one passes out: who wins, how long it takes and what it costs.",
    "Dvě hotové postavy bojují, dokud jedna neomdlí: kdo vyhraje, jak dlouho to trvá a co ji to stojí.",
  ),
  parameters: {
    first: character(text("First character", "První postava")),
    second: character(text("Second character", "Druhá postava")),
    rounds: DUEL_ROUNDS,
    modifier: BONUS_OR_MALUS,
  },
  groups: [
    { title: text("One side", "Jedna strana"), keys: ["first", "modifier"] },
    { title: text("The other side", "Druhá strana"), keys: ["second"] },
  ],
  example: { first: SAMPLE_CHARACTERS[0], second: SAMPLE_CHARACTERS[1] },
  plan(values, book: DrdplusBook) {
    const { rules } = book;
    const [one, two] = (["first", "second"] as const).map((key) =>
      within({ path: [key] }, () => buildCharacter(values[key], rules)),
    );
    const areNamed = one.name !== two.name && one.name !== "" && two.name !== "";
    const sides = [
      sideOf(rules, one, areNamed ? verbatim(one.name) : text("the first", "první"), values.modifier),
      sideOf(rules, two, areNamed ? verbatim(two.name) : text("the second", "druhý"), 0),
    ] as const;
    const mostRounds = values.rounds ?? rules.duelRounds;
    const numbersOf = ({ combat }: BuiltCharacter): string =>
      `BČ ${combat.fightNumber}, ÚČ ${combat.attackNumber}, ZZ ${combat.baseOfWounds}`;
    return {
      ...planDuel({ rounds: DUEL, mostRounds, sides, bothStrike: rules.fallenStrikesBack }, book),
      short: `${numbersOf(one)} | ${numbersOf(two)}`,
      modifiers: bonusOrMalus(values.modifier),
      warnings: [one, two].flatMap(({ breaches }, side) =>
        breaches.map((breach) => inEach((it) => `${sides[side].name[it]}: ${breach.text[it]}`)),
      ),
      assumptions: uniqueTexts([
        ...book.assuming(
          "fightTies",
          "attackTieHits",
          "armourStops",
          "headHitMargin",
          "malusLowers",
          "duelParry",
          "fallenStrikesBack",
        ),
        ...(values.rounds === undefined ? book.assuming("duelRounds") : []),
        ...book.assuming(...EQUIPMENT_SETTINGS),
        ...book.assuming(...[...one.restsOn, ...two.restsOn].filter((key) => REACHING_COMBAT.includes(key))),
      ]),
    };
  },
});
