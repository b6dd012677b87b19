import { nameOutcomes, type OutputResult } from "@kostka/analysis/outcomes";
import { type Chance, formatNumber, type Text, text } from "@kostka/base";
import type { Prepared } from "@kostka/rules";
import { sharesOf, simulate, type Tally, wilsonInterval } from "@kostka/simulator";
import { answerOf, inLanguage } from "./answer.ts";
import type { Setting } from "./options.ts";
import type { Answer, AskOptions } from "./types.ts";

export interface Run extends Pick<AskOptions, "signal" | "onProgress"> {
  readonly trials: number | "auto";
  readonly seed: number;
  readonly workers?: number;
}

function warningsOn({ trials, outputs }: Tally, run: Run): Text[] {
  const width = 2 ** Math.max(...outputs.map(({ shift }) => shift));
  const tooLarge = text(
    `This is too large to work out exactly, so it was simulated with ${formatNumber(trials, "en")} trials.`,
    `Na přesný výpočet je to příliš velké, proto jde o simulaci s ${formatNumber(trials, "cs")} pokusy.`,
  );
  const binned = text(
    `There are too many different results to list, so each value stands for the ${width} around it.`,
    `Různých výsledků je příliš mnoho, proto každá hodnota zastupuje své okolí o šířce ${width}.`,
  );
  return [...(run.trials === "auto" ? [tooLarge] : []), ...(width > 1 ? [binned] : [])];
}

function answerFrom(tally: Tally, prepared: Prepared, run: Run, setting: Setting): Answer {
  const { trials } = tally;
  const { outputs } = prepared.program;
  // Trials never prove that something cannot happen.
  const observed = (hits = 0): Chance => ({ probability: hits / trials, possible: true, certain: false });
  const results = tally.outputs.map(
    (histogram, index): OutputResult =>
      outputs[index].yesNo
        ? { yes: observed(histogram.counts.get(1)), no: observed(histogram.counts.get(0)) }
        : { pairs: sharesOf(histogram, trials) },
  );
  const answer = answerOf(prepared, nameOutcomes(outputs, results, 0), setting);
  const intervals = Object.entries(answer.chances).map(([name, share]) => [
    name,
    wilsonInterval(Math.round(share * trials), trials),
  ]);
  return {
    ...answer,
    method: "simulated",
    trials,
    seed: run.seed,
    intervals: Object.fromEntries(intervals),
    warnings: [...answer.warnings, ...inLanguage(warningsOn(tally, run), setting.language)],
  };
}

export async function simulatedAnswer(prepared: Prepared, run: Run, setting: Setting): Promise<Answer> {
  const { onProgress } = run;
  const tally = await simulate(prepared.program, {
    ...run,
    onProgress:
      onProgress &&
      ((soFar, planned) =>
        onProgress({ done: soFar.trials, planned, answerSoFar: () => answerFrom(soFar, prepared, run, setting) })),
  });
  return answerFrom(tally, prepared, run, setting);
}
