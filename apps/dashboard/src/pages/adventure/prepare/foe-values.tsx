// A foe's attributes and skills: whatever has no field of its own.
import type { GameSystem } from "@kostka/workbench/catalogue";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../../../state/preferences.ts";
import { Button, TextField } from "../../../ui/fields.tsx";
import { type FoeDraft, isEmpty } from "../draft.ts";
import { foeKeys } from "../to-document.ts";
import { type Editing, focusSoon, lastOf, withoutPlace } from "./editor.ts";
import { placesWithFields, problemsOfKey } from "./fighter-parts.ts";
import type { Part, Section } from "./parts.tsx";
import { RowTools } from "./row-tools.tsx";

function ValueList({ foe, system }: { foe: Editing<FoeDraft>; system: GameSystem }): VNode {
  const { values } = foe.value;
  const change = (changed: typeof values): void => foe.onChange({ ...foe.value, values: changed });
  // A name that is being typed stays here, even as it passes through the name of a field.
  const [typedIn, setTypedIn] = useState<ReadonlySet<number>>(new Set());
  const list = useRef<HTMLDivElement>(null);
  const add = (): void => {
    change([...values, ["", ""]]);
    focusSoon(() => lastOf(list.current, ".skill")?.querySelector("input"));
  };
  const keys = foeKeys(foe.value);
  const elsewhere = placesWithFields(keys, system, "foe");
  return (
    <div class="stack wide" ref={list}>
      {values.map(
        ([key, value], index) =>
          (typedIn.has(index) || !elsewhere.has(index)) && (
            <div key={index} class="skill">
              <TextField
                label={say("Attribute or skill", "Vlastnost či dovednost")}
                value={key}
                suggestions={system.printing.partyColumns}
                onChange={(typed) => {
                  setTypedIn(new Set(typedIn).add(index));
                  change(values.with(index, [typed, value]));
                }}
              />
              <TextField
                label={say("Value", "Hodnota")}
                value={value}
                problem={problemsOfKey(foe.problems, keys[index], system).at(0)}
                onChange={(typed) => change(values.with(index, [key, typed]))}
              />
              <RowTools
                name={keys[index]}
                onRemove={() => {
                  setTypedIn(withoutPlace(typedIn, index));
                  change(values.toSpliced(index, 1));
                }}
              />
            </div>
          ),
      )}
      <div class="actions">
        <Button onClick={add}>{say("Add an attribute or a skill", "Přidat vlastnost či dovednost")}</Button>
      </div>
    </div>
  );
}

/** `fields` come before the list. */
export function otherValuesSection(foe: Editing<FoeDraft>, system: GameSystem, fields: readonly Part[]): Section {
  const title = say("Other numbers", "Další čísla");
  const keys = foeKeys(foe.value);
  const elsewhere = placesWithFields(keys, system, "foe");
  const own = [...keys.keys()].filter((index) => !elsewhere.has(index));
  const pairs = own.map((index) => foe.value.values[index]).filter(([, value]) => !isEmpty(value));
  const list: Part = {
    label: title,
    gist: pairs.map((pair) => pair.join(" ")).join(", ") || undefined,
    problems: own.flatMap((index) => problemsOfKey(foe.problems, keys[index], system)),
    draw: () => <ValueList foe={foe} system={system} />,
  };
  return {
    title,
    parts: [...fields, list],
    hint: say(
      "An attribute or a skill that a foe lacks counts 0.",
      "Vlastnost či dovednost, kterou protivník nemá, se počítá jako 0.",
    ),
  };
}
