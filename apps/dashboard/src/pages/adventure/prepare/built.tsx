// Fighters who come from the character builder.
import type { Character } from "@kostka/workbench/character-choices";
import type { VNode } from "preact";
import { characterOptions, characterWithId } from "../../../state/characters.ts";
import { say } from "../../../state/preferences.ts";
import { SelectField } from "../../../ui/fields.tsx";

export function FromBuilder({ label, onPick }: { label: string; onPick: (character: Character) => void }): VNode {
  const pick = (id: string): void => {
    const character = characterWithId(id);
    if (character) onPick(character);
  };
  return (
    <SelectField<string>
      hideLabel
      label={label}
      value=""
      options={[["", `${label}…`], ...characterOptions()]}
      onChange={pick}
    />
  );
}

export function BuiltNote(): VNode {
  return (
    <p class="hint">
      {say(
        "A copy from the builder, which later edits there do not change. A filled field overrides its number.",
        "Kopie z tvorby postav; pozdější úpravy ji nemění. Vyplněné pole její číslo přepíše.",
      )}
    </p>
  );
}
