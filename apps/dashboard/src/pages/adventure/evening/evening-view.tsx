import { formatNumber } from "@kostka/base";
import type { VNode } from "preact";
import type { EveningView as Figures } from "../../../engine/evening-view.ts";
import { language, say } from "../../../state/preferences.ts";
import { route, setParams } from "../../../state/route.ts";
import { ChartCards } from "../../../ui/chart-card.tsx";
import { SelectField, TextField } from "../../../ui/fields.tsx";
import { ReportDownloads } from "../../../ui/report-downloads.tsx";
import { Remarks } from "../../../ui/tables.tsx";
import { VaryCard } from "../../../vary/vary-card.tsx";
import type { Draft } from "../draft.ts";
import { IntentsCard } from "../intents/intents-card.tsx";
import type { Reading } from "../reading.ts";
import { GoToPrepare } from "../views.tsx";
import { withLever } from "./lever-edit.ts";
import { LeversCard } from "./levers-card.tsx";
import { NoAnswer } from "./running-answer.tsx";
import { ShareTable } from "./share-table.tsx";
import { Storyteller } from "./storyteller.tsx";
import { type Evening, USUAL_TRIALS } from "./use-evening.ts";

const TRIALS = [10_000, USUAL_TRIALS, 1_000_000, 10_000_000];

function Verdict({ view, isRunning }: { view: Figures; isRunning: boolean }): VNode {
  return (
    <>
      <p class="verdict">{view.headline}</p>
      <dl class="key-figures">
        {view.outcomes.rows.map(({ name, figures: [{ value, margin }] }) => (
          <div key={name}>
            <dt>
              {name.split(": ")[0]}
              {name.includes(": ") && <small> {name.split(": ")[1]}</small>}
            </dt>
            <dd>
              <strong>{value}</strong> <small>{margin}</small>
            </dd>
          </div>
        ))}
      </dl>
      <div class="progress">
        <p class="hint">{view.method}</p>
        {isRunning && <progress max={view.planned} value={view.done} aria-label={say("Progress", "Průběh")} />}
      </div>
      <Remarks warnings={view.warnings} />
    </>
  );
}

/** In the address, so that a link repeats the same evenings. */
function RunSettings({ problems }: Pick<Evening, "problems">): VNode {
  const { trials = String(USUAL_TRIALS), seed = "1" } = route.value.params;
  const counts = TRIALS.map((count) => [String(count), formatNumber(count, language.value)] as const);
  return (
    <div class="form screen-only">
      <SelectField
        label={say("Evenings to play", "Kolik večerů odehrát")}
        value={trials}
        options={counts}
        problem={problems.find(({ place }) => place.path?.[0] === "trials")}
        onChange={(value) => setParams({ trials: value })}
      />
      <TextField
        isScratch
        label={say("Seed", "Číslo simulace")}
        value={seed}
        problem={problems.find(({ place }) => place.path?.[0] === "seed")}
        onChange={(value) => setParams({ seed: value })}
      />
    </div>
  );
}

interface Props {
  readonly evening: Evening;
  readonly draft: Draft;
  readonly reading: Reading;
  readonly onChange: (draft: Draft) => void;
}

export function EveningView({ evening, draft, reading, onChange }: Props): VNode {
  const { view, isRunning, isStale, isEmpty } = evening;
  const whole = view?.whole;
  const { trials, seed } = route.value.params;
  // Intents change no chance, so typing one starts nothing anew.
  const order = { adventure: { ...reading.adventure, expect: undefined }, trials, seed };
  const canPlay = !isEmpty && evening.problems.length === 0;
  return (
    <div class="stack evening" aria-busy={isRunning} data-stale={view !== undefined && isStale}>
      <section class="card answer" aria-label={say("Answer", "Výsledek")}>
        <h2 class="print-only">{draft.title}</h2>
        {view ? (
          <Verdict view={view} isRunning={isRunning} />
        ) : (
          <div class="running-answer">
            <NoAnswer evening={evening} draft={draft} />
            {isEmpty && evening.problems.length === 0 && <GoToPrepare />}
          </div>
        )}
      </section>
      {!isEmpty && (
        <div class="stack evening-tools">
          <IntentsCard {...{ draft, reading, evening, onChange }} />
          {canPlay && (
            <LeversCard
              {...{ order, draft, onChange }}
              positions={reading.positions}
              aim={view ? (view.worst ?? "knockOut") : "death"}
            />
          )}
          {canPlay && (
            <VaryCard
              subject={order}
              onChange={setParams}
              onApply={(edit) => onChange(withLever(draft, reading.positions, edit))}
            />
          )}
        </div>
      )}
      {view && (
        <div class="chart-columns">
          <ShareTable table={view.party} />
          <ShareTable table={view.scenes} />
          {whole && <ChartCards charts={whole.charts} />}
        </div>
      )}
      {view && <Storyteller adventure={reading.adventure} worst={view.worst} />}
      {!isEmpty && (
        <section class="card stack" aria-label={say("About the simulation", "O simulaci")}>
          <h2>{say("About the simulation", "O simulaci")}</h2>
          <Remarks assumptions={view?.assumptions} />
          <RunSettings problems={evening.problems} />
          <p class="hint screen-only">
            {say(
              "The same seed gives the same evenings. An intent is played until its chance's 99.9 % interval is clear of the limit.",
              "Se stejným číslem simulace padnou stejné hody. Záměr se ověřuje, dokud není na 99,9 % jisté, na které straně meze šance leží.",
            )}
          </p>
          {whole && !isStale && <ReportDownloads report={() => whole.report} charts={() => whole.charts} />}
        </section>
      )}
    </div>
  );
}
