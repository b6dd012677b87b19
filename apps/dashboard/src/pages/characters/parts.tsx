import type { Problem } from "@kostka/base";
import { toNumber } from "@kostka/base";
import type { Character } from "@kostka/workbench/character-choices";
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { NumberField, ProblemNote } from "../../ui/fields.tsx";

export interface SectionProps {
  readonly character: Character;
  readonly update: (change: Partial<Character>) => void;
  readonly problem?: Problem;
}

export type Section = FunctionComponent<SectionProps>;

export function Step({
  title,
  problem,
  children,
}: {
  title: string;
  problem?: Problem;
  children: ComponentChildren;
}): VNode {
  return (
    <fieldset class="step stack">
      <legend>{title}</legend>
      {children}
      <ProblemNote problem={problem} />
    </fieldset>
  );
}

interface CountProps {
  readonly label: string;
  readonly value: number;
  readonly bounds?: { readonly min?: number; readonly max?: number };
  readonly onChange: (value: number) => void;
}

/** A small whole number. Typing a digit after the one that is there replaces it. */
export function CountField({ label, value, bounds, onChange }: CountProps): VNode {
  const read = (typed: string): number =>
    toNumber(typed.length > 1 ? typed.replace(String(value), "").replace(/\D/g, "").slice(-1) : typed) ?? 0;
  return (
    <NumberField
      label={label}
      value={String(value)}
      bounds={{ min: 0, ...bounds }}
      onChange={(typed) => onChange(read(typed))}
    />
  );
}
