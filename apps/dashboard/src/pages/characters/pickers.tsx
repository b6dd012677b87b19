// What an adventure's editor takes from this page's shelves, and gives back to them.
import { foldName } from "@kostka/base";
import type { Game } from "@kostka/workbench/catalogue";
import type { VNode } from "preact";
import { say } from "../../state/preferences.ts";
import { Button, SelectField } from "../../ui/fields.tsx";
import { BLANK_FOE, type FoeDraft, isEmptyFoe } from "../adventure/draft.ts";
import { CHARACTERS, type Collection, isBuilt, MONSTERS, optionsIn, type Someone, someoneIn } from "./collections.ts";
import { entryOf, foeOf, monsterOf, monsterShelf } from "./own-fighters.ts";
import "../../styles/pickers.css";

interface Picking<T> {
  readonly game: Game;
  readonly onPick: (picked: T) => void;
}

function Picker({ from, label, game, onPick }: Picking<Someone> & { from: Collection; label: string }): VNode {
  const pick = (id: string): void => {
    const someone = someoneIn(from, id);
    if (someone) onPick(someone);
  };
  return (
    <div class="picker">
      <SelectField<string>
        hideLabel
        label={label}
        value=""
        options={[["", `${label}…`], ...optionsIn(from, game)]}
        onChange={pick}
      />
    </div>
  );
}

export function CharacterPicker(props: Picking<Someone>): VNode {
  return <Picker from={CHARACTERS} label={say("Add one of my characters", "Přidat z mých postav")} {...props} />;
}

export function FoePickers({ game, onPick }: Picking<FoeDraft>): VNode {
  const pick = (it: Someone): void => onPick(isBuilt(it) ? { ...BLANK_FOE, name: it.name, character: it } : foeOf(it));
  return (
    <>
      <Picker
        from={MONSTERS}
        label={say("A foe from my monsters", "Protivník z mých nestvůr")}
        game={game}
        onPick={pick}
      />
      <Picker
        from={CHARACTERS}
        label={say("A foe from my characters", "Protivník z mých postav")}
        game={game}
        onPick={pick}
      />
    </>
  );
}

/** A monster of the same name is replaced, and stays in its history. */
export function KeepMonster({ foe, game }: { foe: FoeDraft; game: Game }): VNode | null {
  if (isEmptyFoe(foe)) return null;
  const monster = monsterOf(foe, game);
  const state = JSON.stringify(entryOf(monster));
  const own = monsterShelf.items.value.filter(({ content }) => content.game === game);
  if (own.some(({ content }) => JSON.stringify(entryOf(content)) === state))
    return (
      <p class="hint keep-monster" role="status">
        ✓ {say("Among my monsters", "Je mezi mými nestvůrami")}
      </p>
    );
  const namesake = own.find(({ content }) => foe.name.trim() !== "" && foldName(content.name) === foldName(foe.name));
  return (
    <div class="keep-monster">
      <Button kind="quiet" onClick={() => monsterShelf.save(monster, namesake?.id)}>
        {namesake
          ? say("Update in my monsters", "Přepsat v mých nestvůrách")
          : say("Save to my monsters", "Uložit mezi mé nestvůry")}
      </Button>
    </div>
  );
}
