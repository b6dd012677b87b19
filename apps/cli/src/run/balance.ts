import { idsOf, type Report, text } from "@kostka/base";
import { balanceCharts, tableOf } from "@kostka/charts";
import { MEASURES, takeawaysOf, weighGames } from "@kostka/workbench/balance";
import { describeChanges } from "@kostka/workbench/house-rules";
import { HOUSE_RULES, respond, type Session } from "../session.ts";
import { paragraphs } from "../terminal.ts";
import { deliver, type OutFlags } from "./output.ts";

export async function runBalance(flags: OutFlags, session: Session): Promise<void> {
  const { out } = flags;
  const { language } = session;
  const { balance, books, houseRules } = weighGames(session);
  const takeaways = takeawaysOf(balance, language);
  const json = (): unknown => ({ ...balance, takeaways, houseRules });
  const summary = books ? [`${HOUSE_RULES[language]} ${describeChanges(houseRules, language)}.`] : [];
  if (out === undefined) {
    const byBooks = books && takeawaysOf(books, language);
    const sections = idsOf(MEASURES).map((id) => {
      const contrast =
        byBooks && byBooks[id] !== takeaways[id]
          ? `\n  ${text("By the books", "Podle příruček")[language]}: ${byBooks[id]}`
          : "";
      return `${MEASURES[id][language]}\n  ${takeaways[id]}${contrast}`;
    });
    respond(session, json, () => paragraphs(...summary, ...sections));
    return;
  }
  const charts = balanceCharts(balance, books, language);
  // A page shows the charts; the other formats get the numbers behind them.
  const isPage = /\.html$/i.test(out);
  const report: Report = {
    title: text("Balance of Dračí Hlídka and Dračí doupě Plus", "Vyváženost Dračí Hlídky a Dračího doupěte Plus")[
      language
    ],
    language,
    summary: isPage ? summary : [...summary, ...charts.map(({ title, takeaway }) => `${title}. ${takeaway}`)],
    tables: isPage ? [] : charts.map(tableOf),
    notes: [],
  };
  await deliver({ report, json, charts: () => charts }, flags, session);
}
