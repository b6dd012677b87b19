const Z_95 = 1.959963984540054;

/** The 95 % Wilson score interval. Unlike the normal one, it stays honest at counts near 0 and near all. */
export function wilsonInterval(hits: number, trials: number): [low: number, high: number] {
  const spread = Z_95 * Z_95;
  const centre = (hits + spread / 2) / (trials + spread);
  const reach = (Z_95 * Math.sqrt((hits * (trials - hits)) / trials + spread / 4)) / (trials + spread);
  return [hits === 0 ? 0 : centre - reach, hits === trials ? 1 : centre + reach];
}
