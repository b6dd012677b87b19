import { type Chance, formatNumber, inEach, type Text } from "@kostka/base";
import { type Pairs, quantileOf } from "@kostka/dice";

/** One chance of a case: its key in a baseline, and the words for it in a report. */
export interface Outcome {
  readonly key: string;
  readonly label: Text;
  readonly chance: Chance;
  /** If it is simulated. */
  readonly trials?: number;
}

const AT_MOST = " <= ";

/** A distribution is watched through the chances of a few of its values or less. */
export function cutPointsOf(name: string, label: Text, pairs: Pairs, earlier: readonly string[]): Outcome[] {
  const known = earlier
    .filter((key) => key.startsWith(name + AT_MOST))
    .map((key) => Number(key.slice(name.length + AT_MOST.length)));
  const first = pairs.findIndex(([value]) => value === quantileOf(pairs, 0.05));
  const belowMost = first > 0 ? pairs[first - 1][0] : pairs[0][0] - 1;
  const limits =
    known.length > 0 ? known : [belowMost, ...[0.25, 0.5, 0.75, 0.95].map((share) => quantileOf(pairs, share))];
  return [...new Set(limits)].map((limit) => {
    const below = pairs.filter(([value]) => value <= limit);
    const probability = below.reduce((sum, [, chance]) => sum + chance, 0);
    return {
      key: name + AT_MOST + limit,
      label: inEach((language) => `${label[language]} ≤ ${formatNumber(limit, language)}`),
      chance: { probability, possible: below.length > 0, certain: below.length === pairs.length },
    };
  });
}
