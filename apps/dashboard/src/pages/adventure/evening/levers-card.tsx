import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Lane } from "../../../engine/client.ts";
import { useLongJob } from "../../../engine/long-job.ts";
import type { EveningOrder, LeverRow, LeversView } from "../../../engine/tuning.ts";
import { say } from "../../../state/preferences.ts";
import { Button, type Options, ProblemNote, SelectField } from "../../../ui/fields.tsx";
import { focusSoon } from "../../../ui/focus.ts";
import { JobProgress } from "../../../ui/job-progress.tsx";
import { ReportDownloads } from "../../../ui/report-downloads.tsx";
import { ShowMore } from "../../../ui/show-more.tsx";
import { Remarks } from "../../../ui/tables.tsx";
import type { Draft } from "../draft.ts";
import type { Positions } from "../reading.ts";
import { withLever } from "./lever-edit.ts";

const lane = new Lane();

/** The levers that matter most are few. */
const ROWS_AT_FIRST = 6;

interface GroupProps {
  readonly view: LeversView;
  readonly group: LeversView["groups"][number];
  /** Missing while the figures are not those of the adventure as it is. */
  readonly onApply?: (row: LeverRow) => void;
}

function LeverTable({ view, group: { title, rows }, onApply }: GroupProps): VNode {
  const [shown, setShown] = useState(ROWS_AT_FIRST);
  const [, chance, shift] = view.columns;
  return (
    <div class="stack">
      <table class="levers">
        <thead>
          <tr>
            <th scope="col">{title}</th>
            <th scope="col">
              {chance}
              <small>{shift}</small>
            </th>
            <td class="screen-only" />
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row) => (
            <tr key={row.words}>
              <th scope="row">{row.words}</th>
              <td>
                <strong>{row.chance}</strong>
                <small>{row.shift}</small>
              </td>
              <td class="screen-only">
                <Button
                  once
                  disabled={!onApply}
                  label={`${say("Apply", "Použít")}: ${row.words}`}
                  onClick={() => onApply?.(row)}
                >
                  {say("Apply", "Použít")}
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <ShowMore left={rows.length - shown} onClick={() => setShown(5 * shown)} />
    </div>
  );
}

interface Props {
  readonly order: EveningOrder;
  /** The chance to start with. */
  readonly aim: string;
  readonly draft: Draft;
  readonly positions: Positions;
  readonly onChange: (draft: Draft) => void;
}

/** Ranks small changes to the evening, and applies one. The ranking then follows, so that the next can be picked. */
export function LeversCard({ order, aim, draft, positions, onChange }: Props): VNode {
  const [on, setOn] = useState<string>();
  const [applied, setApplied] = useState<{ words: string; before: Draft; after: string }>();
  const note = useRef<HTMLDivElement>(null);
  const job = useLongJob(lane, "levers", on === undefined ? undefined : [order, on]);
  const view = on === undefined ? undefined : job.value;
  const apply = ({ words, edit }: LeverRow): void => {
    const after = withLever(draft, positions, edit);
    setApplied({ words, before: draft, after: JSON.stringify(after) });
    onChange(after);
    // The list is about to be ranked anew, so the eye and the cursor go to what was done.
    focusSoon(() => note.current);
  };
  const title = say("What do I change?", "Co mám změnit?");
  const aims: Options<string> = [
    ["death", say("Fewer deaths", "Méně úmrtí")],
    ["knockOut", say("Fewer go down", "Méně postav v bezvědomí")],
    ["defeat", say("Fewer defeats", "Méně porážek")],
    ["finished", say("They finish more often", "Častěji dojít do konce")],
  ];
  return (
    <section
      class={view ? "card stack" : "card stack screen-only"}
      aria-label={title}
      aria-busy={job.state === "running"}
    >
      <h2>{title}</h2>
      {on === undefined ? (
        <>
          <p class="hint">
            {say(
              "Kostka tries each small change by itself: a foe fewer or more, an easier or harder check, a scene left out, someone absent, a rest before a fight.",
              "Kostka zkusí každou drobnou změnu zvlášť: o protivníka méně či víc, lehčí či těžší hod, vynechanou scénu, chybějící postavu, odpočinek před bojem.",
            )}
          </p>
          <div class="actions">
            <Button kind="primary" onClick={() => setOn(aim)}>
              {say("Find what helps", "Najít, co pomůže")}
            </Button>
          </div>
        </>
      ) : (
        <div class="form inline screen-only">
          <SelectField label={say("What you want", "O co vám jde")} value={on} options={aims} onChange={setOn} />
          <Button kind="quiet" onClick={() => setOn(undefined)}>
            {say("Hide", "Skrýt")}
          </Button>
        </div>
      )}
      {/* After any other edit, going back would take that with it. */}
      {applied?.after === JSON.stringify(draft) && (
        <div class="actions applied screen-only" role="status" ref={note} tabIndex={-1}>
          <p>
            {say("Applied", "Použito")} – {applied.words}
          </p>
          <Button label={say("Undo this change", "Vrátit tuto změnu")} onClick={() => onChange(applied.before)}>
            ↶ {say("Undo", "Vrátit zpět")}
          </Button>
        </div>
      )}
      <ProblemNote problem={job.problem} />
      <JobProgress job={job} doing={say("Trying the changes", "Zkouším změny")} />
      {view && (
        <div class="stack findings" data-stale={!job.isCurrent}>
          <p class="takeaway">{view.takeaway}</p>
          <Remarks warnings={view.warnings} />
          <div class="pairs">
            {view.groups.map((group) => (
              <LeverTable key={group.title} view={view} group={group} onApply={job.isCurrent ? apply : undefined} />
            ))}
          </div>
          <p class="hint">{view.method}</p>
          <Remarks assumptions={view.assumptions} />
          {job.isCurrent && <ReportDownloads report={() => view.report} charts={() => view.charts} />}
        </div>
      )}
    </section>
  );
}
