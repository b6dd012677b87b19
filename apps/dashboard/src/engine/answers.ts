// Runs in the worker: questions, rolls and simulations.

import { type Attempt, type Language, problemOf, text } from "@kostka/base";
import { type Chart, type NamedRoll, rollsChart, type View } from "@kostka/charts";
import { type Answer, ask, type HouseRules, type Request, type Roll, roll, splitOf } from "@kostka/workbench";
import type { Game } from "@kostka/workbench/catalogue";
import { paced } from "./pace.ts";
import {
  type AnswerView,
  answerView,
  gameOfRoll,
  namedRolls,
  notesOn,
  type SimulationView,
  simulationView,
  withSplitChart,
} from "./views.ts";

/** What every computation depends on besides its own arguments. */
export interface Context {
  readonly rules: HouseRules;
  readonly language: Language;
  /** Added in the worker. It fires when the result is no longer wanted. */
  readonly signal?: AbortSignal;
}

export async function answer(context: Context, request: Request, game: Game | undefined): Promise<AnswerView> {
  const result = await ask(request, context);
  return withSplitChart(
    answerView(result, game, context.language),
    result,
    splitOf(request, result, context),
    game,
    context.language,
  );
}

export function rollOnce(context: Context, request: Request, seed: number): Roll {
  return roll(request, { ...context, seed });
}

export interface Comparison {
  readonly views: readonly (Attempt<AnswerView> | undefined)[];
  readonly chart?: Chart;
}

/** The last comparison's answers, so that editing one roll does not work out the others again. */
let remembered = new Map<string, Answer>();

const LEFT_OUT = text("left out", "vynecháno");

export async function compare(
  context: Context,
  notations: readonly string[],
  options: { view: View; logY: boolean; withNormal: boolean },
): Promise<Comparison> {
  const answers = new Map<string, Answer>();
  const views: (Attempt<AnswerView> | undefined)[] = [];
  const rolls: NamedRoll[] = [];
  const notes: string[] = [];
  for (const notation of notations) {
    const key = JSON.stringify([context.rules, context.language, notation]);
    try {
      const result = notation.trim() === "" ? undefined : (remembered.get(key) ?? (await ask(notation, context)));
      if (result) answers.set(key, result);
      views.push(result && { value: answerView(result, undefined, context.language, false) });
      rolls.push(...(result ? namedRolls(result, views.length) : []));
      notes.push(...(result ? notesOn(result, context.language).map((note) => `#${views.length}: ${note}`) : []));
    } catch (error) {
      const problem = problemOf(error);
      views.push({ problem });
      notes.push(`#${views.length}: ${notation} (${LEFT_OUT[context.language]}). ${problem.text[context.language]}`);
    }
  }
  remembered = answers;
  return {
    views,
    chart: rolls.length > 0 ? { ...rollsChart(rolls, options, context.language), notes } : undefined,
  };
}

export interface SimulationOrder {
  readonly request: Request;
  readonly game: Game | undefined;
  readonly trials: string;
  readonly seed: string;
  /** Whether an exact answer is to be had for comparison. */
  readonly hasExact: boolean;
}

/** As often as a chart is worth redrawing. */
const REDRAW_MS = 120;

export async function simulate(
  context: Context,
  order: SimulationOrder,
  report: (view: SimulationView) => void,
): Promise<SimulationView> {
  const { request, trials, seed } = order;
  const exact = order.hasExact ? await ask(request, context) : undefined;
  const viewOf = (sampled: Answer): SimulationView =>
    simulationView(sampled, exact, order.game ?? gameOfRoll(sampled.reading), context.language);
  const sampled = await ask(request, {
    ...context,
    trials,
    seed,
    onProgress: paced(({ answerSoFar }) => report(viewOf(answerSoFar())), REDRAW_MS),
  });
  return viewOf(sampled);
}
