/** A quick run with a fixed seed. FUZZ_RUNS multiplies its length, and FUZZ_SEED picks other cases. */
export function fuzzing(quickRuns: number): { numRuns: number; seed: number } {
  const { FUZZ_RUNS = "1", FUZZ_SEED = "1" } = process.env;
  return { numRuns: Math.ceil(quickRuns * Number(FUZZ_RUNS)), seed: Number(FUZZ_SEED) };
}

/** For a test that `fuzzing` can lengthen. */
export const FUZZ_TIMEOUT = 600_000 * Math.max(1, Number(process.env.FUZZ_RUNS ?? 1));
