// What an editor asks about a fighter.
import { type Bounds, type Choices, type Text, text, verbatim } from "@kostka/base";
import type { FightingNumbers } from "./combat.ts";
import type { ItemKind } from "./setting.ts";

export interface FighterField {
  /** The keys that it may stand under. An editor writes the first. */
  readonly spellings: readonly string[];
  readonly label: Text;
  /** Everything that it may hold, besides nothing. */
  readonly choices?: Choices;
  /** The equipment whose names it takes, where a number may do too. */
  readonly itemKinds?: readonly ItemKind[];
  /** Of a number that is a count. */
  readonly bounds?: Partial<Bounds>;
  /** What it counts as while it is empty. */
  readonly standard?: Text;
  /** A member has it among the attributes, so only a foe needs the field. */
  readonly isAttribute?: boolean;
}

export interface FighterForm {
  /** What a stat block gives, and a fight cannot do without. */
  readonly numbers: readonly FighterField[];
  readonly rareNumbers: readonly FighterField[];
  readonly equipment: readonly FighterField[];
  /** How the equipment stands in for the numbers. */
  readonly advice: Text;
  /** What a sheet shows of the numbers that a fight would use. */
  figures(fighter: FightingNumbers): (readonly [label: Text, value: number | undefined])[];
}

export const YES_OR_NO: Choices = { true: text("yes", "ano"), false: text("no", "ne") };

/** A field that both languages label with its first spelling. */
export function abbreviated(spellings: readonly string[], rest?: Partial<FighterField>): FighterField {
  return { spellings, label: verbatim(spellings[0]), ...rest };
}
