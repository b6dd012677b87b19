import { causeOf } from "@kostka/base";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Computed } from "../engine/client.ts";
import { say, translate } from "../state/preferences.ts";

/** An answer in brief: what was asked, one large figure, and a sentence of two lines at most. */
export interface Gist {
  readonly label: string;
  readonly value: string;
  readonly sentence?: string;
}

/** More letters than this, as in "1 in 294,912", are set smaller. */
const LONG_VALUE = 8;

type Progress = Partial<Pick<Computed<unknown>, "isPending" | "problem">>;

/** It never passes an old number off as the present one. Its height is fixed, so no field moves under a finger. */
function GistBar({ gist, isPending, problem, onClick }: Progress & { gist?: Gist; onClick: () => void }): VNode {
  const cause = problem && !isPending && translate(causeOf(problem));
  return (
    // Screen readers and keyboards have the whole answer, which follows the form.
    <div class={cause ? "gist wrong" : "gist"} aria-hidden="true" data-pending={isPending} onClick={onClick}>
      {cause ? (
        <p>{cause}</p>
      ) : (
        <>
          <strong class={(gist?.value.length ?? 0) > LONG_VALUE ? "long" : undefined}>{gist?.value ?? "…"}</strong>
          <p>
            <b>{gist?.label}</b>
            {gist?.sentence}
          </p>
        </>
      )}
      {isPending && <span class="gist-working">{say("Working…", "Počítám…")}</span>}
    </div>
  );
}

/**
 * A form beside its results. On a phone the gist comes first and stays in view while the form scrolls under it;
 * the results follow the form, and a tap on the gist goes to them.
 */
export function AnswerFirst({
  gist,
  of: { isPending, problem } = {},
  form,
  isFormWide,
  children,
}: {
  gist: Gist | undefined;
  of?: Progress;
  form: ComponentChildren;
  /** The form takes half the page and scrolls with it, and the results stay in view. */
  isFormWide?: boolean;
  children: ComponentChildren;
}): VNode {
  const results = useRef<HTMLDivElement>(null);
  const showResults = (): void => results.current?.scrollIntoView({ behavior: "smooth" });
  return (
    <div class={isFormWide ? "split even" : "split"}>
      <div class={isFormWide ? "asking" : "asking sticky"}>
        <GistBar gist={gist} isPending={isPending} problem={problem} onClick={showResults} />
        {form}
      </div>
      <div ref={results} class={isFormWide ? "answering stack sticky" : "answering stack"}>
        {children}
      </div>
    </div>
  );
}
