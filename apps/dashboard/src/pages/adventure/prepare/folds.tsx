import { inEach, type Problem } from "@kostka/base";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ProblemNote } from "../../../ui/fields.tsx";
import { gistOf, Parts, type Section } from "./parts.tsx";

/** The first problem in a section, with the way to its field. */
function problemIn({ title, parts }: Section): Problem | undefined {
  const part = parts.find(({ problems }) => problems.length > 0);
  const way = [...new Set([title, part?.label])].join(" › ");
  return part && { ...part.problems[0], text: inEach((language) => `${way}: ${part.problems[0].text[language]}`) };
}

/** A row of buttons, each of which says what its section holds and opens it. */
export function Folds({ sections }: { sections: readonly Section[] }): VNode {
  const [opened, setOpened] = useState<number>();
  const id = useId();
  const panel = useRef<HTMLFieldSetElement>(null);
  const open = opened === undefined ? undefined : sections.at(opened);
  const toggle = (index: number, { detail }: MouseEvent): void => {
    setOpened(index === opened ? undefined : index);
    // By keyboard the fields come next, and not after the remaining buttons.
    if (detail === 0) setTimeout(() => panel.current?.querySelector<HTMLElement>("input, select, button")?.focus());
  };
  const closeOnEscape = ({ key }: KeyboardEvent): void => {
    if (key !== "Escape") return;
    document.getElementById(`${id}-${opened}`)?.focus();
    setOpened(undefined);
  };
  return (
    <div class="folds">
      <div class="chips">
        {sections.map((section, index) => {
          const gist = gistOf(section.parts);
          return (
            section.parts.length > 0 && (
              <button
                key={index}
                id={`${id}-${index}`}
                type="button"
                class={["chip", gist && "filled", problemIn(section) && "wrong"].filter(Boolean).join(" ")}
                aria-expanded={index === opened}
                onClick={(event) => toggle(index, event)}
              >
                <span>
                  {section.title}
                  {gist && ": "}
                  {gist && <b>{gist}</b>}
                </span>
              </button>
            )
          );
        })}
      </div>
      {open && open.parts.length > 0 && (
        <fieldset key={opened} ref={panel} class="panel" aria-label={open.title} onKeyDown={closeOnEscape}>
          <Parts parts={open.parts} />
          {open.hint && <p class="hint">{open.hint}</p>}
        </fieldset>
      )}
      {sections.map((section, index) => section !== open && <ProblemNote key={index} problem={problemIn(section)} />)}
    </div>
  );
}

/** Shows a problem that none of the fields inside has taken for its own, so that none goes unseen. */
export function WithStray({ problem, children }: { problem?: Problem; children: ComponentChildren }): VNode {
  const fields = useRef<HTMLDivElement>(null);
  const [isStray, setStray] = useState(false);
  // After those inside have had their turn, which takes them a second drawing.
  useLayoutEffect(() => {
    const timer = problem && setTimeout(() => setStray(!fields.current?.querySelector(".problem")));
    if (!problem) setStray(false);
    return () => clearTimeout(timer);
  });
  return (
    <>
      <div ref={fields} class="contents">
        {children}
      </div>
      {isStray && <ProblemNote problem={problem} />}
    </>
  );
}
