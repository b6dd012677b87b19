import { type Row, SHEET_WORDS, type Sheet } from "@kostka/analysis";
import { formatChance, formatNumber } from "@kostka/dice";
import type { Adventure } from "@kostka/rules";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Modifiers, OpenAsScript } from "../../answer/answer-card.tsx";
import { useJob } from "../../engine/client.ts";
import { language, say, translate } from "../../state/preferences.ts";
import { Button, ProblemNote } from "../../ui/fields.tsx";
import { Facts, Remarks } from "../../ui/tables.tsx";

interface Props {
  readonly adventure: Adventure;
  readonly sheet: Sheet;
  readonly row: Row;
  readonly column: number;
  readonly onClose: () => void;
}

/** How one cell's number came about. */
export function CellDialog({ adventure, sheet, row, column, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const member = sheet.party[column];
  const { value: explanation, problem } = useJob("explainCell", [adventure, row.index, member.index]);
  const { success, tiers = [], expectedDamage, knockedOut, dead } = row.cells[column];
  const facts: [string, string | undefined][] = [
    ...tiers.map((tier, index): [string, string] => [
      row.tiers?.[index].label ?? "",
      formatChance(tier, language.value),
    ]),
    [
      `${translate(SHEET_WORDS.expectedDamage)} (${row.damage})`,
      expectedDamage === undefined ? undefined : formatNumber(expectedDamage, language.value),
    ],
    [translate(SHEET_WORDS.knockedOut), knockedOut && formatChance(knockedOut, language.value)],
    [translate(SHEET_WORDS.dead), dead && formatChance(dead, language.value)],
  ];
  return (
    <dialog ref={dialog} onClose={onClose} aria-label={`${member.name}: ${row.obstacle}`}>
      <div class="stack">
        <h2>
          {member.name}: {row.obstacle}
        </h2>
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
        <p>{[...(explanation?.notes ?? []), ...(row.note ? [translate(row.note)] : [])].join(" ")}</p>
        <Facts lines={facts.filter((fact): fact is [string, string] => fact[1] !== undefined)} />
        <Remarks {...explanation} />
        <div class="actions end">
          {explanation && <OpenAsScript script={explanation.reading} />}
          <Button kind="primary" onClick={() => dialog.current?.close()}>
            {say("Close", "Zavřít")}
          </Button>
        </div>
      </div>
    </dialog>
  );
}
