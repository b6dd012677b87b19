// The evening's answer in brief, and what stands in for it while there is none.
import { causeOf, formatCount, keyInWords, type Noun, type Problem } from "@kostka/base";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { language, say, translate } from "../../../state/preferences.ts";
import { setParams } from "../../../state/route.ts";
import { Button } from "../../../ui/fields.tsx";
import { type Draft, fighterName, sceneName } from "../draft.ts";
import { ViewButton } from "../views.tsx";
import type { Evening } from "./use-evening.ts";

function placed(problem: Problem, { party, obstacles }: Draft): string {
  const { path = [] } = problem.place;
  const [part, row] = path;
  const words = translate(causeOf(problem));
  const index = Number(row);
  // A scene's fields are few, but a fighter's numbers all fail in the same words.
  const key =
    part === "party" || path[2] === "fight" ? path.slice(2).findLast((step) => typeof step === "string") : undefined;
  const field = problem.code === "wrong-value" && key !== undefined ? ` (${keyInWords(key, language.value)})` : "";
  if (part === "obstacles" && obstacles[index])
    return `${say("Scene", "Scéna")} ${index + 1}, ${sceneName(obstacles[index], index)}${field}: ${words}`;
  const name = part === "party" && party[index] ? fighterName(party[index], index) : "";
  return field === "" && words.includes(name) ? words : `${name}${field}: ${words}`;
}

const drawn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Goes to the editor, unfolds the field that has the problem, and puts the cursor in it. */
async function showError({ place: { path: [part, row] = [] } }: Problem): Promise<void> {
  setParams({ view: "prepare" });
  await drawn();
  const wanted = [
    ...document.querySelectorAll(`${part === "party" ? ".party" : ".scenes"} [data-row="${Number(row)}"]`),
  ];
  const owner = wanted.find((it) => it.querySelector('[aria-invalid="true"], .problem')) ?? wanted.at(0);
  const marked = (): HTMLElement | null | undefined => owner?.querySelector('[aria-invalid="true"]');
  if (!marked()) {
    owner?.querySelector<HTMLElement>('.chip.wrong[aria-expanded="false"]')?.click();
    await drawn();
    await drawn();
  }
  marked()?.focus({ preventScroll: true });
  (marked() ?? owner?.querySelector(".problem") ?? owner)?.scrollIntoView({ block: "center" });
}

function ShowError({ problem }: { problem: Problem }): VNode | null {
  if (typeof problem.place.path?.[1] !== "number") return null;
  return <Button onClick={() => showError(problem)}>{say("Show where", "Ukázat kde")}</Button>;
}

const MOST_LISTED = 5;

export function NoAnswer({
  evening: { problems, isEmpty },
  draft,
}: {
  evening: Pick<Evening, "problems" | "isEmpty">;
  draft: Draft;
}): VNode {
  if (problems.length > 0) {
    return (
      <div class="faults">
        <strong>{say("The evening cannot be played yet.", "Večer se zatím nedá odehrát.")}</strong>
        <ul>
          {problems.slice(0, MOST_LISTED).map((problem, index) => (
            <li key={index}>
              <p>{placed(problem, draft)}</p>
              <ShowError problem={problem} />
            </li>
          ))}
        </ul>
        {problems.length > MOST_LISTED && (
          <p class="hint">
            {say("More errors, marked at their fields", "Další chyby najdete přímo u polí")}:{" "}
            {problems.length - MOST_LISTED}
          </p>
        )}
      </div>
    );
  }
  return (
    <p class="hint">
      {isEmpty
        ? say(
            "Fill in a character and a scene. Kostka then plays the evening many times over, and tells you how it ends.",
            "Zadejte aspoň jednu postavu a jednu scénu. Kostka pak večer mnohokrát odehraje a řekne vám, jak obvykle dopadne.",
          )
        : say("Playing…", "Odehrávám večer…")}
    </p>
  );
}

/** The answer grows and shrinks above the editors. The field being typed in must stay where it is on the screen. */
function useSteadyFocus(shown: readonly unknown[]): void {
  // Measuring lays the page out, so a keystroke that leaves the answer as it is goes without.
  const { focused, before } = useMemo(() => {
    const focused = document.activeElement;
    return { focused, before: focused instanceof HTMLInputElement ? focused.getBoundingClientRect().top : undefined };
  }, shown);
  useLayoutEffect(() => {
    const moved = before !== undefined && focused?.isConnected ? focused.getBoundingClientRect().top - before : 0;
    if (Math.abs(moved) > 1) scrollBy(0, moved);
  }, shown);
}

/** Heads the editors. */
export function RunningAnswer({ evening, draft }: { evening: Evening; draft: Draft }): VNode {
  useSteadyFocus([evening.view, evening.problems, evening.isEmpty]);
  const { view, isStale, isRunning } = evening;
  const warnings = view?.warnings.length ?? 0;
  return (
    <section class="card running-answer" aria-label={say("Answer", "Výsledek")} aria-busy={isRunning}>
      {view ? (
        <>
          <p class="verdict" data-stale={isStale}>
            {view.headline}
          </p>
          <ViewButton view="evening">
            {say("Details", "Podrobnosti")}
            {warnings > 0 && ` ${say("and warnings", "a upozornění")} (${warnings})`}
          </ViewButton>
        </>
      ) : (
        <NoAnswer evening={evening} draft={draft} />
      )}
    </section>
  );
}

const ERROR: Noun = { en: ["error", "errors"], cs: ["chyba", "chyby", "chyb", "chyby"] };

/** Stays in view however far down the editors one is. */
export function RunningLine({ evening: { view, isStale, problems } }: { evening: Evening }): VNode | null {
  if (problems.length > 0) {
    return (
      <div class="running-line wrong">
        {formatCount(problems.length, ERROR, language.value)}
        <ShowError problem={problems[0]} />
      </div>
    );
  }
  return view ? (
    <p class="running-line" aria-hidden="true" data-stale={isStale}>
      {view.brief.map(([label, value]) => (
        <span key={label}>
          {label} <strong>{value}</strong>
        </span>
      ))}
    </p>
  ) : null;
}
