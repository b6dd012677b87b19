import { idsOf, type Language, type Report, refuse, text } from "@kostka/base";
import { balanceCharts, type Chart, fightBalanceCharts, tableOf } from "@kostka/charts";
import { MEASURES, takeawaysOf, type Weighed, weighFights, weighGames } from "@kostka/workbench/balance";
import { describeChanges } from "@kostka/workbench/house-rules";
import { withProgress } from "../progress.ts";
import { HOUSE_RULES, respond, type Session } from "../session.ts";
import { paragraphs, reportText, wrapped } from "../terminal.ts";
import { deliver, formatOf, type OutFlags } from "./output.ts";

export interface BalanceFlags extends OutFlags {
  readonly fights: boolean;
  readonly trials?: string;
  readonly seed?: string;
  readonly workers?: string;
}

const TITLE = text("Balance of Dračí Hlídka and Dračí doupě Plus", "Vyváženost Dračí Hlídky a Dračího doupěte Plus");

function checkFlags(flags: BalanceFlags): void {
  const stray = (["trials", "seed", "workers"] as const).find((key) => flags[key] !== undefined);
  if (!flags.fights && stray) {
    throw refuse(
      "conflicting-flags",
      "This does not go with --no-fights, which leaves nothing to simulate.",
      "Tohle nejde dohromady s přepínačem --no-fights, se kterým se nic nesimuluje.",
      stray,
    );
  }
  // A wrong name must not cost a long run.
  if (flags.out !== undefined) formatOf(flags.out);
}

function exactSections({ balance, books }: Weighed, language: Language): string[] {
  const [takeaways, byBooks] = [balance, books ?? balance].map((it) => takeawaysOf(it, language));
  return idsOf(MEASURES).map((id) => {
    const contrast =
      byBooks[id] === takeaways[id] ? "" : `\n  ${text("By the books", "Podle příruček")[language]}: ${byBooks[id]}`;
    return `${MEASURES[id][language]}\n  ${takeaways[id]}${contrast}`;
  });
}

function fightSection(chart: Chart): string {
  const { title, takeaway, language, notes = [] } = chart;
  return reportText({
    title,
    language,
    summary: [wrapped(takeaway, "  ")],
    tables: [{ ...tableOf(chart), title: "" }],
    notes: notes.map((note) => wrapped(note, "  ", "  ")),
  });
}

export async function runBalance(flags: BalanceFlags, session: Session): Promise<void> {
  checkFlags(flags);
  const { out, trials, seed, workers } = flags;
  const { language, rules } = session;
  const weighed = weighGames(session);
  const { balance, books, houseRules } = weighed;
  const fights = flags.fights
    ? await withProgress(language, (onProgress) => weighFights({ rules, language, trials, seed, workers, onProgress }))
    : undefined;
  const { findings = [], warnings = [], assumptions = [] } = fights ?? {};
  const fightCharts = fightBalanceCharts(findings, language);
  const json = (): unknown => ({
    ...balance,
    takeaways: takeawaysOf(balance, language),
    houseRules,
    fights: fights && {
      ...fights.json,
      findings: findings.map(({ measure, game, takeaway, notes }) => ({ measure, game, takeaway, notes })),
      warnings,
    },
  });
  const summary = books ? [`${HOUSE_RULES[language]} ${describeChanges(houseRules, language)}.`] : [];
  if (out === undefined) {
    const remarks = [...assumptions, ...warnings].map((remark) => wrapped(remark, "", "  "));
    respond(session, json, () =>
      paragraphs(...summary, ...exactSections(weighed, language), ...fightCharts.map(fightSection), ...remarks),
    );
    return;
  }
  const charts = [...balanceCharts(balance, books, language), ...fightCharts];
  // A page shows the charts; the other formats get the numbers behind them.
  const isPage = formatOf(out) === "html";
  const report: Report = {
    title: TITLE[language],
    language,
    summary: isPage ? summary : [...summary, ...charts.map(({ title, takeaway }) => `${title}. ${takeaway}`)],
    tables: isPage ? [] : charts.map(tableOf),
    notes: fights?.reportNotes ?? [],
  };
  const asText = (gist: Report): string => reportText({ ...gist, notes: warnings });
  await deliver({ report, json, asText, charts: () => charts }, flags, session);
}
