import { inEach, type Problem } from "@kostka/base";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../../../state/preferences.ts";
import { ProblemNote } from "../../../ui/fields.tsx";
import { focusSoon } from "../../../ui/focus.ts";
import { gistOf, Parts, type Section } from "./parts.tsx";

/** A problem for each of a section's fields that has one, with the way to that field. */
function problemsIn({ title, parts }: Section): Problem[] {
  return parts.flatMap(({ label, problems: [problem] }) => {
    const way = [...new Set([title, label])].join(" › ");
    return problem ? [{ ...problem, text: inEach((language) => `${way}: ${problem.text[language]}`) }] : [];
  });
}

/** On a phone, the empty sections after these wait behind one button. */
const ALWAYS_OFFERED = 2;

/** A row of buttons, each of which says what its section holds and opens it. */
export function Folds({ sections }: { sections: readonly Section[] }): VNode {
  const [opened, setOpened] = useState<number>();
  const [offersAll, setOffersAll] = useState(false);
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
  const chips = sections.flatMap((section, index) => {
    const [gist, isWrong] = [gistOf(section.parts), problemsIn(section).length > 0];
    const isSpare = !offersAll && index >= ALWAYS_OFFERED && index !== opened && !gist && !isWrong;
    return section.parts.length > 0 ? [{ title: section.title, index, gist, isWrong, isSpare }] : [];
  });
  const spare = chips.filter(({ isSpare }) => isSpare);
  const offerAll = (): void => {
    setOffersAll(true);
    focusSoon(() => document.getElementById(`${id}-${spare[0].index}`));
  };
  return (
    <div class="folds">
      <div class="chips">
        {chips.map(({ title, index, gist, isWrong, isSpare }) => (
          <button
            key={index}
            id={`${id}-${index}`}
            type="button"
            class={["chip", gist && "filled", isWrong && "wrong", isSpare && spare.length > 1 && "spare"]
              .filter(Boolean)
              .join(" ")}
            aria-expanded={index === opened}
            onClick={(event) => toggle(index, event)}
          >
            <span>
              {title}
              {gist && ": "}
              {gist && <b>{gist}</b>}
            </span>
          </button>
        ))}
        {spare.length > 1 && (
          <button
            type="button"
            class="more-chips"
            aria-label={`${say("More", "Další")}: ${spare.map(({ title }) => title).join(", ")}`}
            onClick={offerAll}
          >
            {say("More", "Další")}…
          </button>
        )}
      </div>
      {open && open.parts.length > 0 && (
        <fieldset key={opened} ref={panel} class="panel" aria-label={open.title} onKeyDown={closeOnEscape}>
          <Parts parts={open.parts} />
          {open.hint && <p class="hint">{open.hint}</p>}
        </fieldset>
      )}
      {sections
        .flatMap((section) => (section === open ? [] : problemsIn(section)))
        .map((problem, index) => (
          <ProblemNote key={index} problem={problem} />
        ))}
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
