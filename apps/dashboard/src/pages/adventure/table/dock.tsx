// What stays under the thumb: the outlook, the check's difficulty, Undo, and the way to the next scene.
import { formatNumber, formatSigned } from "@kostka/base";
import type { CheckNow } from "@kostka/workbench/table";
import { leaveScene, markEdge, markScene, previousScene } from "@kostka/workbench/table-marks";
import type { VNode } from "preact";
import type { Undoable } from "../../../state/history.ts";
import { language, say } from "../../../state/preferences.ts";
import { Button } from "../../../ui/fields.tsx";
import { UndoButtons } from "../../../ui/undo.tsx";
import { edgeWords, outlookOf, Toggle } from "./parts.tsx";
import type { Table } from "./use-table.ts";

function CheckTaps({ table, check: { difficulty, members } }: { table: Table; check: CheckNow }): VNode {
  const { marks, now, mark } = table;
  const shift = formatSigned(marks.scenes[now.at]?.harder ?? 0, language.value);
  const shiftBy = (step: number): void => mark((it) => markScene(it, ({ harder = 0 }) => ({ harder: harder + step })));
  const rollers = members.flatMap((it, index) => (it ? [{ index, edge: it.edge }] : []));
  return (
    <div class="table-check">
      <Button label={say("Easier", "Snížit obtížnost")} onClick={() => shiftBy(-1)}>
        −
      </Button>
      <output>
        <small>{say("Difficulty", "Obtížnost")}</small>{" "}
        <b>
          {difficulty === undefined ? (shift === "0" ? "±0" : shift) : formatNumber(difficulty, language.value)}
          {difficulty !== undefined && shift !== "0" && <small> ({shift})</small>}
        </b>
      </output>
      <Button label={say("Harder", "Zvýšit obtížnost")} onClick={() => shiftBy(1)}>
        +
      </Button>
      {edgeWords(table).map(([direction, word]) => (
        <Toggle
          key={direction}
          isOn={now.hasAdvantage ? rollers.length > 0 && rollers.every(({ edge }) => edge === direction) : undefined}
          label={`${say("Everyone", "Všichni")}: ${word}`}
          onClick={() => mark((it) => markEdge(it, rollers, direction, now.hasAdvantage))}
        >
          {word}
        </Toggle>
      ))}
    </div>
  );
}

interface Props {
  readonly table: Table;
  readonly history: Undoable;
  /** The adventure has an error, and so no replay. */
  readonly isFaulty: boolean;
}

export function Dock({ table, history, isFaulty }: Props): VNode {
  const { adventure, now, isStale, mark } = table;
  const { scene } = now;
  const leave = (outcome: "passed" | "failed"): void => mark((it) => leaveScene(it, adventure, outcome));
  const [failed, passed] =
    scene?.kind === "check"
      ? [say("Failed", "Neúspěch"), say("Passed", "Úspěch")]
      : scene?.kind === "fight"
        ? [say("Not won", "Bez výhry"), say("Won", "Výhra")]
        : [undefined, say("Next scene", "Další scéna")];
  return (
    <section class="table-dock screen-only" aria-label={say("Controls", "Ovládání")}>
      <p class="table-outlook" aria-hidden="true" data-stale={isStale}>
        {scene && <span class="hint">{say("From here", "Odsud dál")}</span>}
        {scene && isFaulty && <span>{say("cannot be played; see below", "nejde odehrát, viz níže")}</span>}
        {outlookOf(table).map(({ label, short, value }) => (
          <span key={label}>
            {short} <strong>{value}</strong>
          </span>
        ))}
      </p>
      {scene?.check && <CheckTaps table={table} check={scene.check} />}
      <div class="table-way">
        <UndoButtons of={history} isSteady />
        <Button
          label={say("Previous scene", "Předchozí scéna")}
          disabled={now.at === 0}
          onClick={() => mark(previousScene)}
        >
          ‹
        </Button>
        {failed && (
          <Button once onClick={() => leave("failed")}>
            {failed}&nbsp;<span aria-hidden="true">›</span>
          </Button>
        )}
        <Button once kind="primary" disabled={!scene} onClick={() => leave("passed")}>
          {passed}&nbsp;<span aria-hidden="true">›</span>
        </Button>
      </div>
    </section>
  );
}
