import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../../state/preferences.ts";
import type { Draft } from "../draft.ts";
import { NoAnswer } from "../evening/running-answer.tsx";
import type { Reading } from "../reading.ts";
import { GoToPrepare } from "../views.tsx";
import { Course } from "./course.tsx";
import { Dock } from "./dock.tsx";
import { FromHere } from "./from-here.tsx";
import { SceneCard } from "./scene-card.tsx";
import { tableHistory } from "./store.ts";
import { useTable } from "./use-table.ts";
import "../../../styles/table/view.css";
import "../../../styles/table/fighters.css";
import "../../../styles/table/dock.css";

const NARROW = "(width < 56rem)";

/** The adventure as it is being played, for one hand and five seconds. */
export function TableView({ id, draft, reading }: { id: string; draft: Draft; reading: Reading }): VNode {
  const { table, dropped, problems, isEmpty, isBusy } = useTable(id, reading);
  const top = useRef<HTMLDivElement>(null);
  // A new scene is read from its name, however far down the last one was marked. A phone has no room for the header.
  useLayoutEffect(() => {
    const isAbove = (top.current?.getBoundingClientRect().top ?? 0) < 0;
    if (isAbove || matchMedia(NARROW).matches) top.current?.scrollIntoView();
  }, [table?.now.at]);
  const noAnswer = <NoAnswer evening={{ problems, isEmpty }} draft={draft} />;
  if (!table) {
    return (
      <div class="card running-answer" aria-busy={isBusy}>
        {noAnswer}
        {isEmpty && problems.length === 0 && <GoToPrepare />}
      </div>
    );
  }
  return (
    <div class="at-table" aria-busy={isBusy} ref={top}>
      <div class="stack">
        {dropped.length > 0 && (
          <p class="warning" role="status">
            {say(
              `No longer in the adventure, so what was marked for them does not count: ${dropped.join(", ")}.`,
              `Tohle už v dobrodružství není, takže příslušné zápisy neplatí: ${dropped.join(", ")}.`,
            )}
          </p>
        )}
        <SceneCard table={table} />
      </div>
      <Dock table={table} history={tableHistory(id)} isFaulty={problems.length > 0} />
      <aside class="stack" aria-label={say("The rest of the evening", "Zbytek večera")}>
        {problems.length > 0 ? (
          <div class="card running-answer">{noAnswer}</div>
        ) : (
          table.now.scene && <FromHere table={table} />
        )}
        <Course table={table} />
      </aside>
    </div>
  );
}
