import { GAME_SYSTEMS, itemsIn, prepare, readAdventure, rulebookOf, rulesetOf } from "@kostka/rules";
import { Runner } from "@kostka/simulator";
import { describe, expect, test } from "vitest";
import { crossing, scoreOf } from "../src/balance/fights/experiment.ts";
import { weaponsTakeaway } from "../src/balance/fights/takeaways.ts";
import { weaponsExperiment } from "../src/balance/fights/weapons.ts";
import {
  balanceOf,
  Evaluator,
  fightRemarks,
  findingsOf,
  playAdventure,
  simulateFights,
  takeawaysOf,
} from "../src/index.ts";

const runner = new Runner();
const evaluator = () => new Evaluator(async () => runner);

async function fightsUnder(houseRules, trials) {
  const [fights] = await simulateFights([rulesetOf(houseRules)], evaluator(), { seed: 7, trials });
  return { fights, ...Object.fromEntries(fights.games.map(({ game, value }) => [game, value])) };
}

/** Within five standard errors of the chance, which `others` trials may have estimated too. */
function expectNear({ chance, fights }, expected, others = Infinity) {
  const error = Math.sqrt(expected * (1 - expected) * (1 / fights + 1 / others));
  expect(Math.abs(chance - expected)).toBeLessThanOrEqual(5 * error);
}

/** By the exact engine and the duel's own rule file, which share no code with a simulated fight but the exchange. */
function exactDuel(parameters, houseRules) {
  const { plan } = prepare({ question: "hlidka duel", parameters }, rulesetOf(houseRules));
  const { chances } = new Evaluator().exact(plan.program(["rounds", "winCost", "loseCost"]));
  return chances.get("win").probability + chances.get("draw").probability / 2;
}

const DOUBLES = {
  ...{ hitPoints: 20, sil: 1, obr: 1, attack: 4, defense: 5, damage: 2 },
  ...{ foeHitPoints: 20, foeSil: 1, foeObr: 1, foeAttack: 4, foeDefense: 5, foeDamage: 2 },
};

const books = await fightsUnder(undefined, 100_000);

describe("the worth of a point", () => {
  test.each([
    ["attack", { attack: 5 }],
    ["defense", { defense: 6 }],
    ["damage", { damage: 3 }],
    ["order", { obr: 2, defense: 4 }],
  ])("of %s is that of the exact duel", (number, change) => {
    expectNear(books.hlidka.fightWorth.points[number], exactDuel({ ...DOUBLES, ...change }));
  });

  test("of attack buys as much as the hit points that the exact duel needs", () => {
    const { sameAs } = books.hlidka.fightWorth.points.attack;
    const [fewer, more] = [-1.5, 1.5].map((off) => exactDuel({ ...DOUBLES, hitPoints: 20 + Math.round(sameAs + off) }));
    const point = exactDuel({ ...DOUBLES, attack: 5 });
    expect(fewer).toBeLessThan(point);
    expect(more).toBeGreaterThan(point);
  });

  test("follows a rule function that a ruleset replaces, and shows the books' beside it", async () => {
    const houseRules = { script: "def hlidka.damage(lead, weapon) = 7" };
    const { hlidka, fights } = await fightsUnder(houseRules, 100_000);
    expectNear(hlidka.fightWorth.points.attack, exactDuel({ ...DOUBLES, attack: 5 }, houseRules));
    expect(hlidka.fightWorth.points.damage.sameAs).toBe(0);
    const [own, other] = findingsOf(fights, books.fights, "en");
    expect(own.takeaway).toContain("No measurable change: +1\u00a0to damage");
    expect(own.notes[0]).toBe(`By the books: ${findingsOf(books.fights, undefined, "en")[0].takeaway}`);
    expect(other.notes.join()).not.toContain("By the books");
  });

  test("of order is not lost on a rule that gives ties to the first fighter", async () => {
    const { hlidka } = await fightsUnder({ hlidka: { initiativeDie: "1k1", initiativeTies: "first" } }, 50_000);
    const houseRules = { hlidka: { initiativeDie: "1k1", initiativeTies: "first" } };
    expectNear(hlidka.fightWorth.points.order, exactDuel(DOUBLES, houseRules));
  });
});

describe.each(["hlidka", "drdplus"])("in %s", (game) => {
  const { duellist, keys, wielders } = GAME_SYSTEMS[game].combat.models;
  const { weapons, numbers } = books[game];

  async function played(member, foe, trials) {
    const document = {
      game,
      party: [{ name: "A", ...member }],
      scenes: [{ name: "B", fight: [{ name: "C", ...foe }] }],
    };
    const { chances, scenes } = await playAdventure(readAdventure(document), rulesetOf(), evaluator(), {
      seed: 1,
      trials,
    });
    return (scenes[0].passed.probability + 1 - chances.defeat.probability) / 2;
  }

  test("a fighter is even with their double, and the weapons' chances average a half", () => {
    expectNear(numbers[0].against[0], 0.5);
    for (const strength of Object.keys(wielders)) {
      const scores = weapons.ranking.flatMap((it) => it.scores[strength] ?? []);
      const surplus = scores.reduce((sum, { chance, fights }) => sum + (chance - 0.5) * fights, 0);
      expect(surplus).toBeCloseTo(0, 6);
    }
  });

  test("three weaker foes do what they do in a played evening", async () => {
    const weaker = Object.values(keys).flatMap((names) => names.map((key) => [key, duellist[key] - 4]));
    const chance = await played(duellist, { ...duellist, ...Object.fromEntries(weaker), count: 3 }, 10_000);
    expectNear(numbers[4].against[2], chance, 10_000);
    expect(Math.floor(numbers[4].evenAt)).toBe(chance > 0.5 ? 3 : 2);
  });
});

