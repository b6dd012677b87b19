// A fighter's attributes and skills: whatever has no field of its own.

import type { GameSystem } from "@kostka/workbench/catalogue";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../../../state/preferences.ts";
import { Button, TextField } from "../../../ui/fields.tsx";
import { focusSoon, lastOf } from "../../../ui/focus.ts";
import { RowTools } from "../../../ui/row-tools.tsx";
import { type FoeDraft, isEmpty } from "../draft.ts";
import { foeKeys } from "../to-document.ts";
import { type Editing, withoutPlace } from "./editor.ts";
import { placesWithFields, problemsOfKey } from "./fighter-parts.ts";
import type { Part, Section } from "./parts.tsx";

interface Words {
  readonly name: string;
  readonly value: string;
  readonly add: string;
  readonly suggestions?: readonly string[];
}

interface Props {
  readonly foe: Editing<FoeDraft>;
  readonly system: GameSystem;
  /** The places of the values that have a field of their own. */
  readonly elsewhere: ReadonlySet<number>;
  readonly words: Words;
}

function ValueList({ foe, system, elsewhere, words }: Props): VNode {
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
  return (
    <div class="stack wide" ref={list}>
      {values.map(
        ([key, value], index) =>
          (typedIn.has(index) || !elsewhere.has(index)) && (
            <div key={index} class="skill">
              <TextField
                label={words.name}
                value={key}
                suggestions={words.suggestions}
                onChange={(typed) => {
                  setTypedIn(new Set(typedIn).add(index));
                  change(values.with(index, [typed, value]));
                }}
              />
              <TextField
                label={words.value}
                value={value}
                problem={problemsOfKey(foe.problems, keys[index], system).at(0)}
                onChange={(typed) => change(values.with(index, [key, typed]))}
              />
              <RowTools
                name={isEmpty(key) ? words.name : keys[index]}
                onRemove={() => {
                  setTypedIn(withoutPlace(typedIn, index));
                  change(values.toSpliced(index, 1));
                }}
              />
            </div>
          ),
      )}
      <div class="actions">
        <Button onClick={add}>{words.add}</Button>
      </div>
    </div>
  );
}

/** A list of names with values, for all that are not `elsewhere`. */
export function valueListPart(props: Props, label: string): Part {
  const { foe, system, elsewhere } = props;
  const keys = foeKeys(foe.value);
  const own = [...keys.keys()].filter((index) => !elsewhere.has(index));
  const pairs = own.map((index) => foe.value.values[index]).filter(([, value]) => !isEmpty(value));
  return {
    label,
    gist: pairs.map((pair) => pair.join(" ")).join(", ") || undefined,
    problems: own.flatMap((index) => problemsOfKey(foe.problems, keys[index], system)),
    draw: () => <ValueList {...props} />,
  };
}

/** `fields` come before the list. */
export function otherValuesSection(foe: Editing<FoeDraft>, system: GameSystem, fields: readonly Part[]): Section {
  const title = say("Other numbers", "Další čísla");
  const words = {
    name: say("Attribute or skill", "Vlastnost či dovednost"),
    value: say("Value", "Hodnota"),
    add: say("Add an attribute or a skill", "Přidat vlastnost či dovednost"),
    suggestions: system.printing.partyColumns,
  };
  const elsewhere = placesWithFields(foeKeys(foe.value), system, "foe");
  return {
    title,
    parts: [...fields, valueListPart({ foe, system, elsewhere, words }, title)],
    hint: say(
      "An attribute or a skill that a foe lacks counts 0.",
      "Vlastnost či dovednost, kterou protivník nemá, se počítá jako 0.",
    ),
  };
}
