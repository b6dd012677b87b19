/** Each engine's way to run a workload: it rolls that many trials and returns their mean result. */
export type Trials = (trials: number) => number;
export type WorkloadName = keyof typeof WORKLOADS;

const HIT = "2k6+ + 3 > 2k6+ + 2";

/** Four heroes against six goblins. The answer is whether a hero dies. */
const FIGHT = `
def lead(attack, defense, base, defends) = attack + 1k6! - (if defends then defense + 1k6! else base)

# The first who is up among those with the fewest points, or 0.
def weakest(hp, first, last) {
  found = 0; least = 1000
  for i in first..last { points = hp[i]; if points > 0 and points < least { found = i; least = points } }
  found
}

# The n-th who is up.
def standing(hp, n) {
  i = 0
  while n > 0 { i = i + 1; n = n - (hp[i] > 0) }
  i
}

# One of up to four, at even chances.
def pick(n) = 1k12 * n / 12

hp = [24, 17, 14, 20, 8, 8, 8, 8, 8, 8]
attack = [8, 7, 3, 6, 4, 4, 4, 4, 4, 4]
defense = [9, 8, 5, 9, 5, 5, 5, 5, 5, 5]
base = [4, 5, 2, 4, 3, 3, 3, 3, 3, 3]
damage = [3, 1, 1, 4, 1, 1, 1, 1, 1, 1]
quick = [0, 3, 1, 1, 2, 2, 2, 2, 2, 2]
heroes = 4; foes = 6
while heroes > 0 and foes > 0 {
  # Each rank holds a roll, the rolls that settle ties, and the fighter's number.
  ranks = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  for i in 1..10 {
    if hp[i] > 0 {
      bonus = quick[i]
      ranks[i] = ((((1k6 + bonus) * 16 + 1k6 + bonus) * 16 + 1k6 + bonus) * 4096 + 1k4095) * 16 + i
    }
  }
  defends = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  for rank in sort(ranks)[1..heroes + foes] {
    one = rank - floor(rank / 16) * 16
    if hp[one] > 0 and heroes > 0 and foes > 0 {
      target = if one <= 4 then weakest(hp, 5, 10) else standing(hp, pick(heroes))
      margin = lead(attack[one], defense[target], base[target], defends[target])
      defends[target] = 0
      if margin > 0 {
        hp[target] = hp[target] - margin - damage[one]
        if hp[target] <= 0 { if target <= 4 { heroes = heroes - 1 } else { foes = foes - 1 } }
      }
    }
  }
}
count(hp < [-13, -10, -9, -12]) > 0`;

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
  W6: { notation: FIGHT, mean: 0.0218, sd: 0.15, target: 3 },
} as const;

export const WORKLOAD_NAMES = Object.keys(WORKLOADS) as WorkloadName[];
