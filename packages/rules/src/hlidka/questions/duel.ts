import { type Text, text } from "@kostka/base";
import { build } from "@kostka/dice";
import { DUEL_ROUNDS, type DuelSide, planDuel } from "../../system/duel.ts";
import { ADVANTAGE, DISADVANTAGE, fromGm, GM_MODIFIER, type Modifier, totalOf } from "../../system/modifiers.ts";
import { type ArgumentsOf, count, extra, flag, type Parameter } from "../../system/parameter.ts";
import { question } from "../../system/question.ts";
import { plus } from "../../system/sums.ts";
import { advantageModifiers } from "../general-rules.ts";
import { HIT_POINTS, knockOutDamage, lifeAssumptions, tenaciousDamage } from "../life.ts";
import type { HlidkaBook, HlidkaRules } from "../settings.ts";
import DUEL from "./duel.kostka.ts";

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

const USUAL = ["hitPoints", "sil", "obr", "attack", "damage", "defense"] as const;
const RARE = ["odo", "ranged", "tenacity", "advantage", "disadvantage"] as const;

const foeKey = (key: string) => `foe${key[0].toUpperCase()}${key.slice(1)}` as keyof FoeParameters;
const ofFoe = ({ en, cs }: Text): Text => text(`Foe: ${en}`, `Protivník: ${cs}`);

const FOE = Object.fromEntries(
  Object.entries<Parameter>(OWN).map(([key, parameter]) => [
    foeKey(key),
    { ...parameter, label: ofFoe(parameter.label) },
  ]),
) as FoeParameters;

function sideOf(rules: HlidkaRules, stats: Stats, modifiers: readonly Modifier[], name: Text): DuelSide {
  const bonus = totalOf(modifiers);
  return {
    name,
    endurance: stats.tenacity
      ? tenaciousDamage(rules, stats.hitPoints, stats.odo)
      : knockOutDamage(rules, stats.hitPoints),
    numbers: {
      initiative: stats.obr + bonus,
      attack: (stats.ranged ? stats.obr : stats.sil) + stats.attack + bonus,
      defense: stats.obr + stats.defense + bonus,
      weapon: stats.damage,
    },
  };
}

const NO_CHECK_DIE = text(
  "A duel rolls no check die, so your hlidka.roll does not apply: here advantage and disadvantage stay numbers.",
  "V souboji se nehází ověřovací kostkou, takže se vaše hlidka.roll neuplatní: výhoda a nevýhoda tu zůstávají čísly.",
);

function showBlow(attacker: DuelSide, target: DuelSide, book: HlidkaBook): string {
  const attack = plus(build.value("hlidka.attackDie"), attacker.numbers.attack);
  return `${book.show(attack)} → ${book.show(plus(build.value("hlidka.defenseDie"), target.numbers.defense))}`;
}

export const duel = question({
  id: "hlidka duel",
  title: text("Duel", "Souboj"),
  summary: text(
    "Two fighters trade blows until one drops: who wins, how long it takes and what it costs.",
    "Dva bojovníci se bijí, dokud jeden nepadne: kdo vyhraje, jak dlouho to trvá a co ho to stojí.",
  ),
  parameters: { ...OWN, ...FOE, rounds: DUEL_ROUNDS, modifier: GM_MODIFIER },
  groups: [
    { title: text("Hero", "Hrdina"), keys: USUAL, rare: [...RARE, "modifier"] },
    { title: text("Foe", "Protivník"), keys: USUAL.map(foeKey), rare: RARE.map(foeKey) },
  ],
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
  plan(values, book: HlidkaBook) {
    const { rules } = book;
    const byKey: Readonly<Record<string, unknown>> = values;
    const foe = Object.fromEntries(Object.keys(OWN).map((key) => [key, byKey[foeKey(key)]])) as Stats;
    const own = [...advantageModifiers(values.advantage, values.disadvantage, rules), ...fromGm(values.modifier)];
    const theirs = advantageModifiers(foe.advantage, foe.disadvantage, rules);
    const first = sideOf(rules, values, own, text("the hero", "hrdina"));
    const second = sideOf(rules, foe, theirs, text("the foe", "protivník"));
    const mostRounds = values.rounds ?? rules.duelRounds;
    const hasTenacity = values.tenacity || foe.tenacity;
    const hasEdge = [...own, ...theirs].some(({ edge }) => edge !== undefined);
    const override = text(
      "Urputnost overrides the general rule: its bearer fights on past the knock-out limit.",
      "Urputnost přebíjí obecné pravidlo: kdo ji má, bojuje i za mezí vyřazení.",
    );
    return {
      ...planDuel({ rounds: DUEL, mostRounds, sides: [first, second], bothStrike: false }, book),
      short: `${showBlow(first, second, book)} | ${showBlow(second, first, book)}`,
      modifiers: [...own, ...theirs.map((modifier) => ({ ...modifier, label: ofFoe(modifier.label) }))],
      notes: [
        ...(hasTenacity ? [override] : []),
        ...(hasEdge && book.scope.defines("hlidka.roll") ? [NO_CHECK_DIE] : []),
      ],
      assumptions: [
        ...book.assuming("initiativeTies", "attackTieHits", "marginAddsDamage", "minimumDamage"),
        ...lifeAssumptions(book, hasTenacity),
        ...(hasTenacity ? book.assuming("tenacityReach") : []),
        ...(values.rounds === undefined ? book.assuming("duelRounds") : []),
      ],
    };
  },
});
