import { locate, remember, unwrap, within } from "@kostka/base";
import type { Adventure, Ruleset, Suite } from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { playAdventure } from "../play/play.ts";
import type { Played } from "../play/played.ts";
import { makeSheet, type Sheet, type UnreadObstacle } from "../sheet/sheet.ts";
import type { Runs } from "./runs.ts";
import { type CaseResults, type SolvedCase, simulateCase, solveCase } from "./suite-case.ts";

/** An adventure or a suite, with the name that it has in a baseline. */
export interface Source<Content = Adventure | Suite> {
  readonly name: string;
  readonly content: Content;
  /** Adds the file and line to an error in the content. */
  readonly explain?: <T>(work: () => T) => T;
  /** Makes what cannot be worked out a remark instead of an error: it is not the user's to mend, or still being typed. */
  readonly isForgiving?: boolean;
  readonly unread?: readonly UnreadObstacle[];
  /** Lines that were left out of `expect`, since they or the adventure have an error. */
  readonly unreadIntents?: readonly string[];
}

/** The operations that one file may take. A suite may hold many duels. */
const ALLOWANCES = { adventure: 2e10, suite: 6e10 };

/** `work` counts turns of a fighter and rolls of a check, roughly. A usual evening is far from it. */
const EVENINGS = { usual: 100_000, fewest: 1000, work: 2.5e8, roundsInFight: 10 };

/** The odds of one adventure under one ruleset. The gate and the intents share them, so each is worked out once. */
export class AdventureOdds {
  readonly source: Source<Adventure>;
  readonly #rules: Ruleset;
  readonly #evaluator: Evaluator;
  readonly #played = new Map<string, Promise<Played>>();
  #sheet: Sheet | undefined;

  constructor(source: Source<Adventure>, rules: Ruleset, evaluator: Evaluator) {
    this.source = source;
    this.#rules = rules;
    this.#evaluator = evaluator;
  }

  sheet(): Sheet {
    const { content, unread, isForgiving } = this.source;
    this.#sheet ??= makeSheet(content, this.#rules, this.#evaluator.allowing(ALLOWANCES.adventure), unread);
    if (this.#sheet.problems.length > 0 && !isForgiving) unwrap({ problem: this.#sheet.problems[0] });
    return this.#sheet;
  }

  /** As many evenings as `play` plays, or fewer of an adventure so long that those would take minutes. */
  get usualTrials(): number {
    const { party, obstacles } = this.source.content;
    const size = obstacles.reduce((sum, scene) => {
      if (!("fight" in scene)) return sum + party.length;
      return sum + EVENINGS.roundsInFight * scene.fight.reduce((all, { count = 1 }) => all + count, party.length);
    }, 0);
    return Math.min(EVENINGS.usual, Math.ceil(EVENINGS.work / size / EVENINGS.fewest) * EVENINGS.fewest);
  }

  played(runs: Runs, trials: number, seed: number): Promise<Played> {
    return remember(this.#played, `${trials} ${seed}`, () =>
      runs.run((report) =>
        playAdventure(this.source.content, this.#rules, this.#evaluator.allowing(ALLOWANCES.adventure), {
          ...{ ...runs.options, trials, seed },
          onProgress: ({ done, planned }) => report(done, planned),
        }),
      ),
    );
  }
}

/** The same for a suite, case by case. */
export class SuiteOdds {
  readonly source: Source<Suite>;
  readonly #rules: Ruleset;
  readonly #evaluator: Evaluator;
  readonly #solved = new Map<number, SolvedCase>();
  readonly #simulated = new Map<string, Promise<CaseResults & { trials: number }>>();

  constructor(source: Source<Suite>, rules: Ruleset, evaluator: Evaluator) {
    this.source = source;
    this.#rules = rules;
    this.#evaluator = evaluator.allowing(ALLOWANCES.suite);
  }

  solved(index: number): SolvedCase {
    return remember(this.#solved, index, () =>
      within({ path: ["cases", index] }, () =>
        solveCase(this.source.content.cases[index], this.#rules, this.#evaluator),
      ),
    );
  }

  simulated(
    runs: Runs,
    index: number,
    trials: number | "auto",
    seed: number,
  ): Promise<CaseResults & { trials: number }> {
    return remember(this.#simulated, `${index} ${trials} ${seed}`, () =>
      runs.run((report) =>
        simulateCase(this.solved(index), this.#evaluator, {
          ...{ ...runs.options, trials, seed },
          onProgress: (tally, planned) => report(tally.trials, planned),
        }).catch((error: unknown) => {
          throw locate(error, { path: ["cases", index] });
        }),
      ),
    );
  }
}

export type SourceOdds = AdventureOdds | SuiteOdds;

export function oddsOf(sources: readonly Source[], rules: Ruleset, evaluator: Evaluator): SourceOdds[] {
  return sources.map(({ content, ...source }) =>
    "cases" in content
      ? new SuiteOdds({ ...source, content }, rules, evaluator)
      : new AdventureOdds({ ...source, content }, rules, evaluator),
  );
}

/** Runs work on a source, and gives its errors their file and line. */
export function inSource<T>({ explain = (work) => work() }: Source, work: () => T): T {
  return explain(work);
}

/** The same for a simulation. */
export function whenDoneIn<T>(source: Source, work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) =>
    inSource(source, () => {
      throw error;
    }),
  );
}
