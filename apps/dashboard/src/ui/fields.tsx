import { type Bounds, type Choices, toNumber } from "@kostka/base";
import { GAMES, type Game } from "@kostka/workbench/catalogue";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { say, translate } from "../state/preferences.ts";
import { Field, type FieldProps, LabelWords } from "./field-frame.tsx";

export { ProblemNote } from "./field-frame.tsx";

const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

export function TextField({
  value,
  onChange,
  placeholder,
  isCode,
  suggestions,
  ...field
}: FieldProps<string> & { placeholder?: string; isCode?: boolean; suggestions?: readonly string[] }): VNode {
  return (
    <Field
      {...field}
      control={(attributes) => (
        <>
          <input
            {...attributes}
            {...VERBATIM}
            type="text"
            class={isCode ? "code" : undefined}
            list={suggestions && `${attributes.id}-list`}
            value={value}
            placeholder={placeholder}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
          {suggestions && (
            <datalist id={`${attributes.id}-list`}>
              {suggestions.map((it) => (
                <option key={it} value={it} />
              ))}
            </datalist>
          )}
        </>
      )}
    />
  );
}

export function ScriptField({
  value,
  onChange,
  placeholder,
  leastRows = 1,
  ...field
}: FieldProps<string> & { placeholder?: string; leastRows?: number }): VNode {
  const rows = Math.min(
    14,
    value.split("\n").reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / 30)), 0),
  );
  return (
    <Field
      {...field}
      wide
      control={(attributes) => (
        <textarea
          {...attributes}
          {...VERBATIM}
          class="code"
          rows={Math.max(leastRows, rows)}
          value={value}
          placeholder={placeholder}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    />
  );
}

/** Text with buttons to step it, because a phone's number keyboard has no minus. Arrow keys step it too. Left empty, it means `standard`. */
export function NumberField({
  value,
  onChange,
  bounds,
  standard,
  ...field
}: FieldProps<string> & { bounds?: Partial<Bounds>; standard?: number }): VNode {
  const step = (by: number): void => {
    const [, digits, unit] = /^(.*?)(\s*%|)\s*$/.exec(value) ?? [];
    const from = digits.trim() === "" ? (standard ?? 0) : toNumber(digits);
    if (from === undefined) return;
    const next = Number((from + by).toFixed(6));
    onChange(Math.min(bounds?.max ?? Infinity, Math.max(bounds?.min ?? -Infinity, next)) + unit);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  };
  return (
    <Field
      {...field}
      control={(attributes) => (
        <div class="stepper">
          <button type="button" tabIndex={-1} aria-label={say("Less", "Ubrat")} onClick={() => step(-1)}>
            −
          </button>
          <input
            {...attributes}
            {...VERBATIM}
            type="text"
            inputMode="decimal"
            placeholder={standard?.toString()}
            value={value}
            onKeyDown={onKeyDown}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
          <button type="button" tabIndex={-1} aria-label={say("More", "Přidat")} onClick={() => step(1)}>
            +
          </button>
        </div>
      )}
    />
  );
}

export type Options<Id extends string> = readonly (readonly [id: Id, label: string])[];

export function optionsOf<Id extends string>(choices: Choices<Id>): Options<Id> {
  return (Object.keys(choices) as Id[]).map((id) => [id, translate(choices[id])]);
}

/** A value that is none of the options, as from a link, is shown as it stands. */
export function SelectField<Id extends string>({
  value,
  onChange,
  options,
  ...field
}: FieldProps<Id> & { options: Options<Id> }): VNode {
  const shown = !value || options.some(([id]) => id === value) ? options : [...options, [value, value]];
  return (
    <Field
      {...field}
      control={(attributes) => (
        <select {...attributes} value={value} onChange={(event) => onChange(event.currentTarget.value as Id)}>
          {shown.map(([id, label]) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      )}
    />
  );
}

export function CheckField({ label, under, value, onChange, wide }: FieldProps<boolean>): VNode {
  return (
    <label class={wide ? "check wide" : "check"}>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <LabelWords label={label} under={under} />
    </label>
  );
}

/** Radio buttons that look like one switch. */
export function Segments<Id extends string>({
  label,
  value,
  onChange,
  options,
}: FieldProps<Id> & { options: Options<Id> }): VNode {
  const name = useId();
  return (
    <fieldset class="segments wide">
      <legend class="unseen">{label}</legend>
      {options.map(([id, words]) => (
        <label key={id} data-game={id}>
          <input type="radio" class="unseen" name={name} checked={id === value} onChange={() => onChange(id)} />
          {words}
        </label>
      ))}
    </fieldset>
  );
}

export function GameSwitch({ value, onChange }: Pick<FieldProps<Game>, "value" | "onChange">): VNode {
  return <Segments label={say("Game", "Hra")} value={value} options={optionsOf(GAMES)} onChange={onChange} />;
}

interface ButtonProps {
  readonly onClick: () => void;
  readonly children: ComponentChildren;
  readonly kind?: "primary" | "quiet";
  /** For a button whose face does not say it all. */
  readonly label?: string;
  readonly disabled?: boolean;
  /** A double click counts once: by its second half, something else may be under the pointer. */
  readonly once?: boolean;
}

export function Button({ onClick, children, kind, label, disabled, once }: ButtonProps): VNode {
  const click = ({ detail }: MouseEvent): void => {
    if (!once || detail < 2) onClick();
  };
  return (
    <button type="button" class={kind} aria-label={label} title={label} disabled={disabled} onClick={click}>
      {children}
    </button>
  );
}

export function FileButton({ children, onFiles }: { children: string; onFiles: (files: File[]) => void }): VNode {
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    onFiles([...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <label class="button">
      <input type="file" class="unseen" multiple onChange={onChange} />
      {children}
    </label>
  );
}
