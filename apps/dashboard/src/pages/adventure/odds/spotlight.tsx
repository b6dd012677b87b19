import { spotlightChart, tableOf } from "@kostka/charts";
import type { Sheet } from "@kostka/workbench/sheet";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { language, say } from "../../../state/preferences.ts";
import { ChartFigure } from "../../../ui/chart-card.tsx";
import { DataTable } from "../../../ui/tables.tsx";

/** It helps to prepare an evening and not to run one, so the printed sheet does without it. */
export function Spotlight({ sheet }: { sheet: Sheet }): VNode | null {
  const chart = useMemo(() => spotlightChart(sheet, language.value), [sheet, language.value]);
  if (!chart) return null;
  const title = say("At which checks", "Ve kterých hodech");
  return (
    <div class="card stack screen-only">
      <ChartFigure chart={chart} />
      <details class="sheet-detail" open>
        <summary>{title}</summary>
        <DataTable table={{ ...tableOf(chart), title }} />
      </details>
    </div>
  );
}
