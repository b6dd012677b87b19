import type { Pairs } from "./tally.ts";

const Z_95 = 1.959963984540054;

/** The 95 % Wilson score interval. Unlike the normal one, it stays honest at counts near 0 and near all. */
export function wilsonInterval(hits: number, trials: number): [low: number, high: number] {
  const spread = Z_95 * Z_95;
  const centre = (hits + spread / 2) / (trials + spread);
  const reach = (Z_95 * Math.sqrt((hits * (trials - hits)) / trials + spread / 4)) / (trials + spread);
  return [hits === 0 ? 0 : centre - reach, hits === trials ? 1 : centre + reach];
}

/**
 * The 95 % interval of `(gained - lost) / trials`, the shift that a variant makes. It is Bonett and Price's adjusted
 * Wald interval for paired shares, which keeps some width when no pair differed.
 */
export function shiftInterval({ trials, gained, lost }: Pairs): [low: number, high: number] {
  const [up, down] = [gained, lost].map((count) => (count + 1) / (trials + 2));
  const reach = Z_95 * Math.sqrt((up + down - (up - down) ** 2) / (trials + 2));
  return [Math.max(-1, up - down - reach), Math.min(1, up - down + reach)];
}
