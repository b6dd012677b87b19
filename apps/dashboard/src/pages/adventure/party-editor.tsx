import { ADVENTURE_LIMITS, headerName } from "@kostka/workbench/adventure";
import { GAME_SYSTEMS } from "@kostka/workbench/catalogue";
import { Fragment, type VNode } from "preact";
import { useRef } from "preact/hooks";
import { characterOptions, characterWithId } from "../../state/characters.ts";
import { say } from "../../state/preferences.ts";
import { Button, ProblemNote, SelectField } from "../../ui/fields.tsx";
import { Scroller } from "../../ui/tables.tsx";
import { columnKeys } from "./document.ts";
import { type Draft, type MemberDraft, withMembers, withWho } from "./draft.ts";
import { type EditorProps, problemsAt } from "./editor.ts";

interface CellProps {
  readonly label: string;
  readonly value: string;
  readonly isWrong?: boolean;
  readonly onChange: (value: string) => void;
  readonly least?: number;
  readonly placeholder?: string;
}

function Cell({ label, value, isWrong, onChange, placeholder, least = 3 }: CellProps): VNode {
  return (
    <input
      type="text"
      aria-label={label}
      placeholder={placeholder}
      aria-invalid={isWrong}
      autocomplete="off"
      spellcheck={false}
      style={{ minWidth: `${Math.min(20, Math.max(least, value.length)) + 3}ch` }}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export function PartyEditor({ draft, onChange, problems }: EditorProps): VNode {
  const { columns, party } = draft;
  const [nameLabel, lifeLabel] = [say("Name", "Jméno"), say("Hit points", "Životy")];
  const hasHitPoints = GAME_SYSTEMS[draft.game].life.hasHitPoints || party.some(({ hitPoints }) => hitPoints !== "");
  const update = (row: number, change: Partial<MemberDraft>): void =>
    onChange({ ...draft, party: party.with(row, { ...party[row], ...change }) });
  const table = useRef<HTMLTableElement>(null);
  /** A new row or column may be out of sight, so the cursor goes to it. */
  const add = (changed: Draft, inputs: string): void => {
    onChange(changed);
    setTimeout(() => [...(table.current?.querySelectorAll<HTMLInputElement>(inputs) ?? [])].at(-1)?.focus());
  };
  const removeMember = (row: number): void =>
    onChange(
      withWho({ ...draft, party: party.toSpliced(row, 1) }, (entry) =>
        typeof entry === "string" || entry < row ? entry : entry > row ? entry - 1 : undefined,
      ),
    );
  const removeColumn = (column: number): void =>
    onChange({
      ...draft,
      columns: columns.toSpliced(column, 1),
      party: party.map((it) => ({ ...it, cells: it.cells.toSpliced(column, 1) })),
    });
  const addBuilt = (id: string): void => {
    const character = characterWithId(id);
    if (character)
      onChange(
        withMembers(draft, { columns: [], party: [{ name: character.name, hitPoints: "", cells: [], character }] }),
      );
  };
  const keys = columnKeys(draft);
  const isFull = party.length >= ADVENTURE_LIMITS.party;
  return (
    <section class="card stack">
      <h2>{say("Party", "Družina")}</h2>
      <Scroller label={say("The party's numbers", "Hodnoty družiny")}>
        <table class="grid" ref={table}>
          <thead>
            <tr>
              <th scope="col">{nameLabel}</th>
              {hasHitPoints && <th scope="col">{lifeLabel}</th>}
              {columns.map((name, column) => (
                <td key={column}>
                  <div class="column-head">
                    <Cell
                      label={`${say("Name of column", "Název sloupce")} ${column + 1}`}
                      value={name}
                      least={name === "" ? 9 : 3}
                      placeholder={say("Skill", "Dovednost")}
                      onChange={(value) => onChange({ ...draft, columns: columns.with(column, value) })}
                    />
                    <Button
                      once
                      kind="quiet"
                      label={`${say("Remove column", "Odebrat sloupec")} ${name}`}
                      onClick={() => removeColumn(column)}
                    >
                      ✕
                    </Button>
                  </div>
                </td>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {party.map((member, row) => {
              const own = problemsAt(problems, "party", row);
              const keyOf = (name: unknown): string => headerName(GAME_SYSTEMS[draft.game], String(name)).key;
              const isWrong = (key: string): boolean => own.some(({ place }) => keyOf(place.path?.[2]) === keyOf(key));
              const who = member.name || String(row + 1);
              return (
                <Fragment key={row}>
                  <tr>
                    <td>
                      <Cell
                        label={`${nameLabel} ${row + 1}`}
                        value={member.name}
                        least={9}
                        isWrong={isWrong("name")}
                        onChange={(name) => update(row, { name })}
                      />
                    </td>
                    {hasHitPoints && (
                      <td>
                        <Cell
                          label={`${who}: ${lifeLabel}`}
                          value={member.hitPoints}
                          isWrong={isWrong("hitPoints")}
                          onChange={(hitPoints) => update(row, { hitPoints })}
                        />
                      </td>
                    )}
                    {columns.map((name, column) => (
                      <td key={column}>
                        <Cell
                          label={`${who}: ${name}`}
                          value={member.cells[column] ?? ""}
                          isWrong={isWrong(keys[column])}
                          onChange={(value) =>
                            update(row, {
                              cells: columns.map((_, index) =>
                                index === column ? value : (member.cells[index] ?? ""),
                              ),
                            })
                          }
                        />
                      </td>
                    ))}
                    <td>
                      <Button
                        once
                        kind="quiet"
                        label={`${say("Remove", "Odebrat")}: ${who}`}
                        onClick={() => removeMember(row)}
                      >
                        ✕
                      </Button>
                    </td>
                  </tr>
                  {(own.length > 0 || member.character) && (
                    <tr>
                      <td colSpan={columns.length + 3}>
                        <ProblemNote problem={own.at(0)} />
                        {member.character && (
                          <p class="hint">
                            {say(
                              "A copy from the builder, which later edits there do not change. A filled cell overrides its number.",
                              "Kopie z tvorby postav; pozdější úpravy ji nemění. Vyplněná buňka její číslo přepíše.",
                            )}
                          </p>
                        )}
                      </td>
                    </tr>
                  )}
                </Fragment>
              );
            })}
          </tbody>
        </table>
      </Scroller>
      <div class="actions">
        <Button
          disabled={isFull}
          onClick={() =>
            add({ ...draft, party: [...party, { name: "", hitPoints: "", cells: [] }] }, "tbody td:first-child input")
          }
        >
          {say("Add a character", "Přidat postavu")}
        </Button>
        <Button onClick={() => add({ ...draft, columns: [...columns, ""] }, "thead input")}>
          {say("Add a skill", "Přidat dovednost")}
        </Button>
        {GAME_SYSTEMS[draft.game].characterValues && !isFull && (
          <SelectField
            hideLabel
            label={say("Add from the builder", "Přidat z tvorby postav")}
            value=""
            options={[["", `${say("Add from the builder", "Přidat z tvorby postav")}…`], ...characterOptions()]}
            onChange={addBuilt}
          />
        )}
      </div>
    </section>
  );
}
