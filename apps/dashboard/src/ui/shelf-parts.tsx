// What the pages of saved documents share: the bin, and the rules that a copy of a link keeps.
import { BOOKS, describeChanges, ruleChanges, rulesetOf } from "@kostka/workbench/house-rules";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { language, say } from "../state/preferences.ts";
import { borrowedRules, borrowRules } from "../state/rules.ts";
import type { Binned, Shelf } from "../state/shelf.ts";
import { labelsOf } from "../state/shelf-labels.ts";
import { Dialog } from "./dialog.tsx";
import { Button } from "./fields.tsx";

interface Props<T> {
  readonly shelf: Shelf<T>;
  readonly nameOf: (content: T) => string;
  readonly onOpen: (id: string) => void;
}

/** A bin may be that of several shelves. */
type BinProps<T> = Omit<Props<T>, "shelf"> & { readonly shelf: Binned<T> };

export function Bin<T>({ shelf, nameOf, onOpen }: BinProps<T>): VNode | null {
  const [isAsking, setAsking] = useState(false);
  const binned = labelsOf(shelf.bin.value, nameOf);
  if (binned.length === 0) return null;
  const restore = (id: string): void => {
    shelf.restore(id);
    onOpen(id);
  };
  const empty = say("Empty the bin", "Vysypat koš");
  return (
    <details class="bin">
      <summary>
        {say("Bin", "Koš")} ({binned.length})
      </summary>
      <ul>
        {binned.map(([id, label]) => (
          <li key={id} class="actions">
            <span>{label}</span>
            <Button once label={`${say("Restore", "Obnovit")}: ${label}`} onClick={() => restore(id)}>
              {say("Restore", "Obnovit")}
            </Button>
          </li>
        ))}
      </ul>
      <Button kind="quiet" onClick={() => setAsking(true)}>
        {empty}…
      </Button>
      {isAsking && (
        <Dialog
          title={empty}
          choices={[{ label: say("Delete for good", "Smazat navždy"), run: () => shelf.emptyBin() }]}
          onClose={() => setAsking(false)}
        >
          <p>
            {say("This cannot be undone.", "Tohle nejde vrátit.")} {binned.map(([, label]) => label).join("; ")}
          </p>
        </Dialog>
      )}
    </details>
  );
}

/** Stands in for a document that was deleted, here or in another tab, so that no other one slips under the user's hands. */
export function Absent<T>({ shelf, nameOf, id }: Omit<Props<T>, "onOpen"> & { id: string }): VNode {
  const binned = shelf.inBin(id);
  const name = binned && nameOf(binned.content);
  return (
    <div class="card actions" role="status">
      <p>
        {binned
          ? say(`“${name}” is in the bin.`, `„${name}“ je v koši.`)
          : say(
              "What this address opens is not saved in this browser. Pick something above, or ask for a link from “Copy link”.",
              "To, co tato adresa otevírá, není v tomto prohlížeči uloženo. Vyberte něco výše, nebo si řekněte o odkaz z tlačítka „Kopírovat odkaz“.",
            )}
      </p>
      {binned && (
        <Button once kind="primary" onClick={() => shelf.restore(id)}>
          {say("Restore", "Obnovit")}
        </Button>
      )}
    </div>
  );
}

/** Puts in force the rules that a document was saved with, for as long as it is open, and says so. */
export function KeptRules<T>({ shelf, id }: { shelf: Shelf<T>; id: string }): VNode | null {
  const rules = shelf.find(id)?.rules;
  const state = JSON.stringify(rules);
  useLayoutEffect(() => {
    if (rules) borrowRules(rules);
  }, [id, state]);
  if (!rules) return null;
  const forget = (): void => {
    shelf.forgetRules(id);
    borrowedRules.value = undefined;
  };
  const changes =
    describeChanges(ruleChanges(BOOKS, rulesetOf(rules)), language.value) || say("the books'", "podle příruček");
  return (
    <div class="actions">
      <p class="hint">
        {say("This copy opens with the rules of its link", "Tato kopie se otevírá s pravidly svého odkazu")}: {changes}.
      </p>
      <Button kind="quiet" onClick={forget}>
        {say("Use mine from now on", "Nadále používat moje")}
      </Button>
    </div>
  );
}

/** Leaving a document that brought its own rules brings back the user's. */
export function leave<T>(shelf: Shelf<T>, id: string | undefined): void {
  if ((shelf.find(id) ?? shelf.inBin(id))?.rules) borrowedRules.value = undefined;
}
