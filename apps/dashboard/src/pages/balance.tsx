import type { VNode } from "preact";
import { useJob } from "../engine/client.ts";
import { language, say, translate } from "../state/preferences.ts";
import { PAGES } from "../state/route.ts";
import { ChartCards } from "../ui/chart-card.tsx";
import { Button, ProblemNote } from "../ui/fields.tsx";
import { PageHeading } from "../ui/page-parts.tsx";
import { Results } from "../ui/results.tsx";
import { downloadReport, houseRulesLines } from "../ui/transfer.ts";
import { FightMeasures, useFights } from "./balance-fights.tsx";

export function BalancePage(): VNode {
  const balance = useJob("balance", []);
  const charts = balance.value ?? [];
  // The exact measures go first, and rules that they refuse are not worth a fight.
  const fights = useFights(!balance.isPending && !balance.problem);
  const without = say("The fights were not simulated for this report.", "Boje se pro tuto zprávu nesimulovaly.");
  const { charts: fightCharts = [], reportNotes: notes = [without] } = fights.value ?? {};
  const summary = houseRulesLines();
  const save = (): Promise<void> =>
    downloadReport({ title: translate(PAGES.balance), language: language.value, summary, tables: [], notes }, "html", [
      ...charts,
      ...fightCharts,
    ]);
  const lead =
    summary.length > 0
      ? say(
          "How the two bonus scales differ under your house rules. Dotted lines are the books'.",
          "Jak se obě stupnice bonusů liší při vašich domácích pravidlech. Tečkovaně jsou příručky.",
        )
      : say(
          "How the two bonus scales differ, and where each one breaks.",
          "Čím se obě stupnice bonusů liší a kde která přestává fungovat.",
        );
  return (
    <>
      <PageHeading title={translate(PAGES.balance)} lead={lead}>
        <Button onClick={save} disabled={charts.length === 0}>
          {say("Download report", "Stáhnout zprávu")}
        </Button>
      </PageHeading>
      <ProblemNote problem={balance.problem} />
      <Results of={balance} layout="pairs">
        <ChartCards charts={charts} />
      </Results>
      {charts.length > 0 && !balance.problem && <FightMeasures fights={fights} />}
    </>
  );
}
