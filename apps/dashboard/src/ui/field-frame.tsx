// What surrounds any control: its label, its error, and the button that charts it.
import { excerptOf, type Problem, placeInScript } from "@kostka/base";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { language, say, translate } from "../state/preferences.ts";

/** An error, with a pointer to its place if it is in notation. */
export function ProblemNote({ problem, id }: { problem: Problem | undefined; id?: string }): VNode | null {
  if (!problem) return null;
  const excerpt = excerptOf(problem.place);
  const where = placeInScript(problem.place, language.value);
  const letters = [...(excerpt?.text ?? "")];
  return (
    <p class="problem" id={id} role="alert" data-code={problem.code}>
      {where && `${where}: `}
      {translate(problem.text)}
      {excerpt && (
        <code>
          {letters.slice(0, excerpt.column).join("")}
          <mark>{letters[excerpt.column] ?? "\u00a0"}</mark>
          {letters.slice(excerpt.column + 1).join("")}
        </code>
      )}
    </p>
  );
}

export interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly problem?: Problem;
  /** For a field in a table, whose header labels it for the eye. */
  readonly hideLabel?: boolean;
  readonly wide?: boolean;
  /** No part of the document, such as a search. */
  readonly isScratch?: boolean;
  /** The heading of its group. If the label begins with that and a colon, the eye is spared them. */
  readonly under?: string;
  /** Charts the answer over a range of this field's values. */
  readonly onVary?: () => void;
  readonly onFocus?: () => void;
}

export function LabelWords({ label, under }: Pick<FieldProps<never>, "label" | "under">): VNode {
  const prefix = under !== undefined && label.startsWith(`${under}: `) ? `${under}: ` : "";
  return (
    <>
      {prefix && <span class="unseen">{prefix}</span>}
      {label.slice(prefix.length)}
    </>
  );
}

function VaryButton({ label, onClick }: { label: string; onClick: () => void }): VNode {
  const words = `${say("Vary in a chart", "Měnit v grafu")}: ${label}`;
  return (
    <button type="button" class="quiet vary-button" aria-label={words} title={words} onClick={onClick}>
      <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
        <path d="M2 2v12h12M5 11l3-4 2 2 4-5" />
      </svg>
    </button>
  );
}

interface ControlAttributes {
  readonly id: string;
  readonly "aria-invalid"?: boolean;
  readonly "aria-describedby"?: string;
}

export function Field({
  label,
  problem,
  hideLabel,
  wide,
  isScratch,
  under,
  onVary,
  onFocus,
  control,
}: Omit<FieldProps<never>, "value" | "onChange"> & { control: (attributes: ControlAttributes) => VNode }): VNode {
  const id = useId();
  return (
    <div class={["field", wide && "wide", isScratch && "scratch"].filter(Boolean).join(" ")} onFocusIn={onFocus}>
      <label for={id} class={hideLabel ? "unseen" : undefined}>
        <LabelWords label={label} under={under} />
      </label>
      {control(problem ? { id, "aria-invalid": true, "aria-describedby": `${id}-problem` } : { id })}
      {onVary && <VaryButton label={label} onClick={onVary} />}
      <ProblemNote problem={problem} id={`${id}-problem`} />
    </div>
  );
}
