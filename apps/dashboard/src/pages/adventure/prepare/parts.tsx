// A part is a field that can also say in a few words what it holds, so that it can be folded away without hiding it.
import type { Problem } from "@kostka/base";
import { type ComponentChildren, Fragment, type VNode } from "preact";
import { say } from "../../../state/preferences.ts";
import { CheckField, type Options, SelectField, TextField } from "../../../ui/fields.tsx";
import type { Editing } from "./editor.ts";

export interface Part {
  readonly label: string;
  /** Missing while the field is empty. */
  readonly gist?: string;
  readonly problems: readonly Problem[];
  readonly draw: () => ComponentChildren;
}

/** Parts that are folded away together. */
export interface Section {
  readonly title: string;
  readonly parts: readonly Part[];
  readonly hint?: string;
}

export const gistOf = (parts: readonly Part[]): string => parts.flatMap(({ gist }) => gist ?? []).join(", ");

/** `Damage` as it stands inside a sentence. An abbreviation stays as it is. */
export const inSentence = (label: string): string => label.replace(/^\p{Lu}(?=\p{Ll})/u, (it) => it.toLowerCase());

/** A bare example in an empty field would pass for its value. */
export const example = (value: string): string => `${say("e.g.", "např.")} ${value}`;

interface Look {
  readonly placeholder?: string;
  /** Asked for only once the field is unfolded. */
  readonly suggestions?: () => readonly string[];
  readonly size?: "double" | "wide";
  readonly isCode?: boolean;
  /** The gist of a value, where the label and the value would not read well. */
  readonly brief?: (value: string) => string;
}

export function textPart({ value, onChange, problems }: Editing<string>, label: string, look: Look = {}): Part {
  const { brief = (it) => `${inSentence(label)} ${it}`, size, suggestions, ...field } = look;
  return {
    label,
    gist: value.trim() === "" ? undefined : brief(value.trim()),
    problems,
    draw: () => (
      <div class={size}>
        <TextField
          {...field}
          suggestions={suggestions?.()}
          label={label}
          value={value}
          onChange={onChange}
          problem={problems.at(0)}
        />
      </div>
    ),
  };
}

export function flagPart({ value, onChange, problems }: Editing<boolean>, label: string, brief?: string): Part {
  return {
    label,
    gist: value ? (brief ?? inSentence(label)) : undefined,
    problems,
    draw: () => <CheckField wide label={label} value={value} onChange={onChange} />,
  };
}

/** The first option is the one that says nothing. */
export function choicePart(
  { value, onChange, problems }: Editing<string>,
  label: string,
  options: Options<string>,
  { brief = (it) => `${inSentence(label)} ${it}`, size }: Look = {},
): Part {
  const chosen = options.find(([id]) => id === value);
  return {
    label,
    gist: chosen === options[0] ? undefined : brief(chosen?.[1] ?? value),
    problems,
    draw: () => (
      <div class={size}>
        <SelectField label={label} value={value} options={options} onChange={onChange} problem={problems.at(0)} />
      </div>
    ),
  };
}

/** The part where it applies. Elsewhere it still shows if it holds something, so that it can be seen and cleared. */
export const onlyIf = (applies: unknown, part: Part): Part[] =>
  applies || part.gist !== undefined || part.problems.length > 0 ? [part] : [];

/** Keyed, so that a field keeps the cursor when another appears before it. */
export function Parts({ parts }: { parts: readonly Part[] }): VNode {
  return (
    <div class="form parts">
      {parts.map(({ label, draw }) => (
        <Fragment key={label}>{draw()}</Fragment>
      ))}
    </div>
  );
}
