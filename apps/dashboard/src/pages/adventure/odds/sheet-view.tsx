import { type Chance, formatChance, formatChanceBriefly } from "@kostka/base";
import { sheetCharts } from "@kostka/charts";
import type { Adventure } from "@kostka/workbench/adventure";
import {
  detailsOf,
  SHEET_WORDS,
  type Sheet,
  SPOTLIGHT_WORDS,
  sheetHeadline,
  sheetReport,
  UNKNOWN,
  whoShouldTry,
} from "@kostka/workbench/sheet";
import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { language, say, translate } from "../../../state/preferences.ts";
import { isPrinting } from "../../../ui/printing.ts";
import { ReportDownloads } from "../../../ui/report-downloads.tsx";
import { ShowMore } from "../../../ui/show-more.tsx";
import { DataTable, Remarks, Scroller } from "../../../ui/tables.tsx";
import { ViewButton } from "../views.tsx";
import { CellDialog } from "./cell-dialog.tsx";
import { HarmTable } from "./harm-table.tsx";

/** More cells than this at once would make typing slow. */
const CELLS_AT_ONCE = 1500;

function Brief({ chance }: { chance: Chance | undefined }): VNode {
  if (!chance) return <>{UNKNOWN}</>;
  return (
    <>
      {chance.certain ? "✓ " : chance.possible ? "" : "✗ "}
      {formatChanceBriefly(chance, language.value)}
    </>
  );
}

const heatOf = ({ probability }: Chance): Record<string, string> => ({
  "--heat": `${Math.round(4 + 46 * probability)}%`,
});

function Detail({ title, isOpen, children }: { title: string; isOpen: boolean; children: ComponentChildren }): VNode {
  const [isWanted, setWanted] = useState(isOpen);
  return (
    <details class="sheet-detail" open={isWanted} onToggle={(event) => setWanted(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isWanted && children}
    </details>
  );
}

/** What of the evening the sheet does not count. A button takes the place of its last sentence, which names the command. */
export function Scope({ sheet: { scope } }: { sheet: Sheet }): VNode | null {
  if (scope.length === 0) return null;
  return (
    <div class="story running-answer">
      <p class="hint">{scope.slice(0, -1).map(translate).join(" ")}</p>
      <span class="screen-only">
        <ViewButton view="evening">{say("Show the evening", "Ukázat celý večer")}</ViewButton>
      </span>
    </div>
  );
}

export function SheetView({ sheet, adventure }: { sheet: Sheet; adventure: Adventure }): VNode {
  const { party, rows } = sheet;
  const [pages, setPages] = useState(1);
  const [opened, setOpened] = useState<{ row: number; column: number }>();
  const shown = isPrinting.value ? Infinity : pages * Math.ceil(CELLS_AT_ONCE / party.length);
  const report = useMemo(
    () => sheetReport({ ...sheet, rows: rows.slice(0, shown) }, language.value),
    [sheet, shown, language.value],
  );
  const houseRules = sheet.houseRules.length > 0 ? report.summary.slice(-1) : [];
  const harmful = rows.slice(0, shown).filter(({ damage }) => damage !== undefined);
  const openedCell = opened && rows[opened.row]?.cells[opened.column];
  const word = (key: keyof typeof SHEET_WORDS): string => translate(SHEET_WORDS[key]);
  return (
    <section class="card stack sheet" aria-label={word("sheet")}>
      <div>
        <h2>{report.title}</h2>
        <p class="takeaway">{[sheetHeadline(sheet, language.value), ...houseRules].join(" ")}</p>
      </div>
      <Remarks warnings={sheet.omissions.map(translate)} />
      <Scroller label={word("chances")}>
        <table class="heat">
          <thead>
            <tr>
              <th scope="col">{word("obstacle")}</th>
              {party.map(({ name, note }, column) => (
                <th key={column} scope="col">
                  {name}
                  {note && <small class="row-details">{note}</small>}
                </th>
              ))}
              <th scope="col">{word("anyone")}</th>
              <th scope="col">{word("everyone")}</th>
              <th scope="col">{word("best")}</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map(({ obstacle, check, cells, atLeast, details }, row) => (
              <Fragment key={row}>
                <tr class={details.length > 0 ? "has-details" : undefined}>
                  <th scope="row">
                    {obstacle}
                    <small>{check}</small>
                  </th>
                  {cells.map((cell, column) =>
                    cell ? (
                      <td key={column} class="cell" style={heatOf(cell.success)}>
                        <button
                          type="button"
                          title={`${party[column].name}: ${formatChance(cell.success, language.value)}`}
                          onClick={() => setOpened({ row, column })}
                        >
                          <Brief chance={cell.success} />
                        </button>
                      </td>
                    ) : (
                      <td key={column}>{UNKNOWN}</td>
                    ),
                  )}
                  <td>
                    <Brief chance={atLeast?.[0]} />
                  </td>
                  <td>
                    <Brief chance={atLeast?.at(-1)} />
                  </td>
                  <td class="best">{whoShouldTry(rows[row], language.value)}</td>
                </tr>
                {details.length > 0 && (
                  <tr class="details-row">
                    <td colSpan={party.length + 4}>
                      <small class="row-details">{detailsOf(rows[row], language.value)}</small>
                    </td>
                  </tr>
                )}
              </Fragment>
            ))}
          </tbody>
          {party.some(({ standing }) => standing) && (
            <tfoot>
              <tr>
                <th scope="row">{word("standing")}</th>
                {party.map(({ standing }, column) => (
                  <td key={column}>
                    <Brief chance={standing} />
                  </td>
                ))}
                <td colSpan={3} />
              </tr>
            </tfoot>
          )}
        </table>
      </Scroller>
      <Scope sheet={sheet} />
      <p class="hint">
        {say("✓ is certain and ✗ is impossible.", "✓ je jisté, ✗ je nemožné.")}{" "}
        <span class="screen-only">
          {say("Pick a number to see how it came about.", "Klepněte na číslo a uvidíte, jak vzniklo.")}
        </span>
      </p>
      <ShowMore left={rows.length - shown} onClick={() => setPages(pages + 1)} />
      <Remarks warnings={sheet.warnings.map(translate)} />
      {report.tables
        .slice(1)
        .filter(({ title }) => ![word("standing"), word("details"), translate(SPOTLIGHT_WORDS.title)].includes(title))
        .map((table) => (
          <Detail
            key={table.title}
            title={table.title}
            isOpen={table.title !== word("atLeast") && table.title !== word("tiers")}
          >
            {table.title === word("harm") ? <HarmTable party={party} rows={harmful} /> : <DataTable table={table} />}
          </Detail>
        ))}
      <Remarks assumptions={sheet.assumptions.map(translate)} />
      <ReportDownloads
        report={() => sheetReport(sheet, language.value)}
        charts={() => sheetCharts(sheet, language.value)}
      />
      {opened && openedCell && (
        <CellDialog
          adventure={adventure}
          sheet={sheet}
          row={rows[opened.row]}
          column={opened.column}
          cell={openedCell}
          onClose={() => setOpened(undefined)}
        />
      )}
    </section>
  );
}
