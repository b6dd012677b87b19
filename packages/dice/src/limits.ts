export const LIMITS = {
  characters: 10_000,
  nesting: 100,
  dice: 10_000,
  sides: 1_000_000,
  value: 2 ** 30,
  rounds: 10_000,
  /** Dice and operations in one trial. Without it, nested loops that each keep their own limit could run for days. */
  trialSteps: 2_000_000,
} as const;
