import { Evaluator, playAdventure } from "@kostka/analysis";
import { readAdventure, rulesetOf } from "@kostka/rules";
import { Simulator } from "@kostka/simulator";
import { expect, test } from "vitest";
import { changesOf, IN_EVENINGS_ONLY, settings } from "./changes.ts";

const HEALER = { row: "back", actions: [{ name: "Léčení", heal: "2k6", uses: 4 }] };
const scenes = (foe, frail) => [
  { name: "Past", harm: { damage: "3k6" } },
  {
    name: "Přepad",
    partySurprised: true,
    fight: [
      { name: "Lapka", count: 3, ...foe },
      { name: "Střelec", ranged: true, ...foe, ...frail },
    ],
  },
];
const HUMAN = { hitPoints: 24, SIL: 1, OBR: 1, ODO: 1 };
const HERO = { Odl: 3, Vol: 0, Sil: 3, Boj: 2, Útok: 1, Obrana: 1, Střelba: 1 };

const ADVENTURES = {
  hlidka: {
    party: [
      { name: "Šermíř", ...HUMAN, weapon: "kord", armour: "kožená", shield: "dřevěný" },
      { name: "Kušník", ...HUMAN, ...HEALER, weapon: "těžká kuše" },
    ],
    scenes: scenes({ hitPoints: 7, ÚČ: 4, OČ: 4, ZO: 2, Zranění: 1 }, { hitPoints: 4 }),
  },
  drdplus: {
    party: [
      { name: "Šermíř", ...HERO, weapon: "krátký meč", armour: "kožená" },
      { name: "Kušník", ...HERO, ...HEALER, weapon: "lehká kuše" },
    ],
    scenes: scenes({ Odl: -4, BČ: 2, ÚČ: 2, OČ: 1, ZZ: 0 }, { Odl: -7 }),
  },
};

const simulator = new Simulator();
const evaluator = new Evaluator(async () => simulator);

async function played(game, rules) {
  const adventure = readAdventure({ game, ...ADVENTURES[game] });
  const { scenes } = await playAdventure(adventure, rulesetOf({ [game]: rules }), evaluator, {
    trials: 500,
    seed: 1,
  });
  return scenes;
}

const usual = { hlidka: await played("hlidka", {}), drdplus: await played("drdplus", {}) };

test.each(Object.keys(usual))("a %s evening goes the same way under a setting that it does not use", async (game) => {
  expect(await played(game, { duelRounds: 3 })).toEqual(usual[game]);
});

test.each(settings.filter(({ name }) => IN_EVENINGS_ONLY.includes(name)))(
  "$name changes how an evening goes",
  async ({ name, game, key, setting }) => {
    const changes = changesOf(name, setting);
    expect(changes).not.toEqual([]);
    for (const change of changes) expect(await played(game, { [key]: change })).not.toEqual(usual[game]);
  },
);
