import { type Character, findEntry, QUESTIONS, SAMPLE_CHARACTERS } from "@kostka/rules";
import type { VNode } from "preact";
import { AnswerPanel } from "../../answer/answer-panel.tsx";
import { useJob } from "../../engine/client.ts";
import { say, translate } from "../../state/preferences.ts";
import { route } from "../../state/route.ts";
import { givenOf, ParameterForm, typedIn } from "../../ui/parameter-form.tsx";

const DUEL = findEntry(QUESTIONS, "drdplus duel");

/** Opens with the character in the builder as the first fighter. */
export function Duel({ character }: { character: Character }): VNode {
  const second = SAMPLE_CHARACTERS.find(({ name }) => name !== character.name);
  const typed = typedIn(route.value.params, { ...DUEL, example: { first: character, second } });
  const request = { question: DUEL.id, parameters: givenOf(DUEL.parameters, typed) };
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
