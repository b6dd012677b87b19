// Runs in the worker: turns answers into what the page shows, so that long distributions never reach the main thread.

import { type Chance, formatNumber, type Language, remarkLines, SMALLEST_PERCENTAGE, text } from "@kostka/base";
import {
  type Chart,
  convergenceChart,
  distributionChart,
  type NamedRoll,
  type Openness,
  SAMPLED,
  splitChart,
} from "@kostka/charts";
import type { Answer, Explanation, SplitNumber } from "@kostka/workbench";
import { cutSidesOf, laidOut, type Pairs } from "@kostka/workbench";
import { GAME_SYSTEMS, type Game } from "@kostka/workbench/catalogue";
import {
  bandLines,
  type ChanceLine,
  chanceLines,
  describeMethod,
  describeSummary,
  formatValue,
  intervalOf,
  percentileLines,
  summariesOf,
  type Unit,
} from "@kostka/workbench/present";

export interface AnswerView extends Omit<Explanation, "reading"> {
  readonly script: string;
  readonly method: string;
  readonly isExact: boolean;
  readonly headline: { readonly value: string; readonly label: string; readonly sentence: string };
  readonly chances: readonly ChanceLine[];
  readonly bands: readonly ChanceLine[];
  readonly percentiles: readonly (readonly [string, string])[];
  /** In words, the numeric results that got no chart. */
  readonly summaries: readonly string[];
  readonly charts: readonly Chart[];
  /** The number that decides the answer, coloured by outcome. It stands in for that number's plain chart. */
  readonly split?: Chart;
}

const MOST_CHARTS = 4;

function inPlainWords(
  { probability, possible, certain }: Chance,
  rarity: string | undefined,
  language: Language,
): string {
  const say = (en: string, cs: string): string => text(en, cs)[language];
  if (certain) return say("This happens whatever is rolled.", "Stane se to, ať padne cokoli.");
  if (!possible) return say("No roll makes this happen.", "Tohle nenastane při žádném hodu.");
  if (probability < 0.01)
    return rarity && probability >= SMALLEST_PERCENTAGE
      ? say(`That is ${rarity}.`, `To je ${rarity}.`)
      : say("All but impossible.", "Téměř nemožné.");
  if (probability > 0.99) return say("Nearly always, but not surely.", "Skoro vždy, ale ne jistě.");
  const tries = probability < 0.1 || probability > 0.9 ? 100 : 10;
  const times = Math.round(probability * tries);
  const isRough = Math.abs(times - probability * tries) > 1e-6;
  const share = say(
    `${times} ${times === 1 ? "time" : "times"} in ${tries}`,
    `${times}× ${tries === 100 ? "ze" : "z"} ${tries}`,
  );
  return say(`It happens ${isRough ? "about " : ""}${share}.`, `Nastane to ${isRough ? "zhruba " : ""}${share}.`);
}

function headlineOf(answer: Answer, chances: readonly ChanceLine[], language: Language): AnswerView["headline"] {
  const leading = chances.find(({ name }) => name === answer.lead);
  if (leading) {
    const rarity = answer.method === "exact" ? leading.remark : undefined;
    return { value: leading.alone, label: leading.label, sentence: inPlainWords(leading.chance, rarity, language) };
  }
  const { values } = answer;
  if (values) {
    const [low, median, high] = [5, 50, 95].map((share) =>
      formatValue(values.percentiles[share], values.shownUnit as Unit, language),
    );
    const sentence = text(
      `The median is ${median}. At least 9 results in 10 lie in the range ${low} to ${high}.`,
      `Medián je ${median}. Aspoň 9 výsledků z 10 leží v rozmezí ${low} až ${high}.`,
    );
    return { value: median, label: values.label, sentence: sentence[language] };
  }
  const [summary] = summariesOf(answer);
  const label = `${summary.label} (${text("mean", "průměr")[language]})`;
  return { value: formatNumber(summary.mean, language), label, sentence: describeSummary(summary, language) };
}

/** Each numeric result, with the sides on which its list of values stops short. */
function numbersOf(answer: Answer): (ReturnType<typeof summariesOf>[number] & { open: Openness })[] {
  const cuts = answer.omitted > 0 ? cutSidesOf(answer) : [];
  return summariesOf(answer).map((summary, index) => ({
    ...summary,
    open: answer.method === "exact" ? (cuts.at(index) ?? {}) : SAMPLED,
  }));
}

