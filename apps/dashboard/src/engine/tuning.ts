// Runs in the worker: sweeps and levers.
import { type Report, remarkLines } from "@kostka/base";
import { type Chart, leverCharts, sweepCharts } from "@kostka/charts";
import type { Request } from "@kostka/workbench";
import type { Adventure } from "@kostka/workbench/adventure";
import * as changes from "@kostka/workbench/levers";
import { formatShare } from "@kostka/workbench/play";
import {
  type Offered,
  offeredInAdventure,
  offeredInRequest,
  sweepEvening,
  sweepReport,
  sweepRequest,
} from "@kostka/workbench/sweep";
import type { Context } from "./answers.ts";
import { reportingShare } from "./pace.ts";

export interface EveningOrder {
  readonly adventure: Adventure;
  readonly trials?: string;
  readonly seed?: string;
}

export type Varied = { readonly request: Request } | EveningOrder;

export function variables(context: Context, subject: Varied): Offered[] {
  return "request" in subject
    ? offeredInRequest(subject.request, context)
    : offeredInAdventure(subject.adventure, context);
}

export interface SweepView {
  readonly report: Report;
  readonly charts: readonly Chart[];
  readonly chances: readonly (readonly [key: string, label: string])[];
  /** The key of the chance that the charts lead with, if it is a chance. */
  readonly lead?: string;
  /** The value that meets the target, where the adventure can take it. */
  readonly best?: ReturnType<typeof changes.editOfTarget>;
  readonly warnings: readonly string[];
  readonly assumptions: readonly string[];
}

export async function sweep(
  context: Context,
  subject: Varied,
  order: { vary: readonly { name: string; values: string }[]; on?: string; target?: string },
  report: (share: number) => void,
): Promise<SweepView> {
  const { language } = context;
  const options = { ...context, ...order, onProgress: reportingShare(report) };
  const swept = await ("request" in subject
    ? sweepRequest(subject.request, options)
    : sweepEvening(subject.adventure, { ...options, trials: subject.trials, seed: subject.seed }));
  const [warnings, assumptions] = [swept.warnings, swept.assumptions].map((texts) => texts.map((it) => it[language]));
  const notes = [swept.title[language], ...remarkLines(warnings, assumptions, language)];
  return {
    report: sweepReport(swept, language),
    charts: sweepCharts(swept, language).map((chart) => ({ ...chart, notes })),
    chances: swept.chances.map(({ key, label }) => [key, label[language]]),
    lead: swept.chances.find(({ key, identity = key }) => identity === swept.columns[0].identity)?.key,
    best: "adventure" in subject ? changes.editOfTarget(swept, subject.adventure, context) : undefined,
    ...{ warnings, assumptions },
  };
}

export interface LeverRow {
  readonly words: string;
  /** The chance with the change, and how far that is from the chance without it. */
  readonly chance: string;
  readonly shift: string;
  readonly edit: changes.LeverEdit;
}

export interface LeversView {
  readonly takeaway: string;
  readonly method: string;
  readonly columns: readonly string[];
  readonly groups: readonly { readonly title: string; readonly rows: readonly LeverRow[] }[];
  readonly warnings: readonly string[];
  readonly assumptions: readonly string[];
  readonly report: Report;
  readonly charts: readonly Chart[];
}

export async function levers(
  context: Context,
  { adventure, ...run }: EveningOrder,
  on: string,
  report: (share: number) => void,
): Promise<LeversView> {
  const { language } = context;
  const found = await changes.findLevers(adventure, { ...context, ...run, on, onProgress: reportingShare(report) });
  const { played } = found;
  const telling = changes.tellingLevers(found);
  const groups = (["helpful", "harmful"] as const).map((kind) => ({
    title: changes.LEVER_WORDS[kind][language],
    rows: telling[kind].map((lever) => ({
      words: changes.leverInWords(lever)[language],
      chance: formatShare(lever.chances[found.on], played.trials, language),
      shift: changes.shiftInWords(lever, language),
      edit: changes.editOf(lever, adventure, language),
    })),
  }));
  // The evening's own remarks are on the page already.
  const [warnings, assumptions] = (["warnings", "assumptions"] as const).map((key) =>
    found[key].filter((it) => !played[key].includes(it)).map((it) => it[language]),
  );
  const { change, shift } = changes.LEVER_WORDS;
  return {
    takeaway: changes.leversTakeaway(found, language),
    method: changes.leversMethod(found, language),
    columns: [change, changes.EVENING_CHANCES[found.on], shift].map((it) => it[language]),
    groups: groups.filter(({ rows }) => rows.length > 0),
    ...{ warnings, assumptions },
    report: changes.leversReport(found, language),
    charts: leverCharts(found, language),
  };
}
