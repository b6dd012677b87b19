import { formatNumber, type Problem } from "@kostka/base";
import type { Request } from "@kostka/workbench";
import type { Game } from "@kostka/workbench/catalogue";
import { proxy } from "comlink";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { startJob } from "../engine/client.ts";
import type { SimulationView } from "../engine/views.ts";
import { editForm } from "../state/forms.ts";
import { language, say } from "../state/preferences.ts";
import { route } from "../state/route.ts";
import { houseRules } from "../state/rules.ts";
import { ChartFigure } from "../ui/chart-card.tsx";
import { Button, ProblemNote, SelectField, TextField } from "../ui/fields.tsx";
import { DataTable } from "../ui/tables.tsx";

const TRIALS = [1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10];

interface Run {
  readonly state: "running" | "stopped" | "done";
  readonly planned: number;
  readonly view?: SimulationView;
  readonly problem?: Problem;
}

interface Props {
  readonly request: Request;
  readonly game?: Game;
  readonly hasExact: boolean;
  /** More fields, such as which roll to simulate. */
  readonly children?: ComponentChildren;
}

export function Simulation({ request, game, hasExact, children }: Props): VNode {
  // In the address, so that a link repeats the same simulation.
  const { trials = "10000000", seed = "1" } = route.value.params;
  const [run, setRun] = useState<Run>();
  const stop = useRef<() => void>(undefined);
  // Once open it stays so, or typing a 1 would fold the field away.
  const hasOwnSeed = useRef(false);
  hasOwnSeed.current ||= seed !== "1";

  useEffect(
    () => () => {
      stop.current?.();
      setRun(undefined);
    },
    [JSON.stringify([request, houseRules.value, language.value])],
  );

  function start(): void {
    let isWanted = true;
    const update = (change: Partial<Run>): void => setRun((current) => current && { ...current, ...change });
    const report = proxy((view: SimulationView) => void (isWanted && update({ view })));
    setRun({ state: "running", planned: Number(trials) });
    const cancel = startJob("simulate", [{ request, game, trials, seed, hasExact }, report], (result) => {
      isWanted = false;
      update(result.problem ? { state: "stopped", problem: result.problem } : { state: "done", view: result.value });
    });
    stop.current = () => {
      isWanted = false;
      cancel(0);
      update({ state: "stopped" });
    };
  }

  const isRunning = run?.state === "running";
  const view = run?.view;
  const status = {
    running: say("Running", "Běží"),
    stopped: say("Stopped", "Zastaveno"),
    done: say("Finished", "Hotovo"),
  };
  const columns = [
    say("Outcome", "Výsledek"),
    say("Simulated", "Simulace"),
    say("Exact", "Přesně"),
    say("Uncertainty", "Nejistota"),
  ];
  return (
    <section class="card simulation" aria-label={say("Simulation", "Simulace")}>
      <h2>{say("Check it by rolling", "Ověřte si to házením")}</h2>
      <p class="hint">
        {say(
          "Kostka rolls real dice, over and over, and the counts close in on the exact odds.",
          "Kostka hod mnohokrát zopakuje a četnosti se přiblíží přesným šancím.",
        )}
      </p>
      <div class="form inline">
        {children}
        <SelectField
          label={say("Trials", "Počet pokusů")}
          value={trials}
          onChange={(value) => editForm({ trials: value })}
          options={TRIALS.map((count) => [String(count), formatNumber(count, language.value)])}
        />
        <Button kind="primary" onClick={isRunning ? () => stop.current?.() : start}>
          {isRunning ? say("Stop", "Zastavit") : say("Simulate", "Simulovat")}
        </Button>
      </div>
      <details open={hasOwnSeed.current}>
        <summary>{say("Details", "Podrobnosti")}</summary>
        <TextField label={say("Seed", "Číslo simulace")} value={seed} onChange={(value) => editForm({ seed: value })} />
        <p class="hint">
          {say("The same seed rolls the same dice again.", "Se stejným číslem simulace padnou znovu tytéž hody.")}
        </p>
      </details>
      <ProblemNote problem={run?.problem} />
      {run && !run.problem && (
        <div class="progress">
          <progress max={run.planned} value={view?.done ?? 0} aria-label={say("Progress", "Průběh")} />
          <p>
            <span role="status">{status[run.state]}</span>
            {view && ` (${view.method})`}
          </p>
        </div>
      )}
      {view && view.chances.length > 0 && (
        <DataTable
          table={{
            title: say("Simulated chances", "Simulované šance"),
            columns,
            rows: view.chances.map((line) => [line.label, line.alone, line.exact ?? "–", line.remark ?? ""]),
          }}
        />
      )}
      {view?.chart && <ChartFigure chart={view.chart} />}
    </section>
  );
}
