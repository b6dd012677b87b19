// Each duel against a plain recursion over the rules, which shares nothing with the scripts or the exact engine.
import { expect, test } from "vitest";
import { asking, built, FIGHTER, meanOf, odds, planOf } from "./support.ts";

const steps = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const K6 = steps(1, 6).map((face) => [face, 1 / 6]);
const EXPLODING = steps(1, 120).flatMap((total) => (total % 6 ? [[total, 6 ** -Math.ceil(total / 6)]] : []));
const OPEN = steps(-45, 59).map((total) => {
  const gap = Math.abs(total - 7);
  return [total, gap <= 4 ? (6 - gap) / 36 : 1 / (72 * 2 ** (gap - 5))];
});

function difference(die) {
  const chances = new Map();
  for (const [a, p] of die) for (const [b, q] of die) chances.set(a - b, (chances.get(a - b) ?? 0) + p * q);
  return [...chances];
}
const chanceWhere = (pairs, holds) => pairs.reduce((sum, [value, chance]) => sum + (holds(value) ? chance : 0), 0);
const leads = (gaps, lead) => chanceWhere(gaps, (it) => it + lead > 0) / chanceWhere(gaps, (it) => it + lead !== 0);

/** `strike(state, attacker, isReply)` lists the next states with their chances. Side 0 is the first fighter. */
function fight({ start, rounds, starts, strike, isDown, cost }) {
  const totals = { win: 0, lose: 0, draw: 0, rounds: 0, winCost: 0 };
  let states = new Map([[JSON.stringify(start), 1]]);
  for (let round = 1; round <= rounds; round++) {
    const next = new Map();
    const settle = (state, chance) => {
      const key = JSON.stringify(state);
      if (isDown(state, 0)) totals.lose += chance;
      else if (!isDown(state, 1)) next.set(key, (next.get(key) ?? 0) + chance);
      else {
        totals.win += chance;
        totals.winCost += chance * cost(state);
      }
    };
    for (const [key, chance] of states) {
      const state = JSON.parse(key);
      totals.rounds += chance;
      for (const opener of [0, 1]) {
        const order = chance * (opener === 0 ? starts(state) : 1 - starts(state));
        for (const [struck, p] of strike(state, opener, false)) {
          const replies = isDown(struck, 1 - opener) ? [[struck, 1]] : strike(struck, 1 - opener, true);
          for (const [after, q] of replies) settle(after, order * p * q);
        }
      }
    }
    states = next;
  }
  return { ...totals, draw: [...states.values()].reduce((sum, chance) => sum + chance, 0) };
}

function expectSame(request, naive) {
  const answer = odds(request);
  const winCost = meanOf(answer.winCost) * answer.win;
  for (const [name, value] of Object.entries({ ...answer, rounds: meanOf(answer.rounds), winCost }))
    if (name !== "loseCost") expect(value, name).toBeCloseTo(naive[name], 9);
  expect(Math.min(naive.win, naive.lose, naive.draw)).toBeGreaterThan(0.001);
}

test("a Hlídka duel", () => {
  const hero = { hitPoints: 6, sil: 2, obr: 1, attack: 1, damage: -2, defense: 2 };
  const foe = { hitPoints: 4, sil: 0, obr: 2, attack: 3, damage: 1, defense: 0 };
  const [sides, gaps] = [[hero, foe], difference(EXPLODING)];
  const naive = fight({
    start: [hero.hitPoints, foe.hitPoints],
    rounds: 4,
    starts: () => leads(difference(K6), hero.obr - foe.obr),
    isDown: (life, side) => life[side] <= 0,
    cost: (life) => hero.hitPoints - life[0],
    strike(life, by) {
      const [attacker, target] = [sides[by], sides[1 - by]];
      const losses = new Map();
      for (const [gap, chance] of gaps) {
        const margin = gap + attacker.sil + attacker.attack - target.obr - target.defense;
        const loss = Math.min(life[1 - by], margin > 0 ? Math.max(1, margin + attacker.damage) : 0);
        losses.set(loss, (losses.get(loss) ?? 0) + chance);
      }
      return [...losses].map(([loss, chance]) => [life.with(1 - by, life[1 - by] - loss), chance]);
    },
  });
  const foeParameters = { foeHitPoints: 4, foeObr: 2, foeAttack: 3, foeDamage: 1 };
  expectSame(asking("hlidka duel", { ...hero, ...foeParameters, rounds: 4 }), naive);
});

test("a DrD+ duel", () => {
  const first = { ...FIGHTER, race: "elf", equipment: { weapon: "axe", grip: "both", weaponSkill: 1 } };
  const equipment = { weapon: "hanger", shield: "buckler", armour: "padded", weaponSkill: 1 };
  const second = { ...FIGHTER, race: "goblin", equipment };
  const sides = [built(first), built(second)];
  const POINTS = [3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 20];
  const gaps = difference(OPEN);
  const malusChances = sides.map(({ properties }) =>
    [-3, -2, -1, 0].map((malus) => [
      malus,
      chanceWhere(OPEN, (roll) => [5, 10, 15].filter((from) => roll + properties.will >= from).length - 3 === malus),
    ]),
  );
  const naive = fight({
    start: sides.map(() => ({ wounds: 0, malus: 0 })),
    rounds: 3,
    starts: ([a, b]) => leads(gaps, sides[0].combat.fightNumber + a.malus - sides[1].combat.fightNumber - b.malus),
    isDown: (state, side) => state[side].wounds >= 2 * sides[side].derived.woundLimit,
    cost: ([{ wounds }]) => wounds,
    strike(state, by, isReply) {
      const [{ combat }, target, hurt] = [sides[by], sides[1 - by], state[1 - by]];
      const { dodge, parry, block = dodge, armour } = target.combat;
      const lead = combat.attackNumber + state[by].malus - Math.max(dodge, block, isReply ? parry : dodge) - hurt.malus;
      const hit = chanceWhere(gaps, (gap) => gap + lead > 0);
      const blows = K6.flatMap(([face, chance]) => {
        const wounds = hurt.wounds + Math.max(0, POINTS[combat.baseOfWounds + face] - armour);
        const rollsWill = wounds > hurt.wounds && wounds >= target.derived.woundLimit;
        return (rollsWill ? malusChances[1 - by] : [[0, 1]]).map(([malus, p]) => [
          state.with(1 - by, { wounds, malus: Math.min(hurt.malus, malus) }),
          hit * chance * p,
        ]);
      });
      return [[state, 1 - hit], ...blows];
    },
  });
  expectSame(asking("drdplus duel", { first, second, rounds: 3 }), naive);
});

test("armour that stops every blow makes a draw, and the answer names what it assumed", () => {
  const knight = { ...FIGHTER, equipment: { armour: "plate" } };
  const request = asking("drdplus duel", { first: knight, second: knight });
  expect(odds(request)).toMatchObject({ draw: 1, rounds: [[30, expect.closeTo(1, 10)]] });
  const assumed = planOf(request)
    .assumptions.map(({ en }) => en)
    .join();
  for (const setting of ["fightTies", "attackTieHits", "armourStops", "headHitMargin", "malusLowers", "duelRounds"])
    expect(assumed).toContain(`drdplus.${setting}`);
});
