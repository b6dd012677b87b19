// A whole game in one file: roll a d20 and a trait, and reach the difficulty. It shows what a new game has to supply.
import { text } from "@kostka/base";
import { build } from "@kostka/dice";
import { statOf } from "../../src/system/actor.ts";
import { Attributes } from "../../src/system/attributes.ts";
import { planCheck } from "../../src/system/check.ts";
import { limitsIn } from "../../src/system/combat.ts";
import { FIGHT_SETTINGS } from "../../src/system/fight-settings.ts";
import { commonHarm } from "../../src/system/game-system.ts";
import { ADVANTAGE, DISADVANTAGE } from "../../src/system/modifiers.ts";
import { number } from "../../src/system/parameter.ts";
import { question } from "../../src/system/question.ts";
import { RuleFile } from "../../src/system/rule-file.ts";
import { dice, whole } from "../../src/system/setting.ts";

const RULES = new RuleFile(
  "toy/rules.kostka",
  `def toy.roll(edge) = if edge > 0 then best(2, toy.die) else if edge < 0 then worst(2, toy.die) else toy.die
   def toy.fallDamage(storeys) = repeat(storeys, toy.fallDie)`,
);

const tumble = question({
  id: "toy tumble",
  title: text("Tumble", "Kotrmelec"),
  summary: text("A fall down the stairs.", "Pád ze schodů."),
  parameters: { storeys: number(text("Storeys", "Patra"), { min: 0 }) },
  example: { storeys: 2 },
  plan: ({ storeys }, book) => ({
    ...book.plan(
      new RuleFile("toy/tumble.kostka", "output bruises = toy.fallDamage(storeys)"),
      { storeys },
      {
        bruises: text("Bruises", "Modřiny"),
      },
    ),
    short: book.show(build.call("toy.fallDamage", storeys)),
  }),
});

export const TOY = {
  id: "toy",
  name: text("Toy", "Hračka"),
  shortName: "Toy",
  aliases: [],
  settings: {
    die: dice("1k20", "book", text("Die of a check", "Kostka hodu")),
    fallDie: dice("1k4", "book", text("Die of a fall", "Kostka pádu")),
    deathMargin: whole(3, "assumed", text("Harm past a knock-out that kills", "Zranění navíc, které zabíjí")),
    ...FIGHT_SETTINGS,
  },
  cellNames: [],
  ruleFiles: [RULES],
  questions: [tumble],
  calculators: [],
  printing: {
    die: "1k20",
    sign: "vs.",
    omitsDie: false,
    modifier: text("Modifier", "Oprava"),
    exampleCheck: "1k20 + Might vs. 10",
    exampleOpponent: "Wits=1",
    partyColumns: ["Might", "Wits"],
  },
  attributes: new Attributes([
    { name: "Might", aliases: ["Svaly"] },
    { name: "Wits", aliases: [] },
  ]),
  die: (edge) => build.call("toy.roll", edge),
  planCheck: (check, book) => planCheck(check, true, book),
  advantage(advantages, disadvantages) {
    const edge = Math.sign(advantages - disadvantages);
    return edge === 0 ? [] : [{ label: edge > 0 ? ADVANTAGE : DISADVANTAGE, value: 0, edge }];
  },
  life: {
    needs: { knockOut: text("hit points", "životů"), death: text("hit points", "životů") },
    hasHitPoints: true,
    onlyAddsUp: true,
    limitsOf({ hitPoints }, { deathMargin }) {
      const knockOut = hitPoints();
      return { knockOut, death: knockOut && knockOut + deathMargin };
    },
    assumptions: (book, includesDeath) => (includesDeath ? book.assuming("deathMargin") : []),
  },
  combat: {
    ruleFile: new RuleFile(
      "toy/fight.kostka",
      `def game.order(who) = toy.die
       def game.attack(who, target, isSurprised) = if toy.die + might[who] >= 11 then 1k4 else 0`,
    ),
    keys: {},
    numbersOf(actor, role, { system }) {
      const limits = limitsIn(actor, role);
      const numbers = { might: statOf(actor.stats, system.attributes, "Might") ?? 0 };
      return { ...limits, points: limits.knockOut, numbers, ranged: false, reload: 0, warnings: [], assumptions: [] };
    },
    rerollsTies: () => false,
    fallenStillAct: () => false,
    assumptions: () => [],
  },
  fall: {
    unit: { en: ["storey", "storeys"], cs: ["patro", "patra", "pater", "patra"] },
    harmOf: ({ height }, book) => commonHarm(build.call("toy.fallDamage", Math.ceil(height)), book),
  },
  bonusesByLevel: () => [1, 2, 3],
};
