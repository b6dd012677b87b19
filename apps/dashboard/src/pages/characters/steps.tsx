import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { say } from "../../state/preferences.ts";
import { route, setParams } from "../../state/route.ts";
import { Button } from "../../ui/fields.tsx";
import { focusSoon } from "../../ui/focus.ts";

export interface Step {
  /** Its name in the address. */
  readonly id: string;
  readonly title: string;
  /** What it holds or has left to spend, in a few words. */
  readonly note?: string;
  readonly state?: "unspent" | "wrong";
  readonly draw: () => ComponentChildren;
}

/** A form in short steps, which may be taken in any order. */
export function Steps({ steps, children }: { steps: readonly Step[]; children?: ComponentChildren }): VNode {
  const place = Math.max(
    0,
    steps.findIndex(({ id }) => id === route.value.params.step),
  );
  const [step, next] = [steps[place], steps.at(place + 1)];
  const card = useRef<HTMLElement>(null);
  const goOn = ({ id }: Step): void => {
    setParams({ step: id });
    focusSoon(() => card.current?.querySelector(".step-fields:not([hidden])"));
  };
  return (
    <section ref={card} class="card stack screen-only" aria-label={say("Choices", "Volby")}>
      <ol class="steps" aria-label={say("Steps", "Kroky")}>
        {steps.map(({ id, title, note, state }) => (
          <li key={id}>
            <button
              type="button"
              data-state={state}
              aria-current={id === step.id ? "step" : undefined}
              onClick={() => setParams({ step: id })}
            >
              <b>{title}</b>{" "}
              <small>
                {state === "wrong" && "⚠\u00a0"}
                {note || (state === "wrong" ? say("mend it", "opravte") : "–")}
              </small>
            </button>
          </li>
        ))}
      </ol>
      {/* The others are only hidden, so that they keep what is half typed in them. */}
      {steps.map((it) => (
        <fieldset key={it.id} class="stack step-fields" hidden={it !== step} tabIndex={-1}>
          <legend class="unseen">{it.title}</legend>
          {it.draw()}
        </fieldset>
      ))}
      {children}
      {next && (
        <div class="actions end">
          <Button onClick={() => goOn(next)}>
            {say("Next", "Dál")}: {next.title} →
          </Button>
        </div>
      )}
    </section>
  );
}
