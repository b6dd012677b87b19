import { formatChance, formatNumber } from "@kostka/base";
import type { Adventure } from "@kostka/workbench/adventure";
import { type Cell, type Row, SHEET_WORDS, type Sheet } from "@kostka/workbench/sheet";
import type { VNode } from "preact";
import { Modifiers, OpenAsScript } from "../../../answer/answer-card.tsx";
import { useJob } from "../../../engine/client.ts";
import { language, translate } from "../../../state/preferences.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { ProblemNote } from "../../../ui/fields.tsx";
import { Facts, Remarks } from "../../../ui/tables.tsx";

interface Props {
  readonly adventure: Adventure;
  readonly sheet: Sheet;
  readonly row: Row;
  readonly column: number;
  readonly cell: Cell;
  readonly onClose: () => void;
}

/** How one cell's number came about. */
export function CellDialog({ adventure, sheet, row, column, cell, onClose }: Props): VNode {
  const member = sheet.party[column];
  const { value: explanation, problem } = useJob("explainCell", [adventure, row.index, column]);
  const { success, reaches = [], expectedDamage, knockedOut, dead } = cell;
  const facts: [string, string | undefined][] = [
    ...(row.tiers ?? [])
      .map(({ atLeast }, tier): [string, string] => [translate(atLeast), formatChance(reaches[tier], language.value)])
      .slice(1),
    [
      `${translate(SHEET_WORDS.expectedDamage)} (${row.damageInWords && translate(row.damageInWords)})`,
      expectedDamage === undefined ? undefined : formatNumber(expectedDamage, language.value),
    ],
    [translate(SHEET_WORDS.knockedOut), knockedOut && formatChance(knockedOut, language.value)],
    [translate(SHEET_WORDS.dead), dead && formatChance(dead, language.value)],
  ];
  return (
    <Dialog title={`${member.name}: ${row.obstacle}`} onClose={onClose}>
      <p class="headline">{formatChance(success, language.value)}</p>
      <p>
        <code>{row.check}</code>
        {explanation && (
          <>
            {" "}
            → <code>{explanation.short}</code>
          </>
        )}
      </p>
      <ProblemNote problem={problem} />
      {explanation && <Modifiers modifiers={explanation.modifiers} />}
      <p>{[...new Set([...(explanation?.notes ?? []), ...row.details.map(translate)])].join(" ")}</p>
      <Facts lines={facts.filter((fact): fact is [string, string] => fact[1] !== undefined)} />
      <Remarks {...explanation} />
      {explanation && (
        <div class="actions">
          <OpenAsScript script={explanation.reading} />
        </div>
      )}
    </Dialog>
  );
}
