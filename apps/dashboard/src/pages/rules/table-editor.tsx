// The fields of a setting that is a table.
import { type Choices, isRecord, type Problem, verbatim } from "@kostka/base";
import type { Game } from "@kostka/workbench/catalogue";
import { ANY_STRENGTH, type Cells, cellName } from "@kostka/workbench/house-rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say, translate } from "../../state/preferences.ts";
import { Button, ProblemNote } from "../../ui/fields.tsx";
import { AddItem } from "./add-item.tsx";
import { TypedValue } from "./typed-value.tsx";

/** A list is typed as one line; named rows nest. */
export function CellsEditor({
  game,
  name,
  cells,
  onCommit,
}: {
  name: string;
  readonly game: Game;
  cells: Cells;
  onCommit: (cells: unknown) => Problem | undefined;
}): VNode {
  if (!isRecord(cells)) {
    const isList = Array.isArray(cells);
    return (
      <div class={isList ? "wide" : undefined}>
        <TypedValue
          label={name}
          value={[cells].flat().join("; ")}
          onCommit={(typed) => onCommit(isList ? typed.split(/;|,\s|\s+/).filter((it) => it.trim() !== "") : typed)}
        />
      </div>
    );
  }
  return (
    <fieldset class="cells wide">
      <legend class={name ? undefined : "unseen"}>{name || say("Values", "Hodnoty")}</legend>
      {Object.entries(cells as Record<string, Cells>).map(([key, inner]) => (
        <CellsEditor
          game={game}
          key={key}
          name={translate(cellName(game, key, Object.keys(cells)) ?? verbatim(key))}
          cells={inner}
          onCommit={(changed) => onCommit({ ...cells, [key]: changed })}
        />
      ))}
    </fieldset>
  );
}

/** A table of equipment. The items that house rules add come first, and can be removed. */
export function ItemsEditor({
  game,
  rows,
  inBooks,
  onCommit,
}: {
  readonly game: Game;
  readonly rows: Readonly<Record<string, Cells>>;
  readonly inBooks: Choices;
  readonly onCommit: (rows: unknown) => Problem | undefined;
}): VNode {
  const [refused, setRefused] = useState<{ id: string; problem?: Problem }>();
  const added = Object.keys(rows)
    .filter((id) => !Object.hasOwn(inBooks, id))
    .reverse();
  const names = { ...inBooks, ...Object.fromEntries(added.map((id) => [id, verbatim(id)])) };
  const row = (id: string): VNode => (
    <CellsEditor
      key={id}
      game={game}
      name={translate(names[id])}
      cells={rows[id]}
      onCommit={(changed) => onCommit({ ...rows, [id]: changed })}
    />
  );
  const remove = (id: string): void =>
    setRefused({ id, problem: onCommit(Object.fromEntries(Object.entries(rows).filter(([other]) => other !== id))) });
  return (
    <>
      <AddItem rows={rows} names={names} onCommit={onCommit} />
      {Object.values(rows).some((it) => isRecord(it) && it.strength === ANY_STRENGTH) && (
        <p class="hint">
          {say(
            `A needed strength of ${ANY_STRENGTH} means that anyone can use the item.`,
            `Potřebná síla ${ANY_STRENGTH} znamená, že předmět může použít kdokoli.`,
          )}
        </p>
      )}
      {added.map((id) => (
        <div key={id} class="added-item">
          {row(id)}
          <Button once label={`${say("Remove", "Odebrat")}: ${id}`} onClick={() => remove(id)}>
            {say("Remove", "Odebrat")}
          </Button>
          {refused?.id === id && <ProblemNote problem={refused.problem} />}
        </div>
      ))}
      {Object.keys(inBooks).map(row)}
    </>
  );
}
