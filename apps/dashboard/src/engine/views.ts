// Runs in the worker: turns answers into what the page shows, so that long distributions never reach the main thread.
import { type Chart, convergenceChart, distributionChart, type NamedRoll } from "@kostka/charts";
import { type Chance, formatNumber, type Language, type Pairs, parse, print, text } from "@kostka/dice";
import { formatValue, type Game, QUANTITIES, type Unit } from "@kostka/rules";
import type { Answer, Explanation } from "@kostka/workbench";
import {
  type ChanceLine,
  chanceLines,
  describeMethod,
  describeSummary,
  percentileLines,
  summariesOf,
} from "@kostka/workbench/present";

export interface AnswerView extends Omit<Explanation, "reading"> {
  readonly script: string;
  readonly method: string;
  readonly isExact: boolean;
  readonly headline: { readonly value: string; readonly label: string; readonly sentence: string };
  readonly chances: readonly ChanceLine[];
  readonly percentiles: readonly (readonly [string, string])[];
  readonly summaries: readonly string[];
  readonly charts: readonly Chart[];
}

const LEADING_CHANCES = ["success", "win", "conscious", "knockedOut"];

function inPlainWords(
  { probability, possible, certain }: Chance,
  rarity: string | undefined,
  language: Language,
): string {
  const say = (en: string, cs: string): string => text(en, cs)[language];
  if (certain) return say("This happens whatever is rolled.", "Stane se to, ať padne cokoli.");
  if (!possible) return say("No roll makes this happen.", "Tohle nenastane při žádném hodu.");
  if (probability < 0.01)
    return rarity ? say(`That is ${rarity}.`, `To je ${rarity}.`) : say("All but impossible.", "Téměř nemožné.");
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
  const likeliest = chances.toSorted((a, b) => b.chance.probability - a.chance.probability).at(0);
  const leading = chances.find(({ name }) => LEADING_CHANCES.includes(name)) ?? likeliest;
  if (leading) {
    const rarity = answer.method === "exact" ? leading.remark : undefined;
    return { value: leading.text, label: leading.label, sentence: inPlainWords(leading.chance, rarity, language) };
  }
  const { values } = answer;
  if (values) {
    const [low, median, high] = [5, 50, 95].map((share) =>
      formatValue(values.percentiles[share], values.unit as Unit, language),
    );
    const sentence = text(
      `At least 9 results in 10 lie in the range ${low} to ${high}.`,
      `Aspoň 9 výsledků z 10 leží v rozmezí ${low} až ${high}.`,
    );
    return { value: median, label: text("Typical result", "Typický výsledek")[language], sentence: sentence[language] };
  }
  const [summary] = summariesOf(answer);
  const label = `${summary.label} (${text("mean", "průměr")[language]})`;
  return { value: formatNumber(summary.mean, language), label, sentence: describeSummary(summary, language) };
}

function chartsOf(answer: Answer, sentence: string, game: Game | undefined, language: Language): Chart[] {
  const charts = summariesOf(answer)
    .filter(({ distribution }) => distribution.length > 1)
    .slice(0, 4)
    .map((summary) => ({
      ...distributionChart({ ...summary, takeaway: describeSummary(summary, language), game }, language),
      id: summary.name,
    }));
  if (!answer.values) return charts;
  const { quantity, unit, distribution } = answer.values;
  const name = QUANTITIES[quantity as keyof typeof QUANTITIES][language];
  const label = `${name[0].toUpperCase()}${name.slice(1)} (${formatValue(2, unit as Unit, language).slice(2)})`;
  return [distributionChart({ label, distribution, takeaway: sentence, game, logX: true }, language), ...charts];
}

export function answerView(answer: Answer, game: Game | undefined, language: Language): AnswerView {
  const { short, modifiers, notes, assumptions, warnings } = answer;
  const chances = chanceLines(answer, language);
  const headline = headlineOf(answer, chances, language);
  return {
    ...{ short, modifiers, notes, assumptions, warnings, headline, chances },
    script: print(parse(answer.reading).program, "script"),
    method: describeMethod(answer, language),
    isExact: answer.method === "exact",
    percentiles: percentileLines(answer, language),
    summaries: summariesOf(answer).map((summary) => `${summary.label}. ${describeSummary(summary, language)}`),
    charts: chartsOf(answer, headline.sentence, game, language),
  };
}

export function gameOfRoll(reading: string): Game | undefined {
  return reading === "2k6+" ? "drdplus" : reading === "1k10" ? "hlidka" : undefined;
}

/** An answer's numeric results, named for a chart of several rolls. */
export function namedRolls(answer: Answer, position: number): NamedRoll[] {
  const name = answer.short.length <= 28 ? answer.short : `#${position}`;
  return summariesOf(answer).map(({ name: output, label, distribution }) => ({
    label: output === "result" ? name : `${name}: ${label}`,
    distribution,
    game: gameOfRoll(answer.reading),
    isCut: answer.omitted > 0 || answer.method !== "exact",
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
  intervalOf: (share: number) => readonly [number, number],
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
    chances: chanceLines(sampled, language).map((line, index) => ({ ...line, exact: exactLines?.[index].text })),
    chart: convergenceChart(
      { label, simulated: shapeOf(sampled), exact: exact && shapeOf(exact), intervalOf, game },
      language,
    ),
  };
}
