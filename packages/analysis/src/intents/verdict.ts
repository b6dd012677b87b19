// Whether a chance keeps to its bound.
import { type Chance, type Text, tidy } from "@kostka/base";
import { type Bound, meetsBound } from "@kostka/rules";
import { stored } from "../diff/cells.ts";
import { plausibleRange } from "../diff/noise.ts";

export interface Intent {
  readonly source: string;
  /** As written. */
  readonly intent: string;
  readonly bound: Bound;
  /** The subject, for people. */
  readonly words: Text;
}

export interface Verdict extends Intent {
  readonly chance: Chance;
  readonly holds: boolean;
  /** If simulated: the trials that the chance is a share of, and its 99.9 % interval. */
  readonly sample?: { readonly trials: number; readonly interval: readonly [low: number, high: number] };
  /** The interval is not clear of the bound, so the estimate decides. */
  readonly isClose: boolean;
}

export interface Count {
  readonly hits: number;
  readonly trials: number;
}

const Z_999 = 3.2905267314919255;

/** Only what is certain reaches 100 %, and only what is impossible keeps to 0 %. */
export function exactVerdict(intent: Intent, chance: Chance): Verdict {
  return { ...intent, chance, holds: meetsBound(intent.bound, stored(chance)), isClose: false };
}

export function sampledVerdict(intent: Intent, { hits, trials }: Count): Verdict {
  const probability = tidy(hits / Math.max(1, trials));
  const [low, high] = plausibleRange({ chance: probability, trials }, Z_999);
  const { least, most, strict } = intent.bound;
  const isInside = meetsBound(intent.bound, low) && meetsBound(intent.bound, high);
  const isOutside = !meetsBound({ least, strict }, high) || !meetsBound({ most, strict }, low);
  return {
    ...intent,
    chance: { probability, possible: true, certain: false },
    holds: meetsBound(intent.bound, probability),
    sample: { trials, interval: [low, high] },
    isClose: !isInside && !isOutside,
  };
}
