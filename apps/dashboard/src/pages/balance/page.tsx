import { withNotesInTakeaway } from "@kostka/charts";
import type { VerdictPoint } from "@kostka/workbench/balance";
import type { VNode } from "preact";
import { useJob } from "../../engine/client.ts";
import { language, say, translate } from "../../state/preferences.ts";
import { PAGES } from "../../state/route.ts";
import { Button, ProblemNote } from "../../ui/fields.tsx";
import { PageHeading } from "../../ui/page-parts.tsx";
import { Results } from "../../ui/results.tsx";
import { downloadReport, houseRulesLines } from "../../ui/transfer.ts";
import { FightMeasures, useFights } from "./fights.tsx";
import { MeasureCard } from "./measure-card.tsx";
import "../../styles/balance.css";

function Verdict({ points }: { points: readonly VerdictPoint[] }): VNode {
  const changed = points.flatMap(({ byBooks }, index) => (byBooks ? { place: index + 1, byBooks } : []));
  return (
    <section class="card balance-verdict">
      <h2 id="verdict">{say("What a designer should know", "Co má vědět autor pravidel")}</h2>
      <ol aria-labelledby="verdict">
        {points.map(({ claim, evidence }) => (
          <li key={claim}>
            <strong>{claim}:</strong> {evidence}.
          </li>
        ))}
      </ol>
      {changed.length > 0 && (
        <details>
          <summary>
            {say("Changed by house rules", "Změněno domácími pravidly")}: {changed.map(({ place }) => place).join(", ")}
          </summary>
          <ol class="hint">
            {changed.map(({ place, byBooks }) => (
              <li key={place} value={place}>
                {byBooks}
              </li>
            ))}
          </ol>
        </details>
      )}
    </section>
  );
}

export function BalancePage(): VNode {
  const balance = useJob("balance", []);
  const { verdict = [], lines = [], charts = [] } = balance.value ?? {};
  // The exact measures go first, and rules that they refuse are not worth a fight.
  const fights = useFights(!balance.isPending && !balance.problem);
  const without = say("The fights were not simulated for this report.", "Boje se pro tuto zprávu nesimulovaly.");
  const { charts: fightCharts = [], reportNotes: notes = [without] } = fights.value ?? {};
  const houseRules = houseRulesLines();
  const summary = [...houseRules, ...lines];
  const save = (): Promise<void> =>
    downloadReport({ title: translate(PAGES.balance), language: language.value, summary, tables: [], notes }, "html", [
      ...charts.map(withNotesInTakeaway),
      ...fightCharts,
    ]);
  const lead =
    houseRules.length > 0
      ? say("How the two games differ under your house rules.", "Čím se obě hry liší při vašich domácích pravidlech.")
      : say("How the two games differ, in rolls and in fights.", "Čím se obě hry liší v hodech a v boji.");
  return (
    <>
      <PageHeading title={translate(PAGES.balance)} lead={lead} />
      <ProblemNote problem={balance.problem} />
      <Results of={balance}>
        {balance.value && (
          <>
            <Verdict points={verdict} />
            <div class="balance-section">
              <div>
                <h2>{say("Rolls", "Hody")}</h2>
                <p class="hint">
                  {say("These measures are exact.", "Tato čísla jsou přesná.")}
                  {houseRules.length > 0 &&
                    say(" A dotted line is by the books.", " Tečkovaná čára platí podle příruček.")}
                </p>
              </div>
              {/* An outdated result must not be saved under the name of the present rules. */}
              <Button onClick={save} disabled={balance.isPending || balance.problem !== undefined}>
                {say("Download report", "Stáhnout zprávu")}
              </Button>
            </div>
            <div class="pairs">
              {charts.map((chart) => (
                <MeasureCard key={chart.id} chart={chart} />
              ))}
            </div>
          </>
        )}
      </Results>
      {balance.value && !balance.problem && <FightMeasures fights={fights} />}
    </>
  );
}
