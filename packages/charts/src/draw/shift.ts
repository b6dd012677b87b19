import { formatPercent } from "@kostka/base";
import * as Plot from "@observablehq/plot";
import { COLOURS, type ShiftChart } from "../chart.ts";
import { type Canvas, chanceInWords, FONT, shortenInMiddle } from "./layout.ts";

/** Narrower than this, a label needs a line to itself. */
const WIDE = 640;

export function drawShift(
  { shifts, drawn, isFitted, labels, xLabel, language }: ShiftChart,
  { width, document, interactive }: Canvas,
): Element {
  const rows = shifts.slice(0, drawn).map(({ label, before, after }, row) => ({
    row,
    label,
    before: before.probability,
    after: after.probability,
    change: `${chanceInWords(before, language)} → ${chanceInWords(after, language)}`,
  }));
  const isWide = width >= WIDE;
  type Row = (typeof rows)[number];
  return Plot.plot({
    document,
    width,
    height: rows.length * (isWide ? 38 : 56) + 84,
    marginTop: isWide ? 32 : 42,
    marginLeft: 14,
    marginRight: 20,
    marginBottom: 42,
    style: FONT,
    x: {
      ...(isFitted ? { zero: true, nice: true } : { domain: [0, 1] }),
      grid: true,
      ticks: 5,
      label: xLabel,
      labelAnchor: "center",
      labelArrow: false,
      tickFormat: (value: number) => formatPercent(value, language, 5),
    },
    y: { type: "point", domain: rows.map(({ row }) => row), axis: null, padding: 0.5 },
    marks: [
      Plot.text([`○ ${labels.before}   ● ${labels.after}`], { frameAnchor: "top-left", dy: isWide ? -30 : -40 }),
      Plot.text(rows, {
        y: "row",
        frameAnchor: "left",
        dy: isWide ? -14 : -29,
        text: ({ label }: Row) => shortenInMiddle(label, width - (isWide ? 170 : 30)),
      }),
      Plot.text(rows, { y: "row", frameAnchor: "right", dy: -14, text: "change" }),
      Plot.link(rows, { y: "row", x1: "before", x2: "after", stroke: COLOURS.neutral, strokeWidth: 2.5 }),
      Plot.dot(rows, { y: "row", x: "before", r: 4.5, stroke: COLOURS.neutral, fill: "var(--surface, #fff)" }),
      Plot.dot(rows, { y: "row", x: "after", r: 5, fill: "currentColor" }),
      interactive
        ? Plot.tip(
            rows,
            Plot.pointerY({ y: "row", x: "after", title: ({ label, change }: Row) => `${label}\n${change}` }),
          )
        : null,
    ],
  });
}
