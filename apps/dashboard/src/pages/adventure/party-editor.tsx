import { text } from "@kostka/dice";
import { Fragment, type VNode } from "preact";
import { useRef } from "preact/hooks";
import { knownCharacters } from "../../state/characters.ts";
import { say } from "../../state/preferences.ts";
import { Button, ProblemNote, SelectField } from "../../ui/fields.tsx";
import { Scroller } from "../../ui/tables.tsx";
import { type Draft, type MemberDraft, withMembers, withWho } from "./draft.ts";
import { type EditorProps, problemAt } from "./editor.ts";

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
  const hasHitPoints = draft.game === "hlidka" || party.some(({ hitPoints }) => hitPoints !== "");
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
      text("The character was removed.", "Postava byla odebrána."),
    );
  const removeColumn = (column: number): void =>
    onChange(
      {
        ...draft,
        columns: columns.toSpliced(column, 1),
        party: party.map((it) => ({ ...it, cells: it.cells.toSpliced(column, 1) })),
      },
      text("The column was removed.", "Sloupec byl odebrán."),
    );
  const built = knownCharacters();
  const addBuilt = (index: string): void => {
    const character = built[Number(index)];
    if (index !== "") onChange(withMembers(draft, [{ name: character.name, values: {}, character }]));
  };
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
              const problem = problemAt(problems, "party", row);
              const faulty = problem?.place.path?.[2];
              const who = member.name || String(row + 1);
              return (
                <Fragment key={row}>
                  <tr>
                    <td>
                      <Cell
                        label={`${nameLabel} ${row + 1}`}
                        value={member.name}
                        least={9}
                        isWrong={faulty === "name"}
                        onChange={(name) => update(row, { name })}
                      />
                    </td>
                    {hasHitPoints && (
                      <td>
                        <Cell
                          label={`${who}: ${lifeLabel}`}
                          value={member.hitPoints}
                          isWrong={faulty === "hitPoints"}
                          onChange={(hitPoints) => update(row, { hitPoints })}
                        />
                      </td>
                    )}
                    {columns.map((name, column) => (
                      <td key={column}>
                        <Cell
                          label={`${who}: ${name}`}
                          value={member.cells[column] ?? ""}
                          isWrong={faulty === name}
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
                        kind="quiet"
                        label={`${say("Remove", "Odebrat")}: ${who}`}
                        onClick={() => removeMember(row)}
                      >
                        ✕
                      </Button>
                    </td>
                  </tr>
                  {(problem || member.character) && (
                    <tr>
                      <td colSpan={columns.length + 3}>
                        <ProblemNote problem={problem} />
                        {member.character && (
                          <p class="hint">
                            {say(
                              "From the builder. A filled cell overrides its number.",
                              "Z tvorby postav. Vyplněná buňka její číslo přepíše.",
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
          onClick={() =>
            add({ ...draft, party: [...party, { name: "", hitPoints: "", cells: [] }] }, "tbody td:first-child input")
          }
        >
          {say("Add a character", "Přidat postavu")}
        </Button>
        <Button onClick={() => add({ ...draft, columns: [...columns, ""] }, "thead input")}>
          {say("Add a skill", "Přidat dovednost")}
        </Button>
        {draft.game === "drdplus" && (
          <SelectField
            hideLabel
            label={say("Add from the builder", "Přidat z tvorby postav")}
            value=""
            options={[
              ["", `${say("Add from the builder", "Přidat z tvorby postav")}…`],
              ...built.map(({ name }, index) => [String(index), name || "?"] as const),
            ]}
            onChange={addBuilt}
          />
        )}
      </div>
    </section>
  );
}
