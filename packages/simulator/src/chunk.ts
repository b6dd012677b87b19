/** Trials that run side by side and share one random stream. Changing it changes every seeded result. */
export const CHUNK = 1000;
