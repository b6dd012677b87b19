import { formatNumber, refuse } from "@kostka/base";
import { flatten, type Program } from "@kostka/dice";
import { type Run, sharesOf, type Tally } from "@kostka/simulator";
import { observed } from "./observed.ts";
import { nameOutcomes, type Outcomes, type OutputResult } from "./outcomes.ts";

export function sampledOutcomes(program: Program, tally: Tally, run: Run): Outcomes {
  const { trials, kept } = tally;
  if (kept === 0) {
    throw refuse(
      "never-given",
      `The condition after "given" held in none of ${formatNumber(trials, "en")} trials. It is impossible, or too rare to simulate.`,
      `Podmínka za „given“ neplatila v žádném pokusu (celkem ${formatNumber(trials, "cs")}). Je nemožná, nebo pro simulaci příliš vzácná.`,
    );
  }
  const results = tally.outputs.map((histogram, index): OutputResult => {
    if (histogram.trials === 0) return undefined;
    if (!program.outputs[index].yesNo) return { pairs: sharesOf(histogram) };
    const [no, yes] = [0, 1].map((value) => observed(histogram.counts.get(value) ?? 0, histogram.trials));
    return { yes, no };
  });
  const isConditional = flatten(program.statements).some(({ kind }) => kind === "given");
  return {
    ...nameOutcomes(program.outputs, results),
    omitted: 0,
    given: isConditional ? observed(kept, trials) : undefined,
    sample: {
      trials,
      seed: run.seed,
      wasTooLarge: run.trials === "auto",
      binWidth: 2 ** Math.max(...tally.outputs.map(({ shift }) => shift)),
    },
  };
}
