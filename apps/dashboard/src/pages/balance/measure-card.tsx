import type { Chart } from "@kostka/charts";
import type { VNode } from "preact";
import { ChartFigure } from "../../ui/chart-card.tsx";

/** A measure's chart, with the notes that define its terms. */
export function MeasureCard({ chart }: { chart: Chart }): VNode {
  return (
    <div class="card measure">
      <ChartFigure chart={chart} />
      <div class="hint measure-notes">
        {chart.notes?.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    </div>
  );
}
