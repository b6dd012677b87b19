import { wilsonInterval } from "@kostka/simulator/wilson";
import type { Estimate } from "./outcomes.ts";

/** A share of trials, with its 95 % interval. Trials never prove that something must or cannot happen. */
export function observed(hits: number, trials: number): Required<Estimate> {
  return { probability: hits / trials, possible: true, certain: false, interval: wilsonInterval(hits, trials) };
}
