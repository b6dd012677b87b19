import { type Text, text } from "@kostka/base";
import { assuming } from "../../registry/ruleset.ts";
import { lines, plus, whoStarts } from "../../script.ts";
import { duelRounds, planDuel } from "../../system/duel.ts";
import type { Duellist } from "../../system/duel-story.ts";
import { fromGm, GM_MODIFIER, type Modifier, totalOf } from "../../system/modifiers.ts";
import { type ArgumentsOf, count, extra, flag, type Parameter } from "../../system/parameter.ts";
import { question } from "../../system/question.ts";
import { ADVANTAGE, advantageModifiers, DISADVANTAGE } from "../general-rules.ts";
import { HIT_POINTS, knockOutDamage, lethalDamage, lifeAssumptions } from "../life.ts";
import type { HlidkaRules } from "../settings.ts";

const OWN = {
  hitPoints: HIT_POINTS,
  sil: extra(text("SIL modifier", "Oprava SIL")),
  obr: extra(text("OBR modifier", "Oprava OBR")),
  odo: extra(text("ODO modifier", "Oprava ODO")),
  attack: extra(text("Weapon's attack", "Útočnost zbraně")),
  damage: extra(text("Weapon's damage", "Zranění zbraně")),
  defense: extra(text("Armour, shield and weapon's defence", "Zbroj, štít a obrana zbraně")),
  ranged: flag(text("Attacks at range, with OBR", "Útočí na dálku, s OBR")),
  tenacity: flag(text("Has Urputnost", "Má Urputnost")),
  advantage: count(ADVANTAGE),
  disadvantage: count(DISADVANTAGE),
};

type Stats = ArgumentsOf<typeof OWN>;
type FoeParameters = { [Key in keyof typeof OWN as `foe${Capitalize<Key>}`]: (typeof OWN)[Key] };

const foeKey = (key: string): string => `foe${key[0].toUpperCase()}${key.slice(1)}`;
const ofFoe = ({ en, cs }: Text): Text => text(`Foe: ${en}`, `Protivník: ${cs}`);

const FOE = Object.fromEntries(
  Object.entries<Parameter>(OWN).map(([key, parameter]) => [
    foeKey(key),
    { ...parameter, label: ofFoe(parameter.label) },
  ]),
) as FoeParameters;

interface Fighter extends Duellist {
  readonly initiative: string;
  readonly attack: string;
  readonly defense: string;
  readonly damage: number;
}

function fighterOf(
  rules: HlidkaRules,
  stats: Stats,
  modifiers: readonly Modifier[],
  name: Text,
  loss: string,
): Fighter {
  const bonus = totalOf(modifiers);
  const knockOut = knockOutDamage(rules, stats.hitPoints);
  // Specific beats general: Urputnost overrides the knock-out limit.
  const beyond = stats.tenacity ? lethalDamage(rules, stats.hitPoints, stats.odo) - knockOut : 0;
  const endurance = knockOut + Math.ceil((beyond * rules.tenacityReach) / 100);
  return {
    name,
    loss,
    standing: `${loss} < ${endurance}`,
    initiative: plus(rules.initiativeDie, stats.obr + bonus),
    attack: plus(rules.attackDie, (stats.ranged ? stats.obr : stats.sil) + stats.attack + bonus),
    defense: plus(rules.defenseDie, stats.obr + stats.defense + bonus),
    damage: stats.damage,
    endurance,
  };
}

function strike(rules: HlidkaRules, attacker: Fighter, target: Fighter): string {
  const hitFrom = rules.attackTieHits ? 0 : 1;
  // Margins beyond a miss and beyond a sure knock-out all end alike; folding them keeps the answer exact.
  const decisive = Math.max(1, target.endurance - attacker.damage);
  const damage = rules.marginAddsDamage ? plus("margin", attacker.damage) : attacker.damage;
  return lines(
    `margin = max(${hitFrom - 1}, min(${decisive}, ${attacker.attack} - (${target.defense})))`,
    `${target.loss} = min(${target.endurance}, ${target.loss} + (if margin >= ${hitFrom} then max(${rules.minimumDamage}, ${damage}) else 0))`,
  );
}

export const duel = question({
  id: "hlidka duel",
  title: text("Duel", "Souboj"),
  summary: text(
    "Two fighters trade blows until one drops: who wins, how long it takes and what it costs.",
    "Dva bojovníci se bijí, dokud jeden nepadne: kdo vyhraje, jak dlouho to trvá a co ho to stojí.",
  ),
  parameters: { ...OWN, ...FOE, rounds: duelRounds("hlidka"), modifier: GM_MODIFIER },
  example: {
    hitPoints: 13,
    sil: 3,
    obr: 1,
    attack: 4,
    damage: 1,
    defense: 4,
    foeHitPoints: 11,
    foeSil: 1,
    foeObr: 3,
    foeAttack: 4,
    foeDefense: 3,
  },
  plan(values, ruleset) {
    const rules = ruleset.hlidka;
    const byKey: Readonly<Record<string, unknown>> = values;
    const foe = Object.fromEntries(Object.keys(OWN).map((key) => [key, byKey[foeKey(key)]])) as Stats;
    const own = [...advantageModifiers(rules, values.advantage, values.disadvantage), ...fromGm(values.modifier)];
    const theirs = advantageModifiers(rules, foe.advantage, foe.disadvantage);
    const first = fighterOf(rules, values, own, text("the hero", "hrdina"), "heroLost");
    const second = fighterOf(rules, foe, theirs, text("the foe", "protivník"), "foeLost");
    const exchange = (a: Fighter, b: Fighter): string =>
      lines(strike(rules, a, b), `if ${b.standing} {`, strike(rules, b, a), "}");
    const round = lines(
      whoStarts(first.initiative, second.initiative, rules.initiativeTies),
      `if order > 0 {\n${exchange(first, second)}\n} else {\n${exchange(second, first)}\n}`,
    );
    const hasTenacity = values.tenacity || foe.tenacity;
    const override = text(
      "Urputnost overrides the general rule: its bearer fights on past the knock-out limit.",
      "Urputnost přebíjí obecné pravidlo: kdo ji má, bojuje i za mezí vyřazení.",
    );
    return {
      ...planDuel(first, second, "heroLost = 0; foeLost = 0", round, values.rounds ?? rules.duelRounds),
      short: `${first.attack} → ${second.defense} | ${second.attack} → ${first.defense}`,
      modifiers: [...own, ...theirs.map((modifier) => ({ ...modifier, label: ofFoe(modifier.label) }))],
      notes: hasTenacity ? [override] : [],
      assumptions: [
        ...assuming(ruleset, "hlidka", "initiativeTies", "attackTieHits", "marginAddsDamage", "minimumDamage"),
        ...lifeAssumptions(ruleset, hasTenacity),
        ...(hasTenacity ? assuming(ruleset, "hlidka", "tenacityReach") : []),
        ...(values.rounds === undefined ? assuming(ruleset, "hlidka", "duelRounds") : []),
      ],
    };
  },
});
