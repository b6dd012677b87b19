// A sweep in words and tables.

import {
  formatChance,
  formatNumber,
  inEach,
  type Language,
  type Report,
  type Table,
  type TableCell,
  type Text,
  text,
} from "@kostka/base";
import { boundInWords, houseRulesLine } from "@kostka/rules";
import { shareCell, shareInSentence } from "../play/report-shares.ts";
import { given, notesOf } from "../words.ts";
import { placeInWords } from "./axes.ts";
import type { Run, Sweep } from "./sweep.ts";

/** A grid with more columns than this is written as a list. */
const WIDEST_GRID = 12;

/** A run's figure for a table: a simulated chance has its interval. */
export function sweepCell({ values, sample }: Run, column: number, language: Language): TableCell {
  const value = values[column];
  if (typeof value !== "object") return value ?? "–";
  const { interval } = value;
  return interval && sample ? shareCell({ ...value, interval }, sample.trials, language) : value;
}

/** A run's figure for a sentence. */
export function figureInWords({ values, sample }: Run, column: number, language: Language): string {
  const value = values[column];
  if (typeof value !== "object") return value === undefined ? "–" : formatNumber(value, language);
  const { interval } = value;
  return interval && sample ? shareInSentence({ ...value, interval }, language) : formatChance(value, language);
}

/** A run's figure as a number. */
export function sizeOf({ values }: Run, column: number): number | undefined {
  const value = values[column];
  return typeof value === "object" ? value.probability : value;
}

const isBound = (value: Run["values"][number]): boolean =>
  typeof value === "object" && value.interval !== undefined && [0, 1].includes(value.probability);

/** Whether the trials cannot tell two chances apart. */
function overlap(...values: Run["values"]): boolean {
  const [first, second] = values.map((value) => (typeof value === "object" ? value.interval : undefined));
  return first !== undefined && second !== undefined && first[0] <= second[1] && second[0] <= first[1];
}

/** The runs from the greatest first figure to the least. */
export function rankedRuns({ runs }: Sweep): Run[] {
  return runs.toSorted((a, b) => (sizeOf(b, 0) ?? 0) - (sizeOf(a, 0) ?? 0));
}

/** Where a figure is lowest and where highest, or that it does not move. */
export function sweepTakeaway({ axes, columns, runs }: Sweep, column: number, language: Language): string {
  const known = runs.filter((run) => sizeOf(run, column) !== undefined);
  const [lowest, highest] = [-1, 1].map((sign) =>
    known.reduce((best, run) =>
      sign * ((sizeOf(run, column) ?? 0) - (sizeOf(best, column) ?? 0)) > 1e-12 * Math.abs(sizeOf(run, column) ?? 0)
        ? run
        : best,
    ),
  );
  const label = columns[column].label[language];
  const [low, high] = [lowest, highest].map((run) => figureInWords(run, column, language));
  if (lowest === highest || overlap(lowest.values[column], highest.values[column])) {
    const about = lowest === highest ? "" : text("about ", "asi ")[language];
    // A share that was never or always seen is worded as a bound, which cannot end a range.
    const [wasNever, wasAlways] = [lowest, highest].map((run) => isBound(run.values[column]));
    const range =
      wasNever === wasAlways
        ? text(`${low} to ${high}`, `${low} až ${high}`)
        : wasNever
          ? text(`at most ${high}`, `nejvýše ${high}`)
          : text(`at least ${low}`, `aspoň ${low}`);
    const span = low === high ? about + low : range[language];
    return text(`“${label}” is ${span} in every run.`, `„${label}“ vychází ve všech výpočtech ${span}.`)[language];
  }
  const [from, to] = [lowest, highest].map((run) => {
    const { en, cs } = axes[0].words[run.at[0]];
    const where = axes.length === 1 ? text(`with ${en}`, `při hodnotě ${cs}`) : placeInWords(axes, run.at);
    const isClose = known.some((other) => other !== run && overlap(other.values[column], run.values[column]));
    return where[language] + (isClose ? text("; others come close", "; další jsou blízko")[language] : "");
  });
  return text(
    `“${label}” is ${low} at its lowest (${from}) and ${high} at its highest (${to}).`,
    `„${label}“ má minimum ${low} (${from}) a maximum ${high} (${to}).`,
  )[language];
}

const UNSETTLED = text(
  "The trials do not settle this: an interval reaches across the target. Ask for more trials.",
  "Pokusy to nerozhodly: interval spolehlivosti sahá přes cíl. Zadejte víc pokusů.",
);

