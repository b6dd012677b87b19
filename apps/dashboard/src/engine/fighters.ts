// Runs in the worker: one character's or monster's sheet, and trial fights.
import * as fighters from "@kostka/workbench/fighter";
import type { Context } from "./answers.ts";

/** Enough for whole per cents. */
const TRIALS = 10_000;

export function fighterSheet(
  context: Context,
  order: Parameters<typeof fighters.fighterSheet>[0],
): fighters.FighterSheet {
  return fighters.fighterSheet(order, context);
}

export function trialFights(
  context: Context,
  order: Parameters<typeof fighters.trialFights>[0],
): Promise<fighters.TrialFights> {
  return fighters.trialFights(order, { ...context, trials: TRIALS, workers: 1 });
}
