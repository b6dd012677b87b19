import { formatNumber } from "@kostka/base";
import type { VNode } from "preact";
import { Lane } from "../../engine/client.ts";
import type { FightsView } from "../../engine/fights.ts";
import { type LongJob, useLongJob } from "../../engine/long-job.ts";
import { language, say } from "../../state/preferences.ts";
import { route, setParams } from "../../state/route.ts";
import { ProblemNote, SelectField } from "../../ui/fields.tsx";
import { JobProgress } from "../../ui/job-progress.tsx";
import { Remarks } from "../../ui/tables.tsx";
import { MeasureCard } from "./measure-card.tsx";

const lane = new Lane();

const TRIALS = [10_000, 1_000_000, 10_000_000];

/** Simulates the fights once `mayStart`, and anew when their number, the rules or the language change. */
export function useFights(mayStart: boolean): LongJob<FightsView> {
  const job = useLongJob(lane, "fights", mayStart ? [route.value.params.trials] : undefined);
  return job.isCurrent ? job : { ...job, value: undefined };
}

export function FightMeasures({ fights }: { fights: LongJob<FightsView> }): VNode {
  const { value: view, problem, state } = fights;
  const title = say("Fights", "Boje");
  return (
    <section class="stack fights" aria-label={title} aria-busy={state === "waiting" || state === "running"}>
      <div>
        <h2>{title}</h2>
        <p class="hint">
          {say(
            "These measures are simulated, with model fighters and the rules of a played evening. A frame marks the best weapons, and the fights nearest to even.",
            "Tato čísla jsou ze simulace s modelovými bojovníky podle pravidel odehraného večera. Rámeček označuje nejlepší zbraně a nejvyrovnanější boje.",
          )}
        </p>
      </div>
      <div class="form screen-only">
        <SelectField
          label={say("Fights for each measure", "Kolik bojů na jeden graf")}
          value={route.value.params.trials ?? ""}
          options={[
            ["", say("the usual number", "obvyklý počet")],
            ...TRIALS.map((count) => [String(count), formatNumber(count, language.value)] as const),
          ]}
          onChange={(trials) => setParams({ trials: trials || undefined })}
        />
      </div>
      <ProblemNote problem={problem} />
      <JobProgress job={fights} doing={say("Simulating the fights", "Simuluji boje")} />
      <Remarks warnings={view?.warnings} />
      <div class="pairs">
        {view?.charts.map((chart) => (
          <MeasureCard key={chart.id} chart={chart} />
        ))}
      </div>
      {view && view.assumptions.length > 0 && (
        <details>
          <summary>
            {say("Uncertain rules that the fights rest on", "Nejistá pravidla, ze kterých boje vycházejí")}
          </summary>
          <div class="hint measure-notes">
            {view.assumptions.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        </details>
      )}
    </section>
  );
}