/** The run that hits the target, or the one that comes nearest, and any reasons not to trust it. */
export function verdictInWords({ verdict, axes, columns, runs }: Sweep): { finding: Text; doubts: Text[] } | undefined {
  if (!verdict) return undefined;
  const run = runs[verdict.run];
  const [bound, { label }, place] = [boundInWords(verdict.bound), columns[0], placeInWords(axes, run.at)];
  const chance = inEach((language) => figureInWords(run, 0, language));
  const finding = verdict.isMet
    ? text(
        `${place.en} meets the target most narrowly: “${label.en}” is ${chance.en}, and should be ${bound.en}.`,
        `Cíl nejtěsněji splňuje ${place.cs}: „${label.cs}“ vychází ${chance.cs} a má být ${bound.cs}.`,
      )
    : text(
        `No value makes “${label.en}” ${bound.en}. The nearest is ${place.en}, with ${chance.en}.`,
        `Cíl („${label.cs}“ ${bound.cs}) nesplní žádná hodnota. Nejblíž je ${place.cs}: ${chance.cs}.`,
      );
  const doubts = given([verdict.caveat, !verdict.isSettled && UNSETTLED]);
  return { finding, doubts };
}

function listOf(sweep: Sweep, language: Language): Table {
  const { axes, columns, runs, verdict } = sweep;
  const best = verdict?.isMet ? runs[verdict.run] : undefined;
  return {
    title: "",
    columns: [...axes, ...columns, ...(best ? [{ label: text("Target", "Cíl") }] : [])].map(
      ({ label }) => label[language],
    ),
    rows: (axes.length === 1 && !axes[0].numbers ? rankedRuns(sweep) : runs).map((run) => [
      ...axes.map(({ values, words }, axis) => {
        const value = values[run.at[axis]];
        const isPlain = typeof value === "number" && Number.isInteger(100 * value);
        return isPlain ? value : words[run.at[axis]][language];
      }),
      ...columns.map((_, column) => sweepCell(run, column, language)),
      ...(best ? [run === best ? "←" : ""] : []),
    ]),
  };
}

function gridsOf({ axes, columns, runs }: Sweep, across: number, language: Language): Table[] {
  const [down, over] = [axes[1 - across], axes[across]];
  return columns.map(({ label }, column) => {
    const rows = down.words.map((words): TableCell[] => [words[language], ...over.words.map(() => "–")]);
    for (const run of runs) rows[run.at[1 - across]][run.at[across] + 1] = sweepCell(run, column, language);
    return {
      title: `${label[language]} (${text("across", "ve sloupcích")[language]}: ${over.label[language]})`,
      columns: [down.label[language], ...over.words.map((words) => words[language])],
      rows,
    };
  });
}

function tablesOf(sweep: Sweep, language: Language): Pick<Report, "tables" | "asOneTable"> {
  const across = sweep.axes.length === 2 ? sweep.axes.findLastIndex(({ values }) => values.length <= WIDEST_GRID) : -1;
  const list = listOf(sweep, language);
  return across >= 0 ? { tables: gridsOf(sweep, across, language), asOneTable: list } : { tables: [list] };
}

function methodOf({ runs }: Sweep, language: Language): string {
  const samples = runs.flatMap(({ sample }) => sample ?? []);
  const [all, simulated] = [runs, samples].map(({ length }) => formatNumber(length, language));
  if (samples.length === 0) return text(`Runs: ${all}, each exact.`, `Výpočtů: ${all}, všechny přesné.`)[language];
  const fewest = samples.reduce((least, { trials }) => Math.min(least, trials), Infinity);
  const atLeast = samples.every(({ trials }) => trials === fewest) ? "" : text("at least ", "aspoň ")[language];
  const [trials, { seed }] = [atLeast + formatNumber(fewest, language), samples[0]];
  const which =
    samples.length === runs.length
      ? text("", "")
      : text(`, ${simulated} of them simulated`, `, z toho simulovaných ${simulated}`);
  return text(
    `Runs: ${all}${which.en}. Trials in each: ${trials}, all with the seed ${seed}. Intervals are 95 %.`,
    `Výpočtů: ${all}${which.cs}. Pokusů v každém: ${trials}, všude se stejnými hody (číslo simulace ${seed}). Intervaly spolehlivosti jsou 95%.`,
  )[language];
}

/** The sweep for the terminal, a page or a file. Its summary opens with the answer. */
export function sweepReport(sweep: Sweep, language: Language): Report {
  const verdict = verdictInWords(sweep);
  return {
    title: sweep.title[language],
    language,
    summary: [
      verdict?.finding[language] ?? sweepTakeaway(sweep, 0, language),
      ...(verdict?.doubts ?? []).map((doubt) => doubt[language]),
      ...houseRulesLine(sweep.houseRules, language),
      methodOf(sweep, language),
    ],
    ...tablesOf(sweep, language),
    notes: notesOf(sweep, language),
  };
}
