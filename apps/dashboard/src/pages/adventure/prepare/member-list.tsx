import { GAME_SYSTEMS, type GameSystem } from "@kostka/workbench/catalogue";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { say } from "../../../state/preferences.ts";
import { fighterName, isEmpty, type MemberDraft, type Values } from "../draft.ts";
import { actionSection } from "./action-list.tsx";
import { type Editing, type EditorProps, inside, under } from "./editor.ts";
import { fighterParts } from "./fighter-parts.ts";
import { Folds, WithStray } from "./folds.tsx";
import type { Section } from "./parts.tsx";
import { noteSection } from "./shared-parts.tsx";
import { useDrawn } from "./use-drawn.ts";

export interface PartyProps extends EditorProps {
  /** What each row's character file gives. */
  readonly filed?: ReadonlyMap<number, Values>;
}

function MemberFolds({ draft, onChange, problems, filed, row }: PartyProps & { row: number }): VNode {
  const { columns, party, game } = draft;
  const value = useMemo(() => ({ member: party[row], columns }), [party[row], columns]);
  const editing: Editing<typeof value> = {
    value,
    onChange: (changed) => onChange({ ...draft, columns: changed.columns, party: party.with(row, changed.member) }),
    problems: under(problems, "party", row),
  };
  const own = party[row].character && filed?.get(row);
  return useDrawn(editing, [game, own], (steady) => <Folds sections={sectionsOf(steady, GAME_SYSTEMS[game], own)} />);
}

function sectionsOf(
  row: Editing<{ member: MemberDraft; columns: readonly string[] }>,
  system: GameSystem,
  filed?: Values,
): Section[] {
  const member = { ...inside(row, "member", row.value.member), problems: row.problems };
  // A field that is filled in for the first time brings a column, so a pasted table and a typed number are one thing.
  const values: Omit<Editing<Values>, "problems"> = {
    value: row.value.columns.map((key, column) => [key, member.value.cells[column] ?? ""]),
    onChange: (changed) =>
      row.onChange({
        columns: changed.map(([key]) => key),
        member: { ...member.value, cells: changed.map(([, cell]) => cell) },
      }),
  };
  const parts = fighterParts(values, member.problems, system, "member", filed);
  const built =
    member.value.character &&
    say("What is left empty comes from the built character.", "Co necháte prázdné, vezme se z vytvořené postavy.");
  return [
    { title: say("Equipment", "Výbava"), parts: parts.equipment, hint: built ?? parts.equipmentHint },
    {
      title: say("Combat numbers", "Bojová čísla"),
      parts: [...parts.numbers, ...parts.more],
      hint: built ?? parts.equipmentHint,
    },
    { title: say("Tactics", "Taktika"), parts: parts.tactics },
    actionSection(inside(member, "actions", [])),
    noteSection(member),
  ];
}

/** What each member needs for a fight, and their actions. `isShownAbove` says whose error the table already shows. */
export function MemberList({
  isShownAbove,
  ...editor
}: PartyProps & { isShownAbove: (row: number) => boolean }): VNode | null {
  const { draft, problems } = editor;
  const rows = [...draft.party.keys()].filter((row) => !isEmpty(draft.party[row]));
  if (rows.length === 0) return null;
  return (
    <>
      <h3 class="titled">{say("For fights and healing", "Pro boj a léčení")}</h3>
      {rows.map((row) => {
        const name = fighterName(draft.party[row], row);
        return (
          <fieldset key={row} class="member" data-row={row} aria-label={name}>
            <p>{name}</p>
            <WithStray problem={isShownAbove(row) ? undefined : under(problems, "party", row).at(0)}>
              <MemberFolds {...editor} row={row} />
            </WithStray>
          </fieldset>
        );
      })}
    </>
  );
}
