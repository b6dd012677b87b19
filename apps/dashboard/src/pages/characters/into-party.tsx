import { ADVENTURE_LIMITS } from "@kostka/workbench/adventure";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../state/preferences.ts";
import { goTo } from "../../state/route.ts";
import { borrowedRules } from "../../state/rules.ts";
import { Button, SelectField } from "../../ui/fields.tsx";
import type { Draft } from "../adventure/draft.ts";
import { adventureName, adventureShelf, blankDraft } from "../adventure/library.ts";
import { gameOf, type Someone } from "./collections.ts";
import { adventuresOf, namesakeIn, withMemberRenewed, withNewMember } from "./parties.ts";

const NEW = "new";

interface Done {
  readonly id: string;
  /** Missing where the adventure was saved for the first time. */
  readonly before?: Draft;
  /** Both as JSON. Once either has changed, this is old news, and undoing it could lose later work. */
  readonly state: string;
}

/** Puts a copy of the character into the party of an adventure of their game. */
export function IntoParty({ someone, isReady }: { someone: Someone; isReady: boolean }): VNode {
  const game = gameOf(someone);
  const [wanted, setWanted] = useState<string>();
  const [done, setDone] = useState<Done>();
  const all = adventuresOf(game);
  const fresh = { id: NEW, label: say("A new adventure", "Nové dobrodružství"), draft: blankDraft(game), isOwn: false };
  const targets = [...all.filter((it) => it.isOwn), fresh, ...all.filter((it) => !it.isOwn)];
  const target = targets.find(({ id }) => id === wanted) ?? targets[0];
  const stateOf = (id: string): string => JSON.stringify([someone, adventureShelf.find(id)?.content]);

  const row = namesakeIn(target.draft, someone);
  const isFull = row === undefined && target.draft.party.length >= ADVENTURE_LIMITS.party;
  const add = (): void => {
    const { draft } = target;
    const before = target.isOwn ? draft : undefined;
    const changed = row === undefined ? withNewMember(draft, someone) : withMemberRenewed(draft, row, someone);
    const id = adventureShelf.save(changed, target.id, { content: draft, rules: borrowedRules.value });
    setDone({ id, before, state: stateOf(id) });
    setWanted(id);
  };
  const undo = ({ id, before }: Done): void => {
    if (before) adventureShelf.save(before, id);
    else adventureShelf.moveToBin(id);
    setDone(undefined);
  };
  const news = done?.id === target.id && done.state === stateOf(done.id) ? done : undefined;
  const hint = [
    isFull && say("This party is full.", "Tato družina je plná."),
    row !== undefined &&
      say("This party has a character of this name already.", "Postava tohoto jména už v družině je."),
    !target.isOwn && target !== fresh && say("The example is saved as your copy.", "Ukázka se uloží jako vaše kopie."),
  ]
    .filter(Boolean)
    .join(" ");
  return (
    <div class="into-party screen-only">
      <SelectField
        isScratch
        label={say("Adventure", "Dobrodružství")}
        value={target.id}
        options={targets.map(({ id, label }) => [id, label])}
        onChange={setWanted}
      />
      {/* One button in both states, so that the keyboard's cursor stays on it. */}
      <Button
        once
        kind="primary"
        disabled={!news && (!isReady || isFull)}
        onClick={news ? () => goTo("adventure", { id: news.id, view: "prepare" }) : add}
      >
        {news
          ? say("Go to the party", "Přejít k družině")
          : row === undefined
            ? say("Add to the party", "Přidat do družiny")
            : say("Replace in the party", "Nahradit v družině")}
      </Button>
      <div class="actions" role="status">
        {news ? (
          <>
            <p>
              ✓{" "}
              {say(
                `Now in the party of “${adventureName(target.draft)}”.`,
                `Postava je v družině dobrodružství „${adventureName(target.draft)}“.`,
              )}
            </p>
            <Button once onClick={() => undo(news)}>
              {say("Take it back", "Vrátit zpět")}
            </Button>
          </>
        ) : (
          hint && <p class="hint">{hint}</p>
        )}
      </div>
    </div>
  );
}
