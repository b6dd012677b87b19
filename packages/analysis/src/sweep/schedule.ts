// Works through a sweep's runs, so that the workers stay busy and the user can watch and stop it.
import { formatNumber, inEach, type KostkaError, refuse } from "@kostka/base";
import type { Done } from "./sweep.ts";

export interface Watch {
  readonly signal: AbortSignal;
  /** A sweep counts in runs, and one that is under way counts in part. */
  readonly onProgress: (progress: { done: number; planned: number }) => void;
}

/** In all the answers together. Each takes some 80 bytes. */
const MOST_NUMBERS = 10_000_000;
/** While one run is being prepared or summed up, the other keeps the workers busy. */
const RUNS_AT_ONCE = 2;
/** Exact runs never wait for anything, so they stop this often to let a signal or a progress bar through. */
const BREATH_MS = 50;

function tooLarge(): KostkaError {
  const { en, cs } = inEach((language) => formatNumber(MOST_NUMBERS, language));
  return refuse(
    "size-limit",
    `The answers together would hold more than the limit of ${en} numbers. Ask for fewer values.`,
    `Výsledky by dohromady překročily mez ${cs} čísel. Zadejte méně hodnot.`,
    "vary",
  );
}

/** Works out each place, a few at a time. The first failure stops them all. */
export async function measureAll<Answer>(
  places: readonly (readonly number[])[],
  measure: (at: readonly number[], watch: Watch) => Promise<Done<Answer> | undefined>,
  { signal: outer, onProgress }: Partial<Watch>,
): Promise<Done<Answer>[]> {
  const stop = new AbortController();
  const abort = (): void => stop.abort(outer?.reason);
  outer?.addEventListener("abort", abort);
  const [results, shares]: [(Done<Answer> | undefined)[], number[]] = [[], []];
  let [next, finished, size, breathed] = [0, 0, 0, performance.now()];
  const report = (): void =>
    onProgress?.({ done: shares.reduce((sum, share) => sum + share, finished), planned: places.length });
  async function work(lane: number): Promise<void> {
    while (next < places.length) {
      stop.signal.throwIfAborted();
      const index = next++;
      const result = await measure(places[index], {
        signal: stop.signal,
        onProgress({ done, planned }) {
          shares[lane] = done / planned;
          report();
        },
      });
      results[index] = result;
      shares[lane] = 0;
      finished++;
      size += result?.size ?? 0;
      if ((size / finished) * places.length > MOST_NUMBERS) throw tooLarge();
      if (performance.now() - breathed < BREATH_MS) continue;
      report();
      await new Promise((resolve) => setTimeout(resolve));
      breathed = performance.now();
    }
  }
  try {
    outer?.throwIfAborted();
    await Promise.all(Array.from({ length: RUNS_AT_ONCE }, (_, lane) => work(lane)));
    stop.signal.throwIfAborted();
    report();
    return results.flatMap((result) => result ?? []);
  } finally {
    stop.abort();
    outer?.removeEventListener("abort", abort);
  }
}
