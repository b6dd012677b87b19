import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Draft } from "./draft.ts";
import { EveningView } from "./evening/evening-view.tsx";
import { RunningAnswer, RunningLine } from "./evening/running-answer.tsx";
import { useEvening } from "./evening/use-evening.ts";
import { OddsView } from "./odds/odds-view.tsx";
import { PrepareView } from "./prepare/prepare-view.tsx";
import { readingOf } from "./reading.ts";
import { TableView } from "./table/table-view.tsx";
import type { View } from "./views.tsx";

interface Props {
  readonly draft: Draft;
  readonly view: View;
  /** What its table is stored under. */
  readonly tableId: string;
  readonly onChange: (draft: Draft) => void;
}

/** One adventure in one of its views. The evening goes on being played while the user moves between two of them. */
export function Workspace({ draft, view, tableId, onChange }: Props): VNode {
  const reading = useMemo(() => readingOf(draft), [draft]);
  const evening = useEvening(reading, view === "prepare" || view === "evening");
  const { problems } = evening;
  // Kept apart from the trials that keep coming in, which change nothing in it.
  const editor = useMemo(
    () => <PrepareView {...{ draft, onChange, reading, problems }} />,
    [reading, onChange, problems],
  );
  if (view === "table") return <TableView key={tableId} id={tableId} {...{ draft, reading }} />;
  if (view === "odds") return <OddsView reading={reading} />;
  if (view === "evening") return <EveningView {...{ evening, draft, reading, onChange }} />;
  return (
    <div class="stack">
      <RunningAnswer evening={evening} draft={draft} />
      {editor}
      <RunningLine evening={evening} />
    </div>
  );
}
