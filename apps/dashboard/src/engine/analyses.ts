// Runs in the worker, and is loaded after the first answer: sheets, balance, tuning and diffs.
import * as analysis from "@kostka/analysis";
import { GAME_NUMBER, type Report, readNumber, remarkLines, text, within } from "@kostka/base";
import { balanceCharts, type Chart, exploredCharts, shiftChart } from "@kostka/charts";
import { parse, print } from "@kostka/dice";
import { type Adventure, BOOKS, type Game, prepare, type Request, ruleChanges, rulesetOf } from "@kostka/rules";
import { type Explanation, explanationOf } from "@kostka/workbench";
import type { Positions, Reading } from "../pages/adventure/reading.ts";
import type { Context } from "./answers.ts";

export function explore({ rules, language }: Context, request: Request): Chart[] {
  const ruleset = rulesetOf(rules);
  const { asQuestion, plan, program } = prepare(request, ruleset);
  const explored = asQuestion && analysis.explore(asQuestion, ruleset);
  if (!explored) return [];
  // A typed check is explored with all its modifiers in one number.
  const { grid } = explored;
  const whole = grid && { ...grid, across: { ...grid.across, label: text("Total bonus", "Celkový bonus") } };
  const { short, notes: said, warnings, assumptions } = explanationOf(plan, program, language);
  const notes = [short, ...said, ...remarkLines(warnings, assumptions, language)];
  const charts = exploredCharts("notation" in request ? { ...explored, grid: whole } : explored, language);
  return charts.map((chart) => ({ ...chart, notes }));
}

export function balance({ rules, language }: Context): Chart[] {
  const ruleset = rulesetOf(rules);
  const books = ruleChanges(BOOKS, ruleset).length > 0 ? analysis.balanceOf(BOOKS) : undefined;
  return balanceCharts(analysis.balanceOf(ruleset), books, language);
}

/** `positions` comes back with the sheet, so that a late answer is matched to the rows that it was made from. */
export function sheet(
  { rules }: Context,
  { adventure, positions, unread }: Reading,
): { sheet: analysis.Sheet; positions: Positions } {
  return { sheet: analysis.makeSheet(adventure, rulesetOf(rules), undefined, unread), positions };
}

export function explainCell(
  { rules, language }: Context,
  adventure: Adventure,
  obstacle: number,
  member: number,
): Explanation {
  const plan = analysis.explainCell(adventure, rulesetOf(rules), obstacle, member);
  const { program } = parse(plan.script);
  return { ...explanationOf(plan, program, language), reading: print(program, "script") };
}

export interface DiffView {
  readonly report: Report;
  readonly chart?: Chart;
}

/** Duels take most of the built-in suite's time, so following the editor live goes without them unless asked. */
export function diff({ rules, language }: Context, reading: Reading | undefined, withDuels: boolean): DiffView {
  const suite = analysis.builtInSuite();
  const cases =
    "cases" in suite.content
      ? suite.content.cases.filter(({ question }) => withDuels || !question?.endsWith("duel"))
      : [];
  const source = reading
    ? {
        name: reading.adventure.title || text("Untitled", "Bez názvu")[language],
        content: reading.adventure,
        unread: reading.unread,
        isForgiving: true,
      }
    : { ...suite, content: { title: suite.name, cases } };
  const compared = analysis.diffRulesets([source], BOOKS, rulesetOf(rules));
  const report = analysis.diffReport(compared, language);
  const [takeaway, ...rest] = report.summary;
  const hasShifts = compared.maxShift > 0 || compared.totals.length > 0;
  const notes = [...rest, ...report.notes];
  return { report, chart: hasShifts ? { ...shiftChart(compared, takeaway, language), notes } : undefined };
}

export interface TuningOrder {
  readonly mode: "difficulty" | "bonus" | "ladder" | "obstacle" | "convert";
  readonly game: Game;
  readonly fields: Readonly<Record<"target" | "bonus" | "difficulty" | "toBonus" | "obstacle" | "for", string>>;
  readonly adventure?: Adventure;
}

export function tune({ rules, language }: Context, { mode, game, fields, adventure }: TuningOrder): Report {
  const ruleset = rulesetOf(rules);
  const whole = (key: keyof typeof fields): number =>
    within({ path: [key] }, () => readNumber(fields[key], GAME_NUMBER));
  if (mode === "convert")
    return analysis.convertedReport(
      analysis.convert(ruleset, game, whole("bonus"), whole("difficulty"), whole("toBonus")),
      language,
    );
  const target = within({ path: ["target"] }, () => analysis.readTarget(`${fields.target.replace("%", "")}%`));
  if (mode === "ladder")
    return analysis.ladderReport(analysis.ladder(ruleset, game, whole("bonus"), target), target, language);
  if (adventure)
    return analysis.tunedReport(
      analysis.tuneObstacle(adventure, ruleset, fields.obstacle, fields.for, target),
      language,
    );
  const tuned =
    mode === "bonus"
      ? analysis.tuneBonus(ruleset, game, whole("difficulty"), target)
      : analysis.tuneDifficulty(ruleset, game, whole("bonus"), target);
  return analysis.tunedReport(tuned, language);
}
