/** Each engine's way to run a workload: it rolls that many trials and returns their mean result. */
export type Trials = (trials: number) => number;
export type WorkloadName = keyof typeof WORKLOADS;

const HIT = "2k6+ + 3 > 2k6+ + 2";

/** `mean` and `sd` describe the true result. W2, W4 and W5 were worked out independently, with Icepool. */
export const WORKLOADS = {
  W1: { notation: "1k10 + 8 > 13", mean: 0.5, sd: 0.5, target: 8 },
  W2: { notation: "2k6+ + 3 >= 2k6+ + 5", mean: 0.3374485597, sd: 0.48, target: 4 },
  W3: { notation: "21k6", mean: 73.5, sd: 7.9, target: 15 },
  W4: {
    notation: "held = max(1, 1k10 + 7); hp = 30; n = 0; while hp > 0 { n = n + 1; hp = hp - (n)k6 }; held + n",
    mean: 16.6369772771,
    sd: 3,
    target: 2.5,
  },
  W5: {
    notation: `a = 30; b = 30; while a > 0 and b > 0 { b = b - (if ${HIT} then 1k6 + 2 else 0); a = a - (if b > 0 and ${HIT} then 1k6 + 2 else 0) }; a > 0`,
    mean: 0.546528866,
    sd: 0.5,
    target: 2.5,
  },
} as const;

export const WORKLOAD_NAMES = Object.keys(WORKLOADS) as WorkloadName[];
