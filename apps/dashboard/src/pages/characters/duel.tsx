import { findEntry, QUESTIONS } from "@kostka/workbench/catalogue";
import { SAMPLE_CHARACTERS } from "@kostka/workbench/character-choices";
import type { VNode } from "preact";
import { AnswerPanel } from "../../answer/answer-panel.tsx";
import { useJob } from "../../engine/client.ts";
import { sampleId } from "../../state/characters.ts";
import { say, translate } from "../../state/preferences.ts";
import type { Params } from "../../state/route.ts";
import { AnswerFirst } from "../../ui/answer-first.tsx";
import { givenOf, ParameterForm, type Typed, typedIn } from "../../ui/parameter-form.tsx";

const DUEL = findEntry(QUESTIONS, "drdplus duel");

/** The duel's form. Until another is picked, the first fighter is the DrD+ character who is `open`, if one is. */
export function duelForm(params: Params, open = { name: SAMPLE_CHARACTERS[0].name, typed: sampleId(0) }): Typed {
  const second = sampleId(SAMPLE_CHARACTERS.findIndex(({ name }) => name !== open.name));
  return { first: open.typed, second, ...typedIn(params, { ...DUEL, example: {} }) };
}

export function Duel({ typed }: { typed: Typed }): VNode {
  const request = { question: DUEL.id, parameters: givenOf(DUEL, typed) };
  const answer = useJob("answer", [request, "drdplus"]);
  return (
    <AnswerFirst
      gist={answer.value?.headline}
      of={answer}
      form={
        <section class="card stack" aria-label={say("Question", "Zadání")}>
          <p class="hint">{translate(DUEL.summary)}</p>
          <ParameterForm entry={DUEL} typed={typed} problem={answer.problem} />
        </section>
      }
    >
      <AnswerPanel answer={answer} request={request} game="drdplus" />
    </AnswerFirst>
  );
}
