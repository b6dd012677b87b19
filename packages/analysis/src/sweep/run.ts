// The one way in which anything is varied: a question, a script or an evening.
import { attempt, inEach, KostkaError, problemOf, readWords, refuse, uniqueTexts, within } from "@kostka/base";
import { type Bound, readBound, type Situation, type Variable } from "@kostka/rules";
import type { Estimate } from "../outcomes.ts";
import { axesOf, placeInWords, placesOf, situationAt, type Varying, withoutUnused } from "./axes.ts";
import { columnsOf, findChance, identityOf, isChance } from "./columns.ts";
import { assumptionsOf, idleAxes, leftOut, warningsOf } from "./remarks.ts";
import { measureAll, type Watch } from "./schedule.ts";
import type { Done, Figure, Measured, Refused, Run, Sweep, SweepAxis } from "./sweep.ts";
import { findRun } from "./target.ts";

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

/** The problem as an error that says in which run it came. One in the value itself says so already. */
function errorOf({ at, problem: { code, text, place } }: Refused, axes: readonly SweepAxis[]): KostkaError {
  const where = placeInWords(axes, at);
  const words = place.path?.[0] === "vary" ? text : inEach((language) => `${text[language]} (${where[language]})`);
  return new KostkaError(code, words, place);
}

function boundOf({ target, on }: SweepOrder, axes: readonly SweepAxis[]): Bound | undefined {
  if (target === undefined) return undefined;
  if (on !== undefined)
    throw refuse(
      "conflicting-flags",
      "The target names its own chance. Leave this out.",
      "Kterou šanci sledovat, říká už cíl. Tuto volbu vynechte.",
      "on",
    );
  if (axes.length === 1) return within({ path: ["target"] }, () => readBound(target));
  throw refuse(
    "target-of-two",
    "A target finds the value of one name, and two are varied. Leave one out.",
    "K cíli lze měnit jen jednu hodnotu, ne dvě. Jednu vynechte.",
    "target",
  );
}

/** Throws the first problem of a value that was typed and has no run, or of a sweep that has none at all. */
function checkTypedValues<Subject>(
  axes: readonly Varying<Subject>[],
  done: readonly Done<unknown>[],
  refused: readonly Refused[],
): void {
  const used = axes.map((_, axis) => new Set(done.map(({ at }) => at[axis])));
  const isLost = ({ at }: Refused): boolean =>
    axes.some(({ isEveryChoice }, axis) => !isEveryChoice && !used[axis].has(at[axis]));
  const first = done.length === 0 ? refused.at(0) : refused.find(isLost);
  if (first) throw errorOf(first, axes);
}

/** A value that was typed must be one that the rules allow. Of `all`, those that they refuse are set aside. */
async function runAll<Subject, Answer>(
  { base, prepare }: Sweepable<Subject, Answer>,
  axes: readonly Varying<Subject>[],
  watch: Partial<Watch>,
  checkFirst: (measured: Measured<Answer>) => void,
): Promise<{ done: Done<Answer>[]; refused: Refused[] }> {
  const [places, refused]: [number[][], Refused[]] = [placesOf(axes), []];
  const mayRefuse = axes.some(({ isEveryChoice }) => isEveryChoice);
  // A range that ends out of bounds must not cost a long run.
  for (const at of mayRefuse ? [] : [places[0], places[places.length - 1]]) {
    const { problem } = attempt(() => prepare(situationAt(base, axes, at)));
    if (problem) throw errorOf({ at, problem }, axes);
  }
  async function measure(at: readonly number[], runWatch: Watch): Promise<Done<Answer> | undefined> {
    let measured: Measured<Answer>;
    try {
      measured = await prepare(situationAt(base, axes, at))(runWatch);
    } catch (error) {
      const run = { at, problem: problemOf(error) };
      if (!mayRefuse) throw errorOf(run, axes);
      refused.push(run);
      return undefined;
    }
    if (at === places[0]) checkFirst(measured);
    return { ...measured, at };
  }
  const done = await measureAll(places, measure, watch);
  checkTypedValues(axes, done, refused);
  return { done, refused };
}

/** Works out every run, and finds the one that meets the target. */
export async function runSweep<Subject, Answer>(
  subject: Sweepable<Subject, Answer>,
  order: SweepOrder,
): Promise<Sweep<Answer>> {
  const { title, game, houseRules, variables } = subject;
  const varying = axesOf(order.vary, variables);
  const bound = boundOf(order, varying);
  const [asked, flag] = bound ? [bound.subject, "target"] : [order.on, "on"];
  const askedIn = (figures: readonly Figure[]): Figure | undefined =>
    asked === undefined ? undefined : within({ path: [flag] }, () => findChance(figures, readWords(asked)));
  // A misspelt chance must not cost a long run either. Exact runs are quick, and a later one may have more chances.
  const { done, refused } = await runAll(subject, varying, order, ({ sample, figures }) => sample && askedIn(figures));

  const all = done.flatMap(({ figures }) => figures);
  const columns = columnsOf(all, askedIn(all));
  const { axes, placeOf } = withoutUnused(varying, done);
  const runs = done.map(({ at, figures, sample, answer }): Run<Answer> => {
    const own = new Map(figures.map((figure) => [identityOf(figure), figure.value]));
    return { at: placeOf(at), values: columns.map(({ identity }) => own.get(identity)), sample, answer };
  });
  const chanceAt = (run: number): Estimate | undefined => runs[run].values[0] as Estimate | undefined;
  const found = bound && { bound, ...findRun({ first: 0, last: runs.length - 1, chanceAt }, bound) };
  const watched = found && done[found.run].figures.find((figure) => identityOf(figure) === columns[0].identity);
  return {
    ...{ title, game, houseRules, axes, columns, runs },
    chances: done[0].figures.filter(isChance),
    verdict: found && { ...found, caveat: watched?.caveat },
    warnings: uniqueTexts([
      ...varying.flatMap(({ variable }) => variable.warnings ?? []),
      ...idleAxes(axes, runs),
      ...leftOut(varying, refused),
      ...warningsOf(varying, done),
    ]),
    assumptions: assumptionsOf(varying, done),
  };
}
