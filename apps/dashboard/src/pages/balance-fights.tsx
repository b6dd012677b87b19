import { formatPercent, type Problem } from "@kostka/base";
import { proxy } from "comlink";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { startJob } from "../engine/client.ts";
import type { FightsView } from "../engine/fights.ts";
import { language, say } from "../state/preferences.ts";
import { houseRules } from "../state/rules.ts";
import { ChartFigure } from "../ui/chart-card.tsx";
import { Button, ProblemNote } from "../ui/fields.tsx";

interface Run {
  /** The rules and the language that it is for. */
  readonly key?: string;
  readonly share?: number;
  readonly view?: FightsView;
  readonly problem?: Problem;
}

export interface Fights extends Run {
  readonly isStopped: boolean;
  setStopped(isStopped: boolean): void;
}

/** Simulates the fights once `mayStart`, and anew when the rules or the language change. */
export function useFights(mayStart: boolean): Fights {
  const key = JSON.stringify([houseRules.value, language.value]);
  const [run, setRun] = useState<Run>({});
  const [isStopped, setStopped] = useState(false);
  useLayoutEffect(() => {
    if (!mayStart || isStopped) return undefined;
    let isWanted = true;
    setRun({ key });
    const cancel = startJob(
      "fights",
      [proxy((share: number) => void (isWanted && setRun({ key, share })))],
      (result) => {
        isWanted = false;
        setRun(result.problem ? { key, problem: result.problem } : { key, view: result.value });
      },
    );
    return () => {
      isWanted = false;
      cancel(0);
    };
  }, [key, mayStart, isStopped]);
  return { ...(run.key === key && run), isStopped, setStopped };
}

function Progress({ share = 0, isStopped, setStopped }: Fights): VNode {
  return (
    <div class="card progress">
      <p>
        <span role="status">
          {isStopped ? say("Stopped", "Zastaveno") : say("Simulating the fights", "Boje se simulují")}
        </span>
        {!isStopped && ` (${formatPercent(share, language.value, 0)})`}
      </p>
      <Button onClick={() => setStopped(!isStopped)}>
        {isStopped ? say("Start again", "Spustit znovu") : say("Stop", "Zastavit")}
      </Button>
      {!isStopped && <progress value={share} aria-label={say("Progress", "Průběh")} />}
    </div>
  );
}

export function FightMeasures({ fights }: { fights: Fights }): VNode {
  const { view, problem, isStopped } = fights;
  const title = say("What decides a fight", "Co rozhoduje boj");
  return (
    <section class="stack fights" aria-label={title} aria-busy={!view && !problem && !isStopped}>
      <div>
        <h2>{title}</h2>
        <p class="hint">
          {say(
            "The measures above are exact. These are simulated, with model fighters and the rules of a played evening. A frame marks the best weapons, and the fights nearest to even.",
            "Měřítka výše jsou přesná. Tato se simulují s modelovými bojovníky podle pravidel odehraného večera. Rámeček označuje nejlepší zbraně a nejvyrovnanější boje.",
          )}
        </p>
      </div>
      <ProblemNote problem={problem} />
      {!view && !problem && <Progress {...fights} />}
      {view?.warnings.map((warning) => (
        <p key={warning} class="card" role="alert">
          {warning}
        </p>
      ))}
      <div class="pairs">
        {view?.charts.map((chart) => (
          <div key={chart.id} class="card stack">
            <ChartFigure chart={chart} />
            <ul class="hint">
              {chart.notes?.map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      {view?.assumptions.map((line) => (
        <p key={line} class="hint">
          {line}
        </p>
      ))}
    </section>
  );
}
