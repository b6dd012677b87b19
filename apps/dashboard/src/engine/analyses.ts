// Runs in the worker, and is loaded after the first answer: sheets, balance, tuning and diffs.
import { type Language, type Report, remarkLines, text } from "@kostka/base";
import { balanceCharts, type Chart, curveCharts, shiftChart } from "@kostka/charts";
import type { Explanation, HouseRules, Request } from "@kostka/workbench";
import type { Adventure } from "@kostka/workbench/adventure";
import { type VerdictPoint, verdictLines, weighGames } from "@kostka/workbench/balance";
import { curvesOf } from "@kostka/workbench/curves";
import {
  builtInSuite,
  type Compared,
  compareRules,
  compareRulesFully,
  diffReport,
  hasShifts,
  type Source,
} from "@kostka/workbench/diff";
import * as sheets from "@kostka/workbench/sheet";
import * as tuning from "@kostka/workbench/tune";
import type { Reading } from "../pages/adventure/reading.ts";
import type { Context } from "./answers.ts";
import { reportingShare, WORKERS } from "./pace.ts";

export function curves(context: Context, request: Request): Chart[] {
  const found = curvesOf(request, context);
  if (!found) return [];
  const { short, notes: said, warnings, assumptions } = found.explanation;
  const notes = [short, ...said, ...remarkLines(warnings, assumptions, context.language)];
  return curveCharts(found.curves, context.language).map((chart) => ({ ...chart, notes }));
}

export function balance(context: Context): { verdict: readonly VerdictPoint[]; lines: string[]; charts: Chart[] } {
  const weighed = weighGames(context);
  const { balance, books, verdict } = weighed;
  return { verdict, lines: verdictLines(weighed), charts: balanceCharts(balance, books, context.language) };
}

export function sheet(context: Context, { adventure, unread }: Reading): sheets.Sheet {
  return sheets.partialSheet(adventure, context, unread);
}

export function explainCell(context: Context, adventure: Adventure, obstacle: number, member: number): Explanation {
  return sheets.explainCell(adventure, obstacle, member, context);
}

export interface DiffView {
  readonly report: Report;
  readonly chart?: Chart;
}

export type DiffReading = Reading & Pick<Source, "unreadIntents">;

function sourceOf({ adventure, unread, unreadIntents }: DiffReading, language: Language): Source {
  return {
    name: adventure.title || text("Untitled", "Bez názvu")[language],
    content: adventure,
    unread,
    unreadIntents,
    isForgiving: true,
  };
}

function diffView(compared: Compared, language: Language): DiffView {
  const report = diffReport(compared, language);
  const [takeaway, ...rest] = report.summary;
  const notes = [...rest, ...report.notes];
  return { report, chart: hasShifts(compared) ? { ...shiftChart(compared, takeaway, language), notes } : undefined };
}

/** Duels take most of the built-in suite's time, so following the editor live goes without them unless asked. */
export function diff({ rules, language }: Context, reading: DiffReading | undefined, withDuels: boolean): DiffView {
  const suite = builtInSuite();
  const cases =
    "cases" in suite.content
      ? suite.content.cases.filter(({ question }) => withDuels || !question?.endsWith("duel"))
      : [];
  const source = reading ? sourceOf(reading, language) : { ...suite, content: { title: suite.name, cases } };
  return diffView(compareRules([source], { rules }), language);
}

/** What rules that are not in force would move among the typical rolls. */
export function sampleDiff(context: Context, rules: HouseRules): DiffView {
  return diff({ ...context, rules }, undefined, false);
}

/** A diff with the evening played under both rulesets. */
export async function playedDiff(
  context: Context,
  reading: DiffReading,
  report: (share: number) => void,
): Promise<DiffView> {
  const { language } = context;
  const options = { ...context, workers: WORKERS, onProgress: reportingShare(report) };
  return diffView(await compareRulesFully([sourceOf(reading, language)], options), language);
}

export function tune(context: Context, order: tuning.TuningOrder): Report {
  return tuning.tune(order, context).report;
}