/** What a downloaded chart says of the answer behind it. */
export function notesOn(answer: Answer, language: Language): string[] {
  const roll = `${answer.short.replaceAll("\n", "; ")} (${describeMethod(answer, language)})`;
  return [roll, ...answer.notes, ...remarkLines(answer.warnings, answer.assumptions, language)];
}

function chartsOf(answer: Answer, sentence: string, game: Game | undefined, language: Language): Chart[] {
  const notes = notesOn(answer, language);
  const charts = numbersOf(answer)
    .filter(({ distribution }) => distribution.length > 1)
    .slice(0, MOST_CHARTS)
    .map((summary) => ({
      ...distributionChart({ ...summary, takeaway: describeSummary(summary, language), game }, language),
      id: summary.name,
      notes,
    }));
  if (!answer.values) return charts;
  const { label: measure, shownUnit, distribution } = answer.values;
  const label = `${measure} (${formatValue(2, shownUnit as Unit, language).slice(2)})`;
  const real = distributionChart({ label, distribution, takeaway: sentence, game, logX: true }, language);
  return [{ ...real, notes }, ...charts];
}

export function answerView(answer: Answer, game: Game | undefined, language: Language, withCharts = true): AnswerView {
  const { short, modifiers, notes, assumptions, warnings } = answer;
  const chances = chanceLines(answer, language);
  const headline = headlineOf(answer, chances, language);
  const charts = withCharts ? chartsOf(answer, headline.sentence, game, language) : [];
  const uncharted = summariesOf(answer).filter(({ name }) => !charts.some(({ id }) => id === name));
  return {
    ...{ short, modifiers, notes, assumptions, warnings, headline, chances, charts },
    bands: bandLines(answer, language),
    script: laidOut(answer),
    method: describeMethod(answer, language),
    isExact: answer.method === "exact",
    percentiles: percentileLines(answer, language),
    summaries: uncharted.map((summary) => `${summary.label}. ${describeSummary(summary, language)}`),
  };
}

export function withSplitChart(
  view: AnswerView,
  answer: Answer,
  split: SplitNumber | undefined,
  game: Game | undefined,
  language: Language,
): AnswerView {
  if (!split) return view;
  const chart = splitChart({ ...split, lead: view.headline, game }, language);
  const plain = view.charts.find(({ id }) => id === split.name);
  return {
    ...view,
    split: {
      ...chart,
      takeaway: `${chart.takeaway} ${plain?.takeaway ?? ""}`.trim(),
      notes: notesOn(answer, language),
    },
    charts: view.charts.filter((it) => it !== plain && !split.replaces.includes(it.id)),
  };
}

export function gameOfRoll(reading: string): Game | undefined {
  return Object.values(GAME_SYSTEMS).find(({ printing }) => printing.die === reading)?.id;
}

/** An answer's numeric results, named for a chart of several rolls. */
export function namedRolls(answer: Answer, position: number): NamedRoll[] {
  const name = answer.short.length <= 28 ? answer.short : `#${position}`;
  return numbersOf(answer).map(({ name: output, label, distribution, open }) => ({
    label: output === "result" ? name : `#${position}: ${label}`,
    distribution,
    game: gameOfRoll(answer.reading),
    open,
  }));
}

export interface SimulationView {
  readonly done: number;
  readonly method: string;
  readonly chances: readonly (ChanceLine & { readonly exact?: string })[];
  readonly chart?: Chart;
}

export function simulationView(
  sampled: Answer,
  exact: Answer | undefined,
  game: Game | undefined,
  language: Language,
): SimulationView {
  const exactLines = exact && chanceLines(exact, language);
  // A yes or no is charted as 1 and 0.
  const shapeOf = (answer: Answer): Pairs =>
    answer.distribution ?? [
      [0, 1 - answer.chances[answer.results[0].name]],
      [1, answer.chances[answer.results[0].name]],
    ];
  const label =
    summariesOf(sampled).at(0)?.label ?? `${sampled.results[0].label} (${text("1 is yes", "1 je ano")[language]})`;
  return {
    done: sampled.trials ?? 0,
    method: describeMethod(sampled, language),
    chances: chanceLines(sampled, language).map((line, index) => ({ ...line, exact: exactLines?.[index].alone })),
    chart: {
      ...convergenceChart(
        {
          label,
          simulated: shapeOf(sampled),
          exact: exact && shapeOf(exact),
          intervalOf: (share) => intervalOf(sampled, share),
          game,
        },
        language,
      ),
      notes: notesOn(sampled, language),
    },
  };
}
