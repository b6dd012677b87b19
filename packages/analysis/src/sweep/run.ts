// The one way in which anything is varied: a question, a script or an evening.
import {
  inEach,
  KostkaError,
  type Problem,
  problemOf,
  readWords,
  refuse,
  uniqueTexts,
  unwrap,
  within,
} from "@kostka/base";
import { type Bound, readBound, type Situation, type Variable } from "@kostka/rules";
import type { Estimate } from "../outcomes.ts";
import { axesOf, placeInWords, placesOf, situationAt, type Varying } from "./axes.ts";
import { columnsOf, findChance } from "./columns.ts";
import { assumedIn, gathered, idleAxes, leftOut } from "./remarks.ts";
import { measureAll, type Watch } from "./schedule.ts";
import type { Measured, Run, Sweep, SweepAxis } from "./sweep.ts";
import { narrowest } from "./target.ts";

/** What to vary and what to look for, as the user gave them, and how to watch and stop the work. */
export interface SweepOrder extends Partial<Watch> {
  readonly vary: unknown;
  readonly target?: unknown;
  /** The chance to put first, where no target names one. */
  readonly on?: unknown;
}

/** Something that can be swept. */
export interface Sweepable<Subject, Answer> extends Pick<Sweep, "title" | "game" | "houseRules"> {
  readonly base: Situation<Subject>;
  readonly variables: readonly Variable<Subject>[];
  /** Refuses what is wrong, at little cost, and gives the work itself. */
  prepare(situation: Situation<Subject>): (watch: Watch) => Promise<Measured<Answer>>;
}

function inRun({ code, text: words, place }: Problem, axes: readonly SweepAxis[], at: readonly number[]): Problem {
  if (place.path?.[0] === "vary") return { code, text: words, place };
  const where = placeInWords(axes, at);
  return { code, place, text: inEach((language) => `${words[language]} (${where[language]})`) };
}

function boundOf({ target, on }: SweepOrder, axes: readonly SweepAxis[]): Bound | undefined {
  if (target === undefined) return undefined;
  if (on !== undefined)
    throw refuse(
      "conflicting-flags",
      "The target names its own chance. Leave this out.",
      "Šanci určuje už cíl. Tohle vynechte.",
      "on",
    );
  if (axes.length === 1) return within({ path: ["target"] }, () => readBound(target));
  throw refuse(
    "target-of-two",
    "A target finds the value of one name, and two are varied. Leave one out.",
    "Cíl hledá hodnotu jednoho jména, ale mění se dvě. Jedno vynechte.",
    "target",
  );
}

/** The axes without the choices that no run is left of, and each run's place on them. */
function withoutUnused(
  axes: readonly SweepAxis[],
  places: readonly (readonly number[])[],
): { axes: SweepAxis[]; placeOf(at: readonly number[]): number[] } {
  const kept = axes.map((_, axis) => [...new Set(places.map((at) => at[axis]))].sort((a, b) => a - b));
  const indexes = kept.map((old) => new Map(old.map((index, place) => [index, place])));
  return {
    axes: axes.map(({ name, label, values, words, numbers, current }, axis) => {
      const pick = <T>(all: readonly T[]): T[] => kept[axis].map((index) => all[index]);
      return {
        name,
        label,
        values: pick(values),
        words: pick(words),
        numbers: numbers && pick(numbers),
        current: kept[axis].indexOf(current),
      };
    }),
    placeOf: (at) => at.map((index, axis) => indexes[axis].get(index) ?? 0),
  };
}

/** Works out every run. A value that was typed must be one that the rules allow; of `all`, the others are left out. */
export async function runSweep<Subject, Answer>(
  { base, variables, prepare, ...heading }: Sweepable<Subject, Answer>,
  order: SweepOrder,
): Promise<Sweep<Answer>> {
  const varying = axesOf(order.vary, variables);
  const bound = boundOf(order, varying);
  const [asked, flag] = bound ? [bound.subject, "target"] : [order.on, "on"];
  const keyIn = (figures: Measured["figures"]): string | undefined =>
    asked === undefined ? undefined : within({ path: [flag] }, () => findChance(figures, readWords(asked)).key);
  const places = placesOf(varying);
  const refused: { at: readonly number[]; problem: Problem }[] = [];
  const maySkip = varying.some(({ isEveryChoice }) => isEveryChoice);
  const prepareAt = (at: readonly number[]): ReturnType<typeof prepare> => prepare(situationAt(base, varying, at));
  const failAt = (at: readonly number[], error: unknown): never =>
    unwrap({ problem: inRun(problemOf(error), varying, at) });

  // A range that ends out of bounds must not cost a long run.
  for (const at of maySkip ? [] : [places[0], places[places.length - 1]]) {
    try {
      prepareAt(at);
    } catch (error) {
      failAt(at, error);
    }
  }
  let isKeyChecked = false;
  const done = await measureAll(
    places,
    async (at, watch) => {
      const measured = await (async () => prepareAt(at)(watch))().catch((error: unknown) => {
        if (!maySkip || !(error instanceof KostkaError)) failAt(at, error);
        refused.push({ at, problem: problemOf(error) });
      });
      if (!measured) return undefined;
      if (!isKeyChecked) keyIn(measured.figures);
      isKeyChecked = true;
      return { ...measured, at };
    },
    order,
  );
  checkTypedValues(varying, done, refused);

  const columns = columnsOf(
    done.map(({ figures }) => figures),
    keyIn(done.flatMap(({ figures }) => figures)),
  );
  const { axes, placeOf } = withoutUnused(
    varying,
    done.map(({ at }) => at),
  );
  const runs = done.map(({ at, figures, sample, answer }): Run<Answer> => {
    const byKey = new Map(figures.map(({ key, value }) => [key, value]));
    return { at: placeOf(at), values: columns.map(({ key }) => byKey.get(key)), sample, answer };
  });
  const chances = runs.map(({ values }) => values[0] as Estimate | undefined);
  return {
    ...{ ...heading, axes, columns, runs },
    verdict: bound && { bound: { ...bound, subject: columns[0].key }, ...narrowest(chances, bound) },
    warnings: uniqueTexts([
      ...varying.flatMap(({ variable }) => variable.warnings ?? []),
      ...idleAxes(axes, runs),
      ...leftOut(varying, refused),
      ...gathered(
        varying,
        done.map(({ at, warnings }) => ({ at, remarks: warnings })),
      ),
    ]),
    assumptions: assumedIn(
      done,
      varying.map(({ variable }) => variable.names[0]),
    ),
  };
}

/** Throws the first problem of a value that was typed and has no run, or of a sweep that has none at all. */
function checkTypedValues<Subject>(
  axes: readonly Varying<Subject>[],
  done: readonly { at: readonly number[] }[],
  refused: readonly { at: readonly number[]; problem: Problem }[],
): void {
  const used = axes.map((_, axis) => new Set(done.map(({ at }) => at[axis])));
  const first = refused.find(
    ({ at }) =>
      done.length === 0 || axes.some(({ isEveryChoice }, axis) => !isEveryChoice && !used[axis].has(at[axis])),
  );
  if (first) unwrap({ problem: inRun(first.problem, axes, first.at) });
}
