import { inEach, type Problem } from "@kostka/base";
import { ADVENTURE_LIMITS, headerName } from "@kostka/workbench/adventure";
import { GAME_SYSTEMS } from "@kostka/workbench/catalogue";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../../../state/preferences.ts";
import { Button, ProblemNote } from "../../../ui/fields.tsx";
import { focusSoon, lastOf } from "../../../ui/focus.ts";
import { RowTools } from "../../../ui/row-tools.tsx";
import { Scroller } from "../../../ui/tables.tsx";
import { withNewMember } from "../../characters/parties.ts";
import { CharacterPicker } from "../../characters/pickers.tsx";
import { BLANK_MEMBER, type Draft, fighterName, isEmpty, type MemberDraft } from "../draft.ts";
import { withoutMember } from "../references.ts";
import { columnKeys } from "../to-document.ts";
import { under, withoutPlace } from "./editor.ts";
import { placesWithFields, problemsOfKey, valueUnder } from "./fighter-parts.ts";
import { MemberList, type PartyProps } from "./member-list.tsx";

interface CellProps {
  readonly label: string;
  readonly value: string;
  readonly isWrong?: boolean;
  readonly onChange: (value: string) => void;
  readonly least?: number;
  readonly placeholder?: string;
}

function Cell({ label, value, isWrong, onChange, placeholder, least = 2 }: CellProps): VNode {
  return (
    <input
      type="text"
      aria-label={label}
      placeholder={placeholder}
      aria-invalid={isWrong}
      autocomplete="off"
      spellcheck={false}
      style={{ minWidth: `${Math.min(20, Math.max(least, value.length)) + 2.5}ch` }}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** The table scrolls, so its errors stand under it and say which cell they are of. */
function namingCell(problem: Problem, name: string, labels: ReadonlyMap<string, string>): Problem {
  const key = String(problem.place.path?.[0]);
  const column = labels.get(key) ?? key;
  const isNamed = problem.code === "missing-attribute";
  return isNamed
    ? problem
    : { ...problem, text: inEach((language) => `${name}, ${column}: ${problem.text[language]}`) };
}

/** With an empty column for each number that a scene needs and nobody has a place for. The next edit keeps it. */
function withNeededColumns(draft: Draft, problems: readonly Problem[]): Draft {
  const keyOf = (name: string): string => headerName(GAME_SYSTEMS[draft.game], name).key;
  const present = new Set(draft.columns.map(keyOf));
  const needed = problems.flatMap(({ code, place: { path = [] } }) =>
    code === "missing-attribute" && path[0] === "party" && path.length === 3 ? [String(path[2])] : [],
  );
  const added = [...new Set(needed)].filter((name) => !present.has(keyOf(name)));
  return added.length === 0 ? draft : { ...draft, columns: [...draft.columns, ...added] };
}

export function PartyEditor({ draft: typed, onChange, problems, filed }: PartyProps): VNode {
  const draft = withNeededColumns(typed, problems);
  const { columns, party } = draft;
  const [nameLabel, lifeLabel] = [say("Name", "Jméno"), say("Hit points", "Životy")];
  const system = GAME_SYSTEMS[draft.game];
  const hasHitPoints = system.life.hasHitPoints || party.some(({ hitPoints }) => hitPoints !== "");
  const update = (row: number, change: Partial<MemberDraft>): void =>
    onChange({ ...draft, party: party.with(row, { ...party[row], ...change }) });
  const table = useRef<HTMLTableElement>(null);
  /** A new row or column may be out of sight, so the cursor goes to it. */
  const add = (changed: Draft, inputs: string): void => {
    onChange(changed);
    focusSoon(() => lastOf(table.current, inputs));
  };
  const removeColumn = (column: number): void => {
    setTypedIn(withoutPlace(typedIn, column));
    onChange({
      ...draft,
      columns: columns.toSpliced(column, 1),
      party: party.map((it) => ({ ...it, cells: it.cells.toSpliced(column, 1) })),
    });
  };
  const keys = columnKeys(draft);
  // Combat numbers have their fields below. A column that the user has just named stays, even if that is such a name.
  const [typedIn, setTypedIn] = useState<ReadonlySet<number>>(new Set());
  const elsewhere = placesWithFields(keys, system, "member");
  const shown = [...columns.entries()].filter(([column]) => typedIn.has(column) || !elsewhere.has(column));
  const labels = new Map([
    ["name", say("name", "jméno")],
    ["hitPoints", say("hit points", "životy")],
    ...shown.map(
      ([column, name]) => [keys[column], name.trim() || say("unnamed column", "sloupec bez názvu")] as const,
    ),
  ]);
  const inTable = (row: number): Problem[] =>
    [...labels.keys()].flatMap((key) => problemsOfKey(under(problems, "party", row), key, system));
  const isFull = party.length >= ADVENTURE_LIMITS.party;
  return (
    <section class="card stack party">
      <h2>{say("Party", "Družina")}</h2>
      <Scroller label={say("The party's numbers", "Čísla družiny")}>
        <table class="grid" ref={table}>
          <thead>
            <tr>
              <th scope="col">{nameLabel}</th>
              {hasHitPoints && <th scope="col">{lifeLabel}</th>}
              {shown.map(([column, name], place) => (
                <td key={column}>
                  <div class="column-head">
                    <Cell
                      label={`${say("Name of column", "Název sloupce")} ${place + 1}`}
                      value={name}
                      least={name === "" ? 9 : 2}
                      placeholder={say("Skill", "Dovednost")}
                      onChange={(value) => {
                        setTypedIn(new Set(typedIn).add(column));
                        onChange({ ...draft, columns: columns.with(column, value) });
                      }}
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
              const own = inTable(row);
              const isWrong = (key: string): boolean => problemsOfKey(own, key, system).length > 0;
              const who = member.name || String(row + 1);
              return (
                <tr key={row} data-row={row}>
                  <td>
                    <Cell
                      label={`${nameLabel} ${row + 1}`}
                      value={member.name}
                      least={7}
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
                  {shown.map(([column, name]) => (
                    <td key={column}>
                      <Cell
                        label={`${who}: ${name}`}
                        value={member.cells[column] ?? ""}
                        placeholder={member.character && valueUnder(filed?.get(row), keys[column], system)}
                        isWrong={isWrong(keys[column])}
                        onChange={(value) =>
                          update(row, {
                            cells: columns.map((_, index) => (index === column ? value : (member.cells[index] ?? ""))),
                          })
                        }
                      />
                    </td>
                  ))}
                  <td>
                    <RowTools name={who} onRemove={() => onChange(withoutMember(draft, row))} />
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroller>
      {party.flatMap((member, row) =>
        inTable(row).map((problem, index) => (
          <ProblemNote key={`${row} ${index}`} problem={namingCell(problem, fighterName(member, row), labels)} />
        )),
      )}
      {party.some(({ character }) => character) && (
        <p class="hint">
          {say(
            "Numbers in italics come from a built character, as it was when it joined. Type over one to change it.",
            "Čísla kurzívou jsou z vytvořené postavy a její pozdější úpravy je nezmění. Můžete je přepsat.",
          )}
        </p>
      )}
      <div class="actions">
        <Button
          disabled={isFull}
          onClick={() => add({ ...draft, party: [...party, BLANK_MEMBER] }, "tbody td:first-child input")}
        >
          {say("Add a character", "Přidat postavu")}
        </Button>
        <Button onClick={() => add({ ...draft, columns: [...columns, ""] }, "thead input")}>
          {say("Add a skill", "Přidat dovednost")}
        </Button>
        {!isFull && <CharacterPicker game={draft.game} onPick={(it) => onChange(withNewMember(draft, it))} />}
      </div>
      {party.every(isEmpty) && (
        <p class="hint">
          {say(
            "Is the party in a spreadsheet? Copy it with its headers, and paste it here or from the File menu.",
            "Máte družinu v tabulce? Zkopírujte ji i se záhlavím a vložte sem, nebo přes nabídku Soubor.",
          )}
        </p>
      )}
      <MemberList {...{ draft: typed, onChange, problems, filed }} isShownAbove={(row) => inTable(row).length > 0} />
    </section>
  );
}
