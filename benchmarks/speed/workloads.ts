/** Each engine's way to run a workload: it rolls that many trials and returns their mean result. */
export type Trials = (trials: number) => number;
export type WorkloadName = keyof typeof WORKLOADS;

const HIT = "2k6+ + 3 > 2k6+ + 2";

const HEROES = [
  { name: "Baldur", hitPoints: 24, ÚČ: 8, OČ: 9, ZO: 4, Zranění: 3, OBR: 0, ODO: 3 },
  { name: "Willy", hitPoints: 17, ÚČ: 7, OČ: 8, ZO: 5, Zranění: 1, OBR: 3, ODO: 0 },
  { name: "Jitka", hitPoints: 14, ÚČ: 3, OČ: 5, ZO: 2, Zranění: 1, OBR: 1, ODO: -1 },
  { name: "Vojen", hitPoints: 20, ÚČ: 6, OČ: 9, ZO: 4, Zranění: 4, OBR: 1, ODO: 2 },
];
const GOBLIN = { name: "Skřet", hitPoints: 8, ÚČ: 4, OČ: 5, ZO: 3, Zranění: 1, OBR: 2 };

/** Four heroes against six goblins, whose result is whether a hero dies. `crowd` multiplies both sides. */
export function fightOf({ crowd = 1 } = {}): { party: object[]; scenes: object[] } {
  const copies = Array.from({ length: crowd }, (_, copy) =>
    HEROES.map((it) => ({ ...it, name: `${it.name} ${copy + 1}` })),
  );
  const header = { kostka: 1, game: "hlidka", title: "W6" };
  return { ...header, party: copies.flat(), scenes: [{ name: "Boj", fight: [{ ...GOBLIN, count: 6 * crowd }] }] };
}

export const VARIED_HERO = `${HEROES[0].name} 1`;

/**
 * `mean` and `sd` describe the true result. W2, W4 and W5 were worked out independently, with Icepool, and W6
 * by 5 million trials of the plain loop.
 */
export const WORKLOADS = {
  W1: { notation: "1k10 + 8 > 13", mean: 0.5, sd: 0.5, target: 8 },
  W2: { notation: "2k6+ + 3 >= 2k6+ + 5", mean: 0.3374485597, sd: 0.48, target: 7 },
  W3: { notation: "21k6", mean: 73.5, sd: 7.9, target: 18 },
  W4: {
    notation: "held = max(1, 1k10 + 7); hp = 30; n = 0; while hp > 0 { n = n + 1; hp = hp - (n)k6 }; held + n",
    mean: 16.6369772771,
    sd: 3,
    target: 4,
  },
  W5: {
    notation: `a = 30; b = 30; while a > 0 and b > 0 { b = b - (if ${HIT} then 1k6 + 2 else 0); a = a - (if b > 0 and ${HIT} then 1k6 + 2 else 0) }; a > 0`,
    mean: 0.546528866,
    sd: 0.5,
    target: 5,
  },
  W6: { adventure: fightOf(), mean: 0.0218, sd: 0.15, target: 3 },
} as const;

export const WORKLOAD_NAMES = Object.keys(WORKLOADS) as WorkloadName[];
