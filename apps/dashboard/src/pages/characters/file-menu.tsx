import { idsOf } from "@kostka/base";
import { GAME_SYSTEMS, type Game, SHORT_GAME_NAMES } from "@kostka/workbench/catalogue";
import type { Character } from "@kostka/workbench/character-choices";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { characterName } from "../../state/characters.ts";
import { reportingRead } from "../../state/notices.ts";
import { say } from "../../state/preferences.ts";
import type { Route } from "../../state/route.ts";
import { borrowedRules } from "../../state/rules.ts";
import { copyLabel } from "../../state/shelf-labels.ts";
import { DocumentMenu } from "../../ui/document-menu.tsx";
import { Button } from "../../ui/fields.tsx";
import { focusSoon } from "../../ui/focus.ts";
import { files, userFile } from "../../ui/transfer.ts";
import type { FoeDraft } from "../adventure/draft.ts";
import { placesWithFields } from "../adventure/prepare/fighter-parts.ts";
import { StatBlockDialog } from "../adventure/prepare/stat-block-dialog.tsx";
import { documentOf, gameOf, MONSTERS, type Someone } from "./collections.ts";
import type { Opened } from "./opened.ts";
import { blankFighter, monsterOf } from "./own-fighters.ts";

const NEWCOMER: Character = {
  name: "",
  race: "human",
  sex: "male",
  profession: "fighter",
  fate: "combination",
  increases: { strength: 1, agility: 1, knack: 1, will: 1, intelligence: 1, charisma: 1 },
  levelUps: [],
};

/** A stat block does not name its game, so it is the one that has fields for most of its labels. */
function likelyGame({ values }: FoeDraft, usual: Game): Game {
  const keys = values.map(([key]) => key);
  const known = (game: Game): number => placesWithFields(keys, GAME_SYSTEMS[game], "foe").size;
  return idsOf(GAME_SYSTEMS).reduce((best, game) => (known(game) > known(best) ? game : best), usual);
}

/** The ways to start a new one. The dialog is the caller's to place, since a folded menu would hide it. */
function useStarts({ collection, someone, add }: Opened): { buttons: VNode; dialog: VNode | false } {
  const [isPasting, setPasting] = useState(false);
  const isMonster = collection === MONSTERS;
  const noun = isMonster ? say("New monster", "Nová nestvůra") : say("New character", "Nová postava");
  const blank = (game: Game): Someone => (!isMonster && game === "drdplus" ? NEWCOMER : blankFighter(game));
  const start = (added: Someone): void => {
    add(added);
    focusSoon(() => document.querySelector(".step-fields input"));
  };
  const addPasted = (foe: FoeDraft): void =>
    start(monsterOf(foe, likelyGame(foe, someone ? gameOf(someone) : "hlidka")));
  return {
    buttons: (
      <>
        {idsOf(GAME_SYSTEMS).map((game) => (
          <Button key={game} once onClick={() => start(blank(game))}>
            {noun}: {SHORT_GAME_NAMES[game]}
          </Button>
        ))}
        {isMonster && (
          <Button onClick={() => setPasting(true)}>{say("Paste a stat block", "Vložit z bestiáře")}…</Button>
        )}
      </>
    ),
    dialog: isPasting && <StatBlockDialog onAdd={addPasted} onClose={() => setPasting(false)} />,
  };
}

/** For a first visit, when the menu is the only other way to one's own. */
export function FirstSteps({ opened }: { opened: Opened }): VNode {
  const { buttons, dialog } = useStarts(opened);
  return (
    <div class="stack first-steps screen-only">
      <p class="hint">
        {say(
          "This is an example. Change it and it is saved as yours, or start anew.",
          "Tohle je ukázka. Když ji upravíte, uloží se jako vaše. Nebo začněte od nuly.",
        )}
      </p>
      <div class="actions">{buttons}</div>
      {dialog}
    </div>
  );
}

export function FileMenu({ opened, shared }: { opened: Opened; shared: () => Route }): VNode {
  const { collection, id, someone, shelf, add } = opened;
  const { buttons, dialog } = useStarts(opened);
  const load = (chosen: File[]): Promise<void> =>
    reportingRead(async () => {
      const { explaining, loadFighter } = await files();
      for (const file of chosen) {
        const { content, locator } = loadFighter(await userFile(file));
        add(explaining(locator, () => collection.fromFile(content)));
      }
    });
  const copy = (original: Someone): void => {
    const name = copyLabel(characterName(original));
    opened.open(collection.shelfFor(original).save({ ...original, name }, undefined, { rules: borrowedRules.value }));
  };
  return (
    <>
      <DocumentMenu
        onFiles={load}
        open={
          someone && {
            shelf,
            id,
            fileName: someone.name,
            file: () => documentOf(someone),
            link: shared,
            onCopy: () => copy(someone),
          }
        }
      >
        {buttons}
      </DocumentMenu>
      {dialog}
    </>
  );
}