describe("weapons", () => {
  test("a weapon's chance is the mean of its exact duels with the others", () => {
    const { weapons, heavyWeaponMalus } = rulesetOf().hlidka;
    const numbersOf = ({ strength, attack, damage, defense }) => [
      attack - (strength > -1 ? heavyWeaponMalus : 0),
      damage,
      3 + defense,
    ];
    const [attack, damage, defense] = numbersOf(weapons.halberd);
    const chances = Object.values(weapons)
      .filter((row) => row !== weapons.halberd)
      .map(numbersOf)
      .map(([foeAttack, foeDamage, foeDefense]) =>
        exactDuel({
          hitPoints: 15,
          sil: -1,
          obr: 1,
          attack,
          damage,
          defense,
          foeHitPoints: 15,
          foeSil: -1,
          foeObr: 1,
          foeAttack,
          foeDamage,
          foeDefense,
        }),
      );
    const { scores } = books.hlidka.weapons.ranking.find(({ id }) => id === "halberd");
    expectNear(scores.weak, chances.reduce((sum, it) => sum + it) / chances.length);
  });

  test("one that a house rule adds, far better than the rest, is always the best, and one too heavy to use has no chance", async () => {
    const { drdplus } = await fightsUnder(
      { drdplus: { weapons: { Runa: { length: 3, offense: 12, wounds: 20, cover: 0 } } } },
      30_000,
    );
    expect(drdplus.weapons).toMatchObject({ alwaysBest: ["Runa"], neverBest: { length: 29 } });
    expect(weaponsTakeaway(drdplus.weapons, "en")).toContain("Always the best: Runa. Never the best: 29 of 30.");
    expect(drdplus.weapons.ranking.find(({ id }) => id === "two-handed-axe").scores.weak).toBeNull();
  });

  test("leaders whose intervals meet are too close to call", () => {
    const book = rulebookOf(rulesetOf(), "hlidka");
    const { bouts, read } = weaponsExperiment(
      itemsIn(rulesetOf(), "hlidka", "weapon"),
      book.system.combat.models,
      book,
    );
    const wins = { pike: 80, sabre: 79 };
    const endings = bouts.map(({ challenger: { weapon } }) => ({
      won: wins[weapon] ?? 50,
      drawn: 0,
      lost: 100 - (wins[weapon] ?? 50),
    }));
    const weapons = read(endings);
    expect(weapons).toMatchObject({ alwaysBest: ["pike", "sabre"], bestOneHanded: { weak: ["sabre"] } });
    expect(weaponsTakeaway(weapons, "en")).toMatch(/pike \(64.%\) or sabre \(64.%\), too close to call/);
  });
});

test("a draw is half a win, and a crossing lies between two points", () => {
  expect(scoreOf([{ won: 2, drawn: 4, lost: 4 }])).toMatchObject({ chance: 0.4, drawn: 0.4, fights: 10 });
  const points = [
    [1, 0.25],
    [3, 0.75],
  ];
  expect([0.1, 0.375, 0.9].map((level) => crossing(points, level))).toEqual([1, 1.5, null]);
});

test("settings under which no fight ends cost that game's fights, and a faulty script is an error", async () => {
  const { fights, hlidka, drdplus } = await fightsUnder({ hlidka: { initiativeDie: "1k1" } }, 1000);
  expect([hlidka, drdplus.trials.weapons]).toEqual([undefined, 1000]);
  expect(fightRemarks(fights, "en").warnings).toEqual([
    expect.stringMatching(/Hlídka's fights were not measured.*tie for order/),
  ]);
  await expect(
    fightsUnder({ script: "\ndef hlidka.damage(lead, weapon) = floor(9 / (lead - 3))" }, 1000),
  ).rejects.toMatchObject({
    place: { line: 2 },
  });
});

test("house rules that make fights long get fewer of them", async () => {
  const endless = {
    fightRounds: 1000,
    minimumDamage: 0,
    marginAddsDamage: false,
    attackDie: "1k1",
    defenseDie: "1k1 + 20",
  };
  const counts = [];
  const counting = {
    run(program, options) {
      counts.push(options.trials);
      return runner.run(program, { ...options, trials: 200 });
    },
  };
  await simulateFights([rulesetOf({ hlidka: endless })], new Evaluator(async () => counting), { seed: 1 });
  const planned = counts.filter((trials) => trials > 200).sort((a, b) => a - b);
  expect(planned.slice(3)).toEqual([100_000, 500_000, 600_000]);
  expect(planned[2]).toBeLessThan(60_000);
});

test("advantage as rolling twice gains just what rolling twice does", () => {
  const script =
    "def hlidka.roll(edge) = if edge > 0 then best(2, 1k10) else if edge < 0 then worst(2, 1k10) else 1k10";
  const balance = balanceOf(rulesetOf({ script }), new Evaluator());
  expect(balance.advantage).toMatchObject({ size: expect.closeTo(1.65, 10), mostGain: 0.25 });
  for (const { advantage, disadvantage, rollingTwice } of balance.advantage.byDifficulty)
    expect([advantage, -disadvantage]).toEqual([expect.closeTo(rollingTwice, 10), expect.closeTo(rollingTwice, 10)]);
  expect(takeawaysOf(balance, "en").advantage).toContain("+1.65 on average) adds up to 25\u00a0percentage points");
});
