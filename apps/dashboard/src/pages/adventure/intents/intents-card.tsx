import { numbered } from "@kostka/base";
import { MOST_INTENTS } from "@kostka/workbench/adventure";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { say } from "../../../state/preferences.ts";
import { Button, type Options, ProblemNote } from "../../../ui/fields.tsx";
import { focusSoon, lastOf } from "../../../ui/focus.ts";
import { isPrinting } from "../../../ui/printing.ts";
import { ShowMore } from "../../../ui/show-more.tsx";
import { Remarks } from "../../../ui/tables.tsx";
import { type Draft, fighterName, type IntentDraft, isEmpty, isEmptyScene, sceneName } from "../draft.ts";
import type { Evening } from "../evening/use-evening.ts";
import { ROWS_AT_ONCE } from "../prepare/editor.ts";
import type { Reading } from "../reading.ts";
import { boundSubject, type IntentReading, readIntents, subjectsOf } from "./intent-draft.ts";
import { IntentRow } from "./intent-row.tsx";
import { intentInWords } from "./intent-words.ts";
import { useVerdicts } from "./use-verdicts.ts";

const FIRST: IntentDraft = { subject: { of: "evening", outcome: "death" }, most: "5" };
const FURTHER: IntentDraft = { subject: { of: "evening", outcome: "finished" }, least: "70" };

function ownersIn({ obstacles, party }: Draft): Options<string> {
  const scenes = numbered(obstacles.map(sceneName));
  return [
    ["evening", say("The whole evening", "Celý večer")],
    ...obstacles.flatMap(
      (scene, row): Options<string> =>
        isEmptyScene(scene) ? [] : [[`scene ${row}`, `${say("Scene", "Scéna")}: ${scenes[row]}`]],
    ),
    ...party.flatMap(
      (who, row): Options<string> =>
        isEmpty(who) ? [] : [[`member ${row}`, `${say("Character", "Postava")}: ${fighterName(who, row)}`]],
    ),
  ];
}

interface Props {
  readonly draft: Draft;
  readonly reading: Reading;
  readonly evening: Evening;
  readonly onChange: (draft: Draft) => void;
}

/** What the author means the evening to do, each with a tick or a cross. */
export function IntentsCard({ draft, reading, evening, onChange }: Props): VNode {
  const { expect = [] } = draft;
  const [read, subjects] = useMemo(() => [readIntents(draft), subjectsOf(draft)] as const, [draft]);
  const canPlay = !evening.isEmpty && evening.problems.length === 0;
  // The evening's own figures come first, and get the cores to themselves.
  const verdicts = useVerdicts(
    canPlay && !evening.isRunning ? reading.adventure : undefined,
    read.flatMap(({ line }) => line ?? []),
  );
  const { view, isRunning, isStopped } = verdicts;
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const [opened, setOpened] = useState<number>();
  const card = useRef<HTMLElement>(null);
  const owners = ownersIn(draft);
  const change = (intents: readonly IntentDraft[]): void => onChange({ ...draft, expect: intents });
  const add = (): void => {
    change([...expect, expect.length === 0 ? FIRST : FURTHER]);
    setShown(Math.max(shown, expect.length + 1));
    setOpened(expect.length);
    focusSoon(() => lastOf(card.current, ".intent")?.querySelector("select"));
  };
  const toggle = (index: number): void => {
    setOpened(index === opened ? undefined : index);
    focusSoon(() => card.current?.querySelectorAll(".intent-line")[index]);
  };
  const remove = (index: number): void => {
    setOpened(undefined);
    change(expect.toSpliced(index, 1));
    focusSoon(() => card.current?.querySelector(":scope > .actions button"));
  };
  const waitingFor = ({ line, problem }: IntentReading): string => {
    if (line === undefined && !problem) return say("Give a limit", "Zadejte mez");
    if (problem || !canPlay || verdicts.problem) return say("Not checked", "Neověřeno");
    return isStopped ? say("Not settled", "Nerozhodnuto") : say("Checking…", "Ověřuji…");
  };
  const title = say("Intents", "Záměry");
  const ofEvening = new Set(evening.view?.warnings);
  return (
    <section
      class={`card stack intents${expect.length === 0 ? " screen-only" : ""}`}
      aria-label={title}
      aria-busy={isRunning}
      ref={card}
    >
      <h2>{title}</h2>
      {expect.length === 0 && (
        <p class="hint">
          {say(
            "Say how you mean the evening to go, such as a chance of a death of at most 5 %, and see whether that still holds as you change it.",
            "Určete, jak má večer vycházet, třeba že šance na smrt má být nejvýše 5 %, a uvidíte, jestli to platí i po úpravách.",
          )}
        </p>
      )}
      {expect.slice(0, isPrinting.value ? undefined : shown).map((intent, index) => {
        const subject = boundSubject(intent, subjects);
        return (
          <IntentRow
            key={index}
            name={`${say("Intent", "Záměr")} ${index + 1}`}
            draft={draft}
            owners={owners}
            intent={{ ...intent, subject }}
            sentence={intentInWords(subject, read[index].line, draft)}
            problem={read[index].problem}
            verdict={view?.rows.find(({ line }) => line === read[index].line)}
            waiting={waitingFor(read[index])}
            isOpen={index === opened}
            onToggle={() => toggle(index)}
            onChange={(changed) => change(expect.with(index, changed))}
            onRemove={() => remove(index)}
          />
        );
      })}
      <ProblemNote problem={verdicts.problem} />
      {expect.length > 0 && <Remarks warnings={view?.warnings.filter((warning) => !ofEvening.has(warning))} />}
      <div class="actions screen-only">
        <Button disabled={expect.length >= MOST_INTENTS} onClick={add}>
          {say("Add an intent", "Přidat záměr")}
        </Button>
        <ShowMore left={expect.length - shown} onClick={() => setShown(2 * shown)} />
        {isRunning && view?.progress !== undefined && (
          <>
            <progress value={view.progress} aria-label={say("Checking the intents", "Ověřování záměrů")} />
            <Button onClick={verdicts.stop}>{say("Stop checking", "Zastavit ověřování")}</Button>
          </>
        )}
        {isStopped && <Button onClick={verdicts.resume}>{say("Check again", "Ověřit znovu")}</Button>}
      </div>
    </section>
  );
}
