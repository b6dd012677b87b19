import { findEntry, QUESTIONS } from "@kostka/workbench/catalogue";
import { SAMPLE_CHARACTERS } from "@kostka/workbench/character-choices";
import type { VNode } from "preact";
import { AnswerPanel } from "../../answer/answer-panel.tsx";
import { useJob } from "../../engine/client.ts";
import { sampleId } from "../../state/characters.ts";
import { say, translate } from "../../state/preferences.ts";
import type { Params } from "../../state/route.ts";
import { givenOf, ParameterForm, type Typed, typedIn } from "../../ui/parameter-form.tsx";

const DUEL = findEntry(QUESTIONS, "drdplus duel");

/** The duel's form. Until another is picked, the first fighter is `open`: the character in the builder. */
export function duelForm(params: Params, open: string, name: string): Typed {
  const second = sampleId(SAMPLE_CHARACTERS.findIndex((sample) => sample.name !== name));
  return { first: open, second, ...typedIn(params, { ...DUEL, example: {} }) };
}

export function Duel({ typed }: { typed: Typed }): VNode {
  const request = { question: DUEL.id, parameters: givenOf(DUEL, typed) };
  const answer = useJob("answer", [request, "drdplus"]);
  return (
    <div class="split">
      <section class="card stack" aria-label={say("Question", "Zadání")}>
        <p class="hint">{translate(DUEL.summary)}</p>
        <ParameterForm entry={DUEL} typed={typed} problem={answer.problem} />
      </section>
      <AnswerPanel answer={answer} request={request} game="drdplus" />
    </div>
  );
}
