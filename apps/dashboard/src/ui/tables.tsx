import { formatCell, NOTE_KINDS, type Report, type Table, withoutKey } from "@kostka/base";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { language, say, translate } from "../state/preferences.ts";
import { isPrinting } from "./printing.ts";
import { ShowMore } from "./show-more.tsx";

/** A wide table scrolls by itself, by keyboard too, so that the page never does. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard.
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

/** More rows than this at once would make the page slow. */
const ROWS_AT_ONCE = 500;

export function DataTable({ table: { title, columns, rows: all } }: { table: Table }): VNode {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const rows = all.slice(0, isPrinting.value ? undefined : shown);
  const classes = columns.map((_, column) =>
    rows.some((row) => typeof row[column] !== "string") ? "number" : undefined,
  );
  return (
    <Scroller label={title || columns[0]}>
      <table class="data">
        <thead>
          <tr>
            {columns.map((name, column) => (
              <th key={column} scope="col" class={classes[column]}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, column) => (
                <td key={column} class={classes[column]}>
                  {formatCell(cell, language.value)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ShowMore left={all.length - rows.length} onClick={() => setShown(2 * shown)} />
    </Scroller>
  );
}

export function ReportTables({ tables }: Pick<Report, "tables">): VNode {
  return (
    <>
      {tables.map((table) => (
        <div key={table.title} class="titled">
          {table.title && <h3>{table.title}</h3>}
          <DataTable table={table} />
        </div>
      ))}
    </>
  );
}

export function Facts({ lines }: { lines: readonly (readonly [label: string, value: string])[] }): VNode {
  return (
    <dl class="facts">
      {lines.map(([label, value], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

const OPEN_ASSUMPTIONS = 3;

export function Remarks({
  warnings = [],
  assumptions = [],
}: {
  warnings?: readonly string[];
  assumptions?: readonly string[];
}): VNode {
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="warning">
          <strong>{translate(NOTE_KINDS.warning)}:</strong> {warning}
        </p>
      ))}
      {assumptions.length > 0 && (
        <details class="assumptions" open={isPrinting.value || assumptions.length <= OPEN_ASSUMPTIONS}>
          <summary>
            {say("Uncertain rules that this rests on", "Nejistá pravidla, na nichž výsledek závisí")} (
            {assumptions.length})
          </summary>
          <ul>
            {assumptions.map((assumption) => (
              <li key={assumption}>{withoutKey(assumption)}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
