/** The most that a script may have of each thing, in every engine. */
export const LIMITS = {
  characters: 10_000,
  fileCharacters: 100_000,
  nesting: 100,
  entries: 1000,
  dice: 10_000,
  sides: 1_000_000,
  value: 2 ** 30,
  /** Dice and operations in one trial. It is also all that limits a loop. */
  trialSteps: 2_000_000,
} as const;
