import { GAME_SYSTEMS } from "@kostka/workbench/catalogue";
import type { VNode } from "preact";
import { say } from "../../../state/preferences.ts";
import { type Draft, fighterName, isEmpty, type MemberDraft, type Values } from "../draft.ts";
import { actionSection } from "./action-list.tsx";
import { type Editing, type EditorProps, inside, under } from "./editor.ts";
import { fighterParts } from "./fighter-parts.ts";
import { Folds, WithStray } from "./folds.tsx";
import { noteSection } from "./shared-parts.tsx";

/** A field that is filled in for the first time brings a column, so a pasted table and a typed number are one thing. */
function withValues(draft: Draft, row: number, values: Values): Draft {
  const member = { ...draft.party[row], cells: values.map(([, cell]) => cell) };
  return { ...draft, columns: values.map(([key]) => key), party: draft.party.with(row, member) };
}

function MemberFolds({ draft, onChange, problems, row }: EditorProps & { row: number }): VNode {
  const member: Editing<MemberDraft> = {
    value: draft.party[row],
    onChange: (changed) => onChange({ ...draft, party: draft.party.with(row, changed) }),
    problems: under(problems, "party", row),
  };
  const values: Editing<Values> = {
    value: draft.columns.map((key, column) => [key, member.value.cells[column] ?? ""]),
    onChange: (changed) => onChange(withValues(draft, row, changed)),
    problems: [],
  };
  const parts = fighterParts(values, member.problems, GAME_SYSTEMS[draft.game], "member");
  const built =
    member.value.character &&
    say("What is left empty comes from the built character.", "Co necháte prázdné, vezme se z vytvořené postavy.");
  const sections = [
    { title: say("Equipment", "Výbava"), parts: parts.equipment, hint: built ?? parts.equipmentHint },
    { title: say("Combat numbers", "Bojová čísla"), parts: [...parts.numbers, ...parts.more], hint: built },
    { title: say("Tactics", "Taktika"), parts: parts.tactics },
    actionSection(inside(member, "actions", [])),
    noteSection(member),
  ];
  return <Folds sections={sections} />;
}

/** What each member needs for a fight, and their actions. `isShownAbove` says whose error the table already shows. */
export function MemberList({
  isShownAbove,
  ...editor
}: EditorProps & { isShownAbove: (row: number) => boolean }): VNode | null {
  const { draft, problems } = editor;
  const rows = [...draft.party.keys()].filter((row) => !isEmpty(draft.party[row]));
  if (rows.length === 0) return null;
  return (
    <>
      <h3 class="titled">{say("For fights and healing", "Pro boj a léčení")}</h3>
      {rows.map((row) => {
        const name = fighterName(draft.party[row], row);
        return (
          <fieldset key={row} class="member" aria-label={name}>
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
