// Varying a question or an evening. The command, the library and the page give the same order.
import {
  figuresOfAnswer,
  figuresOfEvening,
  Playable,
  runSweep,
  type Sweep,
  type SweepOrder,
  verdictInWords,
} from "@kostka/analysis";
import { idsOf, inEach, KostkaError, text, verbatim } from "@kostka/base";
import {
  type Adventure,
  adventureVariables,
  findEntry,
  GAMES,
  houseRulesIn,
  prepare,
  QUESTIONS,
  requestVariables,
} from "@kostka/rules";
import { answerOf, inLanguage, placed } from "./answer.ts";
import { newEvaluator } from "./evaluator.ts";
import { requestOf, runOf, settingOf } from "./options.ts";
import { eveningJson, USUAL_TRIALS } from "./play.ts";
import { samplingWarnings } from "./remarks.ts";
import type { Answer, AskOptions, Language, PlayedEvening, Request, Swept } from "./types.ts";

export { type Sweep, sweepReport } from "@kostka/analysis";
export { type Offered, offeredInAdventure, offeredInRequest } from "./variables.ts";

export interface SweepingOptions extends SweepOrder, Omit<AskOptions, "onProgress" | "signal"> {
  /** Opens a character that is given by its path. */
  readonly openCharacter?: (path: string) => object;
}

/** A script's first line, or as much of it as a title has room for. */
const gistOf = (notation: string): string => notation.trim().replace(/(?<=^.{80}).+|\s*\n.*/s, " …");

/** Answers a request at each value. Each run is exact where it can be, and those that are simulated share one seed. */
export async function sweepRequest(request: Request, options: SweepingOptions): Promise<Sweep<Answer>> {
  const [setting, run] = [settingOf(options), runOf(options)];
  const base = { subject: requestOf(request), rules: setting.rules };
  const { game, variables } = requestVariables(base, options.openCharacter);
  const asked = base.subject;
  const title = "question" in asked ? findEntry(QUESTIONS, asked.question).title : verbatim(gistOf(asked.notation));
  const games = game ? [game] : idsOf(GAMES);
  const houseRules = [
    ...new Map(games.flatMap((id) => houseRulesIn(base.rules, id)).map((it) => [it.setting, it])).values(),
  ];
  return runSweep(
    {
      ...{ base, variables, title, game, houseRules },
      prepare({ subject, rules }) {
        const prepared = prepare(subject, rules);
        const { plan, program } = prepared;
        return async (watch) => {
          const outcomes = await newEvaluator()
            .evaluate(program, { ...run, ...watch })
            .catch((error: unknown) => {
              throw placed(error, prepared);
            });
          return {
            answer: answerOf(prepared, outcomes, { ...setting, rules }),
            size: [...outcomes.distributions.values()].reduce((sum, { length }) => sum + 2 * length, 0),
            figures: figuresOfAnswer(plan, outcomes),
            sample: outcomes.sample,
            warnings: [...(plan.warnings ?? []), ...samplingWarnings(outcomes)],
            assumptions: plan.assumptions ?? [],
          };
        };
      },
    },
    options,
  );
}

/** Plays an adventure at each value, every time with the same seed. */
export async function sweepEvening(adventure: Adventure, options: SweepingOptions): Promise<Sweep<PlayedEvening>> {
  const { rules, language } = settingOf(options);
  const { trials = USUAL_TRIALS, ...run } = runOf(options);
  const { game } = adventure;
  const base = { subject: adventure, rules };
  const name = adventure.title ? verbatim(adventure.title) : text("An evening", "Večer");
  const evaluator = newEvaluator();
  return runSweep(
    {
      ...{ base, game, variables: adventureVariables(base), houseRules: houseRulesIn(rules, game) },
      title: inEach((words) => `${name[words]} (${GAMES[game][words]})`),
      prepare({ subject, rules: varied }) {
        const playable = new Playable(subject, varied, evaluator.allowing());
        return async (watch) => {
          const played = await playable.play({ ...run, trials, ...watch });
          const { scenes, party, warnings, assumptions } = played;
          return {
            answer: eveningJson(played, language),
            size: scenes.length * (12 + 4 * party.length),
            figures: figuresOfEvening(played),
            sample: { trials, seed: run.seed },
            ...{ warnings, assumptions },
          };
        };
      },
    },
    options,
  );
}

/** The error for a target that no run meets, which names the nearest. */
export function missedTarget(sweep: Sweep): KostkaError | undefined {
  const words = verdictInWords(sweep);
  if (!words || sweep.verdict?.isMet) return undefined;
  const message = inEach((language) => [words.finding, ...words.doubts].map((it) => it[language]).join(" "));
  return new KostkaError("target-out-of-reach", message, { path: ["target"] });
}

/** A sweep as the library and `--json` give it. It refuses one whose target no run meets. */
export function sweepJson<Run>(sweep: Sweep<Run>, language: Language): Swept<Run> {
  const missed = missedTarget(sweep);
  if (missed) throw missed;
  const { axes, verdict } = sweep;
  const runs = sweep.runs.map(({ at, answer }) => ({
    ...answer,
    varied: Object.fromEntries(axes.map(({ name, values }, axis) => [name, values[at[axis]]])),
  }));
  const chance = verdict && sweep.runs[verdict.run].values[0];
  const doubts = verdictInWords(sweep)?.doubts ?? [];
  return {
    vary: axes.map(({ name, values }) => ({ name, values })),
    runs,
    ...(verdict &&
      typeof chance === "object" && {
        best: {
          varied: runs[verdict.run].varied,
          chance: chance.probability,
          ...(chance.interval && { interval: chance.interval }),
          settled: verdict.isSettled,
        },
      }),
    assumptions: inLanguage(sweep.assumptions, language),
    warnings: inLanguage([...sweep.warnings, ...doubts], language),
  };
}
