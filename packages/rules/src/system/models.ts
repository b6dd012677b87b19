// The fighters by whom a game's fights are weighed.
import { formatNumber, type Language, type Noun, type Text, text } from "@kostka/base";
import type { FighterForm } from "./fighter-form.ts";

/** A member's keys and values, as an adventure would have them. */
export type ModelCells = Readonly<Record<string, number | string>>;

export type ModelNumbers = Readonly<Record<string, number>>;

/** The numbers that decide a fight. */
export type FightNumber = "attack" | "defense" | "damage" | "order";
export type Strength = "weak" | "middling" | "strong";

export interface Models<Rules> {
  /** Given by finished numbers, so that a change to the table of weapons does not move the yardstick. */
  readonly duellist: ModelNumbers;
  /** The duellist's keys that one point of each number raises. */
  readonly keys: Readonly<Record<FightNumber, readonly string[]>>;
  /** The duellist's key for how much they can take, and its name after a number. */
  readonly stamina: { readonly key: string; readonly unit: Noun };
  /** Each lacks only a `weapon`. */
  readonly wielders: Readonly<Record<Strength, ModelNumbers>>;
  /** The hands that a weapon of close combat needs, by its id. */
  handsFor(weapon: string, rules: Rules): number;
  /** What counts for a weapon at the table, and not in a duel of wielders. */
  readonly leftOut: Text;
}

/** A fighter's numbers under the labels that the editor of an adventure gives them. */
export function modelInWords(numbers: ModelNumbers, form: FighterForm | undefined, language: Language): string {
  const fields = form ? [...form.numbers, ...form.rareNumbers, ...form.equipment] : [];
  const labels = [{ spellings: ["hitPoints"], label: text("Hit points", "Životy") }, ...fields];
  return Object.entries(numbers)
    .map(([key, value]) => {
      const label = labels.find(({ spellings }) => spellings.includes(key))?.label[language] ?? key;
      return `${label}\u00a0${formatNumber(value, language)}`;
    })
    .join(", ");
}
