import { inEach, type Text, text, uniqueTexts, verbatim, within } from "@kostka/base";
import { assuming } from "../../registry/ruleset.ts";
import { lines, plus, whoStarts } from "../../script.ts";
import { duelRounds, planDuel } from "../../system/duel.ts";
import type { Duellist } from "../../system/duel-story.ts";
import { fromGm, GM_MODIFIER } from "../../system/modifiers.ts";
import { character } from "../../system/parameter.ts";
import { question } from "../../system/question.ts";
import { type BuiltCharacter, buildCharacter, EQUIPMENT_SETTINGS } from "../character/build.ts";
import { SAMPLE_CHARACTERS } from "../character/samples.ts";
import type { DrdplusRules } from "../settings.ts";
import { attackRoll, malusRoll, woundThresholds } from "../wounds.ts";

/** The disputed settings of a character that reach its combat numbers. */
const REACHING_COMBAT: readonly (keyof DrdplusRules)[] = ["negativeHalves", "dwarvesAreShort", "defenseRoundsUp"];

interface Fighter extends Duellist {
  readonly built: BuiltCharacter;
  /** The variable that holds the malus from wounds. */
  readonly malus: string;
  /** A combat roll with the given number. */
  roll(bonus: number): string;
}

function fighterOf(rules: DrdplusRules, built: BuiltCharacter, side: 1 | 2, name: Text, modifier: number): Fighter {
  const [loss, malus] = [`wounds${side}`, `malus${side}`];
  const endurance = woundThresholds(rules, built.derived.woundLimit).unconscious;
  return {
    built,
    name,
    loss,
    malus,
    endurance,
    standing: `${loss} < ${endurance}`,
    roll: (bonus) => `${plus(rules.roll, bonus + modifier)} + ${malus}`,
  };
}

/** The target takes its best defence. A parry before one's own attack would forfeit that attack. */
function strike(rules: DrdplusRules, attacker: Fighter, target: Fighter, targetHasAttacked: boolean): string {
  const { dodge, parry, block, armour, helm } = target.built.combat;
  const mayParry = targetHasAttacked && rules.duelParry === "afterAttack";
  const from = woundThresholds(rules, target.built.derived.woundLimit);
  const lowersAll = rules.malusLowers === "everything";
  const { loss, malus } = target;
  const willRoll = plus(rules.roll, target.built.properties.will) + (lowersAll ? ` + ${malus}` : "");
  const blow = {
    attack: attacker.roll(attacker.built.combat.attackNumber),
    defense: target.roll(Math.max(dodge, block ?? dodge, mayParry ? parry : dodge)),
    baseOfWounds: attacker.built.combat.baseOfWounds,
    protection: armour,
    helm,
    malus: lowersAll ? attacker.malus : undefined,
  };
  return attackRoll(
    rules,
    blow,
    lines(
      `${loss} = min(${from.unconscious}, ${loss} + wound)`,
      `if wound > 0 and ${loss} >= ${from.malus} and ${target.standing} { ${malus} = min(${malus}, ${malusRoll(rules, willRoll)}) }`,
    ),
  );
}

function exchange(rules: DrdplusRules, opener: Fighter, replier: Fighter): string {
  const reply = strike(rules, replier, opener, true);
  return lines(
    strike(rules, opener, replier, false),
    rules.fallenStrikesBack ? reply : `if ${replier.standing} {\n${reply}\n}`,
  );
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
    rounds: duelRounds("drdplus"),
    modifier: GM_MODIFIER,
  },
  example: { first: SAMPLE_CHARACTERS[0], second: SAMPLE_CHARACTERS[1] },
  plan(values, ruleset) {
    const rules = ruleset.drdplus;
    const [one, two] = (["first", "second"] as const).map((key) =>
      within({ path: [key] }, () => buildCharacter(values[key], rules)),
    );
    const areNamed = one.name !== two.name && one.name !== "" && two.name !== "";
    const first = fighterOf(rules, one, 1, areNamed ? verbatim(one.name) : text("the first", "první"), values.modifier);
    const second = fighterOf(rules, two, 2, areNamed ? verbatim(two.name) : text("the second", "druhý"), 0);
    const round = lines(
      whoStarts(first.roll(one.combat.fightNumber), second.roll(two.combat.fightNumber), rules.fightTies),
      `if order > 0 {\n${exchange(rules, first, second)}\n} else {\n${exchange(rules, second, first)}\n}`,
    );
    const numbersOf = ({ combat }: BuiltCharacter): string =>
      `BČ ${combat.fightNumber}, ÚČ ${combat.attackNumber}, ZZ ${combat.baseOfWounds}`;
    return {
      ...planDuel(
        first,
        second,
        "wounds1 = 0; malus1 = 0; wounds2 = 0; malus2 = 0",
        round,
        values.rounds ?? rules.duelRounds,
        rules.fallenStrikesBack,
      ),
      short: `${numbersOf(one)} | ${numbersOf(two)}`,
      modifiers: fromGm(values.modifier),
      warnings: [first, second].flatMap(({ name, built }) =>
        built.breaches.map((breach) => inEach((it) => `${name[it]}: ${breach.text[it]}`)),
      ),
      assumptions: uniqueTexts([
        ...assuming(
          ruleset,
          "drdplus",
          "fightTies",
          "attackTieHits",
          "armourStops",
          "headHitMargin",
          "malusLowers",
          "duelParry",
          "fallenStrikesBack",
        ),
        ...(values.rounds === undefined ? assuming(ruleset, "drdplus", "duelRounds") : []),
        ...assuming(ruleset, "drdplus", ...EQUIPMENT_SETTINGS),
        ...assuming(
          ruleset,
          "drdplus",
          ...[...one.restsOn, ...two.restsOn].filter((key) => REACHING_COMBAT.includes(key)),
        ),
      ]),
    };
  },
});
