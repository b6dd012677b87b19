import { type Report, text } from "@kostka/base";
import { balanceCharts, type Chart, fightBalanceCharts, tableOf, withNotesInTakeaway } from "@kostka/charts";
import { fightRunOf, sentenceOf, takeawaysOf, verdictLines, weighFights, weighGames } from "@kostka/workbench/balance";
import { describeChanges } from "@kostka/workbench/house-rules";
import { withProgress } from "../progress.ts";
import { HOUSE_RULES, type Session } from "../session.ts";
import { print } from "../stdout.ts";
import { paragraphs, reportText, wrapped } from "../terminal.ts";
import { refuseBeside } from "./conflicts.ts";
import { checkOut, deliver, formatOf, type OutFlags } from "./output.ts";

export interface BalanceFlags extends OutFlags {
  readonly fights: boolean;
  readonly trials?: string;
  readonly seed?: string;
  readonly workers?: string;
}

const TITLE = text("Balance of Dračí Hlídka and Dračí doupě Plus", "Vyváženost Dračí Hlídky a Dračího doupěte Plus");

const indented = (note: string): string => wrapped(note, "  ", "  ");

function exactSection({ title, takeaway, notes = [] }: Chart): string {
  return [title, wrapped(takeaway, "  "), ...notes.map(indented)].join("\n");
}

function fightSection(chart: Chart): string {
  const { title, takeaway, language, notes = [] } = chart;
  return reportText({
    title,
    language,
    summary: [wrapped(takeaway, "  ")],
    tables: [{ ...tableOf(chart), title: "" }],
    notes: notes.map(indented),
  });
}

export async function runBalance(flags: BalanceFlags, session: Session): Promise<void> {
  refuseBeside({ ...flags, noFights: !flags.fights }, "noFights", ["trials", "seed", "workers"]);
  checkOut(flags);
  const run = fightRunOf(flags);
  const { language, rules } = session;
  const weighed = weighGames(session);
  const { balance, books, houseRules, verdict } = weighed;
  const exactCharts = balanceCharts(balance, books, language);
  const opening = [
    ...(books ? [`${HOUSE_RULES[language]} ${describeChanges(houseRules, language)}.`] : []),
    ...verdictLines(weighed),
  ];
  const openingText = [TITLE[language], ...opening.map((line) => wrapped(line, "", "   "))].join("\n");
  const isText = flags.out === undefined && !session.json;
  // The exact part can be read while the fights are simulated.
  if (isText) print(`${paragraphs(openingText, ...exactCharts.map(exactSection))}\n`);

  const fights = flags.fights
    ? await withProgress(language, (onProgress) => weighFights({ rules, language, ...run, onProgress }))
    : undefined;
  const { findings = [], warnings = [], assumptions = [] } = fights ?? {};
  const fightCharts = fightBalanceCharts(findings, language);
  if (isText) {
    const remarks = [...assumptions, ...warnings].map((remark) => wrapped(remark, "", "  "));
    if (fights) print(`\n${paragraphs(...fightCharts.map(fightSection), ...remarks)}\n`);
    return;
  }
  const json = (): unknown => ({
    verdict: verdict.map(sentenceOf),
    ...balance,
    takeaways: takeawaysOf(balance, language),
    houseRules,
    fights: fights && {
      ...fights.json,
      findings: findings.map(({ measure, game, takeaway, notes }) => ({ measure, game, takeaway, notes })),
      warnings,
    },
  });
  const charts = [...exactCharts.map(withNotesInTakeaway), ...fightCharts];
  // A page shows the charts; the other formats get the numbers behind them.
  const isPage = flags.out !== undefined && formatOf(flags.out) === "html";
  const report: Report = {
    title: TITLE[language],
    language,
    summary: isPage ? opening : [...opening, ...charts.map(({ title, takeaway }) => `${title}. ${takeaway}`)],
    tables: isPage ? [] : charts.map(tableOf),
    notes: fights?.reportNotes ?? [],
  };
  const asText = (): string => paragraphs(openingText, ...warnings);
  await deliver({ report, json, asText, charts: () => charts }, flags, session);
}
