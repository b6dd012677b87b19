import { type Chart, tableOf } from "@kostka/charts";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { reporting } from "../state/notices.ts";
import { say } from "../state/preferences.ts";
import { queueDrawing } from "./drawing-queue.ts";
import { Button } from "./fields.tsx";
import { DataTable } from "./tables.tsx";
import { download, downloadReport, houseRulesLines } from "./transfer.ts";

/** Plot is the largest part of the site, so it comes after the first answer. */
const drawing = (): Promise<typeof import("@kostka/charts/draw")> => import("@kostka/charts/draw");

function Picture({ chart }: { chart: Chart }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry.contentRect.width)));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const element = frame.current;
    if (width === 0 || !element) return undefined;
    let callOff: (() => void) | undefined;
    let isWanted = true;
    void reporting(async () => {
      const { draw } = await drawing();
      if (isWanted)
        callOff = queueDrawing(element, () => element.replaceChildren(draw(chart, { width, interactive: true })));
    });
    return () => {
      isWanted = false;
      callOff?.();
    };
  }, [chart, width]);
  return <div ref={frame} class="picture" />;
}

export function ChartFigure({ chart }: { chart: Chart }): VNode {
  const [showsTable, setShowsTable] = useState(false);
  const { title, takeaway, language } = chart;
  const table = useMemo(() => (showsTable ? tableOf(chart) : undefined), [chart, showsTable]);
  const notes = (): string[] => [...(chart.notes ?? []), ...houseRulesLines()];
  const saveSvg = (): Promise<void> =>
    reporting(async () =>
      download(title, "svg", (await drawing()).svgOf(chart, document, [title, takeaway, ...notes()])),
    );
  const saveCsv = (): Promise<void> =>
    downloadReport({ title, language, summary: [takeaway], tables: [tableOf(chart)], notes: notes() }, "csv", []);
  return (
    <figure class="chart" data-chart={chart.id}>
      <figcaption>
        <h2>{chart.title}</h2>
        <p class="takeaway">{chart.takeaway}</p>
      </figcaption>
      {table ? <DataTable table={table} /> : <Picture chart={chart} />}
      <div class="actions end">
        <Button kind="quiet" onClick={() => setShowsTable(!showsTable)}>
          {showsTable ? say("Chart", "Graf") : say("Table", "Tabulka")}
        </Button>
        <Button kind="quiet" onClick={saveSvg} label={say("Download SVG", "Stáhnout SVG")}>
          SVG
        </Button>
        <Button
          kind="quiet"
          onClick={saveCsv}
          label={say("Download the chart's data as CSV", "Stáhnout data grafu jako CSV")}
        >
          CSV
        </Button>
      </div>
    </figure>
  );
}

export function ChartCards({ charts }: { charts: readonly Chart[] }): VNode {
  return (
    <>
      {charts.map((chart) => (
        <div key={chart.id} class="card">
          <ChartFigure chart={chart} />
        </div>
      ))}
    </>
  );
}
