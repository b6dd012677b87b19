import { formatChanceBriefly, type Problem } from "@kostka/base";
import { UNKNOWN } from "@kostka/workbench/sheet";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useJob } from "../../engine/client.ts";
import { language, say, translate } from "../../state/preferences.ts";
import { ProblemNote } from "../../ui/fields.tsx";
import { Results } from "../../ui/results.tsx";
import { Remarks } from "../../ui/tables.tsx";
import type { EditorProps } from "./editor.ts";
import { ObstacleEditor } from "./obstacle-editor.tsx";
import { PartyEditor } from "./party-editor.tsx";
import { type Positions, readingOf } from "./reading.ts";
import { SheetView } from "./sheet-view.tsx";

const MOST_IN_A_LINE = 10;

/** The sheet's problems point into the rows that could be read; the editor needs them in the draft's rows. */
function inDraft(problem: Problem, positions: Positions): Problem {
  const [part, index, ...rest] = problem.place.path ?? [];
  if (part !== "party" && part !== "obstacles") return problem;
  return { ...problem, place: { ...problem.place, path: [part, positions[part][Number(index)], ...rest] } };
}

/** The sheet grows and shrinks above the editors. The field being typed in must stay where it is on the screen. */
function useSteadyFocus(): void {
  const focused = document.activeElement;
  const before = focused instanceof HTMLInputElement ? focused.getBoundingClientRect().top : undefined;
  useLayoutEffect(() => {
    const moved = before !== undefined && focused?.isConnected ? focused.getBoundingClientRect().top - before : 0;
    if (Math.abs(moved) > 1) scrollBy(0, moved);
  });
}

/** One adventure's sheet, over the editors of its party and obstacles. */
export function Workspace({ draft, onChange }: Omit<EditorProps, "problems">): VNode {
  useSteadyFocus();
  const reading = useMemo(() => readingOf(draft), [draft]);
  const computed = useJob("sheet", [reading]);
  const { sheet, positions = reading.positions } = computed.value ?? {};
  const problems = [...reading.problems, ...(sheet?.problems.map((problem) => inDraft(problem, positions)) ?? [])];
  const chancesOf = (row: number): string | undefined =>
    sheet?.rows
      .find(({ index }) => positions.obstacles[index] === row)
      ?.cells.slice(0, MOST_IN_A_LINE)
      .map(
        (cell, column) =>
          `${sheet.party[column].name}\u00a0${cell ? formatChanceBriefly(cell.success, language.value) : UNKNOWN}`,
      )
      .join(" · ");
  const editor = { draft, onChange, problems };
  return (
    <>
      <Results of={computed}>
        <ProblemNote problem={computed.problem} />
        {sheet && sheet.rows.length > 0 && <SheetView sheet={sheet} adventure={reading.adventure} />}
        {sheet?.rows.length === 0 && (
          <div class="card stack">
            <Remarks warnings={sheet.omissions.map(translate)} />
            <p class="hint">
              {say(
                "Fill in a character and an obstacle below, and the odds appear here.",
                "Vyplňte níže postavu a překážku a šance se objeví zde.",
              )}
            </p>
          </div>
        )}
      </Results>
      <div class="stack screen-only">
        <PartyEditor {...editor} />
        <ObstacleEditor {...editor} chancesOf={chancesOf} />
      </div>
    </>
  );
}
