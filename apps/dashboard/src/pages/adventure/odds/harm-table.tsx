import { type Chance, formatChanceBriefly, formatNumber } from "@kostka/base";
import { type Cell, type Row, SHEET_WORDS, type Sheet, UNKNOWN } from "@kostka/workbench/sheet";
import type { VNode } from "preact";
import { language, say, translate } from "../../../state/preferences.ts";
import { Scroller } from "../../../ui/tables.tsx";

function Risk({ label, chance }: { label: string; chance: Chance | undefined }): VNode | null {
  if (!chance?.possible) return null;
  return (
    <small>
      {label} <b>{formatChanceBriefly(chance, language.value)}</b>
    </small>
  );
}

function Harm({ cell }: { cell: Cell | undefined }): VNode {
  if (cell?.expectedDamage === undefined) return <td>{UNKNOWN}</td>;
  const { expectedDamage, knockedOut, dead } = cell;
  return (
    <td style={{ "--heat": `${Math.round(40 * Math.sqrt(knockedOut?.probability ?? 0))}%` }}>
      {expectedDamage === 0
        ? "–"
        : `${expectedDamage < 0.1 ? "<" : ""}${formatNumber(Math.max(0.1, expectedDamage), language.value, 1)}`}
      <Risk label={say("down", "k zemi")} chance={knockedOut} />
      <Risk label={say("dies", "zemře")} chance={dead} />
    </td>
  );
}

/** A row for each check that does harm. Going down and dying are named only where they can happen. */
export function HarmTable({ party, rows }: { party: Sheet["party"]; rows: readonly Row[] }): VNode {
  return (
    <>
      <Scroller label={translate(SHEET_WORDS.harm)}>
        <table class="shares harms">
          <thead>
            <tr>
              <th scope="col">{translate(SHEET_WORDS.expectedDamage)}</th>
              {party.map(({ name }, column) => (
                <th key={column} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ index, obstacle, damageInWords, cells }) => (
              <tr key={index}>
                <th scope="row">
                  {obstacle} <small>{damageInWords && translate(damageInWords)}</small>
                </th>
                {cells.map((cell, column) => (
                  <Harm key={column} cell={cell} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="hint">
        {say(
          "A success counts as no damage. “Down” is knocked out or dead, and is given only where it can happen.",
          "Úspěch se do průměru počítá jako nula. „K zemi“ je bezvědomí nebo smrt a uvádí se, jen kde hrozí.",
        )}
      </p>
    </>
  );
}
