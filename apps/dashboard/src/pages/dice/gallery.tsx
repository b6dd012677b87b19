import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { ColouredCode } from "../../editor/coloured-code.tsx";
import { rollsIn, withRolls } from "../../state/dice.ts";
import { editForm } from "../../state/forms.ts";
import { say, translate } from "../../state/preferences.ts";
import { route } from "../../state/route.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Button } from "../../ui/fields.tsx";
import { type Example, GALLERY } from "./examples.ts";

/** The example goes first, ahead of all that was typed. The example before it gives way, unless it has been edited. */
function open({ id, script }: Example): void {
  const { params } = route.value;
  const rolls = rollsIn(params).filter((roll) => roll.trim() !== "");
  const last = GALLERY.flatMap(({ examples }) => examples).find((it) => it.id === params.example);
  const kept = rolls[0] === last?.script ? rolls.slice(1) : rolls;
  editForm({ ...withRolls(params, [script, ...kept]), example: id, simulate: undefined, varyRoll: undefined }, false);
}

function ExampleCard({ example, onPick }: { example: Example; onPick: () => void }): VNode {
  const id = useId();
  const pick = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    // Closing it this way gives the cursor back to the button that opened it.
    currentTarget.closest("dialog")?.close();
    onPick();
  };
  return (
    <button type="button" aria-labelledby={id} aria-describedby={`${id}-summary`} onClick={pick}>
      <strong id={id}>{translate(example.title)}</strong>
      <span id={`${id}-summary`} class="hint">
        {translate(example.summary)}
      </span>
      <ColouredCode script={example.script} />
    </button>
  );
}

/** A button that opens the gallery of examples. */
export function Gallery({ onPicked }: { onPicked: () => void }): VNode {
  const [isOpen, setOpen] = useState(false);
  const pick = (example: Example): void => {
    open(example);
    onPicked();
    scrollTo(0, 0);
  };
  const title = say("Examples", "Příklady");
  return (
    <>
      <Button onClick={() => setOpen(true)}>{title}</Button>
      {isOpen && (
        <Dialog isWide title={title} onClose={() => setOpen(false)}>
          <p class="hint">
            {say("An example is added above your rolls, which stay.", "Příklad se přidá nad vaše hody, ty zůstanou.")}
          </p>
          {GALLERY.map((group) => (
            <section key={group.title.en} class="gallery">
              <h3>{translate(group.title)}</h3>
              {group.examples.map((example) => (
                <ExampleCard key={example.id} example={example} onPick={() => pick(example)} />
              ))}
            </section>
          ))}
        </Dialog>
      )}
    </>
  );
}
