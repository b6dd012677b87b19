import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SharesTable } from "../../../engine/evening-view.ts";
import { say } from "../../../state/preferences.ts";
import { isPrinting } from "../../../ui/printing.ts";
import { ShowMore } from "../../../ui/show-more.tsx";
import { Scroller } from "../../../ui/tables.tsx";

/** The table is drawn anew as trials come in, and more rows than this would make the page stutter. */
const ROWS_AT_ONCE = 50;

/** Both tables end with going down and dying. */
const HARM_COLUMNS = 2;

/** Chances with their intervals. The likelier a harm, the darker its cell. */
export function ShareTable({ table: { title, columns, rows } }: { table: SharesTable }): VNode {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      <Scroller label={`${title} (${say("table", "tabulka")})`}>
        <table class="shares">
          <thead>
            <tr>
              {columns.map((label) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, isPrinting.value ? undefined : shown).map(({ name, figures }, row) => (
              <tr key={row}>
                <th scope="row">{name}</th>
                {figures.map(({ value, margin, share }, column) => (
                  <td
                    key={column}
                    class={margin === "" ? "plain" : undefined}
                    style={{ "--heat": `${column >= figures.length - HARM_COLUMNS ? 40 * Math.sqrt(share ?? 0) : 0}%` }}
                  >
                    {value}
                    <small>{margin}</small>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <ShowMore left={rows.length - shown} onClick={() => setShown(2 * shown)} />
    </section>
  );
}
