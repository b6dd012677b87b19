export interface Row {
  readonly measure: string;
  readonly ours: string;
  /** The figure that ours is compared with. */
  readonly beside?: string;
  readonly ratio?: string;
  readonly target?: string;
  readonly met?: boolean;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Three significant digits. */
export const figure = (value: number): string =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });
export const times = (ratio: number): string => `${figure(ratio)}×`;
export const milliseconds = (value: number): string => `${figure(value)} ms`;

export function checkClose(what: string, found: number, expected: number, tolerance: number): void {
  if (!(Math.abs(found - expected) <= tolerance)) throw new Error(`${what} is ${found}, not ${expected}.`);
}

export function markdownTable(rows: readonly Row[]): string {
  const lines = rows.map(({ measure, ours, beside = "", ratio = "", target = "", met }) => {
    const verdict = met === undefined ? "" : met ? "met" : "**missed**";
    return `| ${[measure, ours, beside, ratio, target, verdict].join(" | ")} |`;
  });
  return ["| Measure | Kostka | Beside | Ratio | Target | |", "| --- | --: | --: | --: | --- | --- |", ...lines].join(
    "\n",
  );
}
