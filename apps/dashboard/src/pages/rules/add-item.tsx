import { type Choices, type Problem, problemOf, refuse } from "@kostka/base";
import type { Cells } from "@kostka/workbench/house-rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../state/preferences.ts";
import { Button, optionsOf, SelectField, TextField } from "../../ui/fields.tsx";

interface Props {
  readonly rows: Readonly<Record<string, Cells>>;
  readonly names: Choices;
  readonly onCommit: (rows: unknown) => Problem | undefined;
}

const TAKEN = problemOf(
  refuse("repeated-name", "There is already an item of this name.", "Předmět s tímto názvem už existuje."),
);

/** A new item starts with the numbers of one that is there, so that it is never half filled in. */
export function AddItem({ rows, names, onCommit }: Props): VNode {
  const [{ name, problem }, setTyped] = useState<{ name: string; problem?: Problem }>({ name: "" });
  const [chosen, setChosen] = useState("");
  const model = Object.hasOwn(rows, chosen) ? chosen : Object.keys(rows)[0];
  const add = (): void => {
    const refused = Object.hasOwn(rows, name.trim()) ? TAKEN : onCommit({ ...rows, [name.trim()]: rows[model] });
    setTyped(refused ? { name, problem: refused } : { name: "" });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (name.trim() !== "") add();
  };
  return (
    <form class="add-item" onSubmit={submit}>
      <TextField
        isScratch
        label={say("Name of a new item", "Název nového předmětu")}
        value={name}
        problem={problem}
        onChange={(typed) => setTyped({ name: typed })}
      />
      <SelectField
        isScratch
        label={say("Start as", "Podle vzoru")}
        value={model}
        options={optionsOf(names)}
        onChange={setChosen}
      />
      <Button disabled={name.trim() === ""} onClick={add}>
        {say("Add the item", "Přidat předmět")}
      </Button>
    </form>
  );
}
