// What a programmer would write without Kostka: Math.random, one die at a time, into a histogram.
import type { Trials, WorkloadName } from "./workloads.ts";

function die(sides: number): number {
  return 1 + Math.floor(sides * Math.random());
}

function openRoll(): number {
  const pips = die(6) + die(6);
  let run = 0;
  if (pips === 12) while (die(6) > 3) run++;
  if (pips === 2) while (die(6) < 4) run--;
  return pips + run;
}

function explodingDie(): number {
  const face = die(6);
  return face === 6 ? face + explodingDie() : face;
}

interface Fighter {
  life: number;
  canDefend: boolean;
  orderRolls: number[];
  readonly numbers: (typeof FIGHTERS)[number];
}

const GOBLIN = { life: 8, attack: 4, defense: 5, base: 3, damage: 1, quick: 2, diesBelow: -Infinity };
const FIGHTERS = [
  { life: 24, attack: 8, defense: 9, base: 4, damage: 3, quick: 0, diesBelow: -13 },
  { life: 17, attack: 7, defense: 8, base: 5, damage: 1, quick: 3, diesBelow: -10 },
  { life: 14, attack: 3, defense: 5, base: 2, damage: 1, quick: 1, diesBelow: -9 },
  { life: 20, attack: 6, defense: 9, base: 4, damage: 4, quick: 1, diesBelow: -12 },
  ...new Array<typeof GOBLIN>(6).fill(GOBLIN),
];

/** Those who tie roll again. */
function byOrder(first: Fighter, second: Fighter): number {
  let lead = 0;
  for (let roll = 0; lead === 0; roll++) {
    first.orderRolls[roll] ??= die(6) + first.numbers.quick;
    second.orderRolls[roll] ??= die(6) + second.numbers.quick;
    lead = second.orderRolls[roll] - first.orderRolls[roll];
  }
  return lead;
}

function heroDies(): boolean {
  const all = FIGHTERS.map((numbers): Fighter => ({ life: numbers.life, canDefend: true, orderRolls: [], numbers }));
  const [heroes, foes] = [all.slice(0, 4), all.slice(4)];
  while (heroes.length > 0 && foes.length > 0) {
    const order = heroes.concat(foes);
    for (const fighter of order) {
      fighter.canDefend = true;
      fighter.orderRolls = [];
    }
    for (const { life, numbers } of order.sort(byOrder)) {
      const enemies = numbers === GOBLIN ? heroes : foes;
      if (life <= 0 || enemies.length === 0) continue;
      const target =
        numbers === GOBLIN ? heroes[die(heroes.length) - 1] : foes.reduce((a, b) => (b.life < a.life ? b : a));
      const defense = target.canDefend ? target.numbers.defense + explodingDie() : target.numbers.base;
      const lead = numbers.attack + explodingDie() - defense;
      target.canDefend = false;
      if (lead > 0) target.life -= lead + numbers.damage;
      if (target.life <= 0) enemies.splice(enemies.indexOf(target), 1);
    }
  }
  return all.some(({ life, numbers }) => life < numbers.diesBelow);
}

function meanOf(fill: (counts: Int32Array, trials: number) => void): Trials {
  return (trials) => {
    const counts = new Int32Array(256);
    fill(counts, trials);
    return counts.reduce((sum, count, value) => sum + count * value, 0) / trials;
  };
}

// Each has a loop of its own: a shared one would add a call to every trial and flatter our ratios.
export const PLAIN_LOOPS: Record<WorkloadName, Trials> = {
  W1: meanOf((counts, trials) => {
    for (let trial = 0; trial < trials; trial++) counts[Number(die(10) + 8 > 13)]++;
  }),
  W2: meanOf((counts, trials) => {
    for (let trial = 0; trial < trials; trial++) counts[Number(openRoll() + 3 >= openRoll() + 5)]++;
  }),
  W3: meanOf((counts, trials) => {
    for (let trial = 0; trial < trials; trial++) {
      let total = 0;
      for (let rolled = 0; rolled < 21; rolled++) total += die(6);
      counts[total]++;
    }
  }),
  W4: meanOf((counts, trials) => {
    for (let trial = 0; trial < trials; trial++) {
      const held = Math.max(1, die(10) + 7);
      let rounds = 0;
      for (let life = 30; life > 0; ) {
        rounds++;
        for (let rolled = 0; rolled < rounds; rolled++) life -= die(6);
      }
      counts[held + rounds]++;
    }
  }),
  W5: meanOf((counts, trials) => {
    for (let trial = 0; trial < trials; trial++) {
      let first = 30;
      let second = 30;
      while (first > 0 && second > 0) {
        if (openRoll() + 3 > openRoll() + 2) second -= die(6) + 2;
        if (second > 0 && openRoll() + 3 > openRoll() + 2) first -= die(6) + 2;
      }
      counts[Number(first > 0)]++;
    }
  }),
  W6: meanOf((counts, trials) => {
    for (let trial = 0; trial < trials; trial++) counts[Number(heroDies())]++;
  }),
};
