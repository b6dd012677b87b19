import { toNumber } from "@kostka/base";
import type { Character, PointsLeft } from "@kostka/workbench/character-choices";
import type { VNode } from "preact";
import { say } from "../../../state/preferences.ts";
import { NumberField } from "../../../ui/fields.tsx";
import { type Figure, Figures } from "../figures.tsx";

export interface StepProps {
  readonly character: Character;
  readonly update: (change: Partial<Character>) => void;
  /** Missing while the character has no numbers at all. */
  readonly left?: PointsLeft;
}

/** The points that a step still has to spend. */
export function Budget({ figures }: { figures: readonly Figure[] }): VNode {
  return (
    <div class="budget" role="status">
      <p class="hint">{say("Points left", "Zbývá bodů")}</p>
      <Figures isBudget figures={figures} />
    </div>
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
