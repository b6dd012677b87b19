import type { Request } from "@kostka/workbench";
import { type Game, QUESTIONS } from "@kostka/workbench/catalogue";
import type { VNode } from "preact";
import { AnswerPanel } from "../answer/answer-panel.tsx";
import { useJob } from "../engine/client.ts";
import type { AnswerView } from "../engine/views.ts";
import { withCharactersSpeltOut } from "../state/characters.ts";
import { editForm, openForm, undoableForm } from "../state/forms.ts";
import { say, translate } from "../state/preferences.ts";
import { gameIn, PAGES, route } from "../state/route.ts";
import { AnswerFirst, type Gist } from "../ui/answer-first.tsx";
import { GameSwitch, type Options, SelectField } from "../ui/fields.tsx";
import { CopyLink, PageHeading } from "../ui/page-parts.tsx";
import { givenOf, ParameterForm, typedIn } from "../ui/parameter-form.tsx";
import { showVaried } from "../vary/vary-card.tsx";
import { TypedCheckForm, typedCheckOf } from "./typed-check.tsx";

/** A warning may mean that the number answers another question, so it takes the sentence's place. */
function gistOf({ headline, notes, warnings: [warning] }: AnswerView): Gist {
  return { ...headline, sentence: warning ? `⚠ ${warning}` : [headline.sentence, ...notes.slice(0, 1)].join(" ") };
}

export function OddsPage(): VNode {
  const { params } = route.value;
  const question = QUESTIONS.find(({ id }) => id === params.question);
  const check = typedCheckOf(params, gameIn(params));
  const game = question ? (question.id.split(" ")[0] as Game) : check.game;
  const typed = question ? typedIn(params, question) : {};
  const request: Request = question ? { question: question.id, parameters: givenOf(question, typed) } : check.request;
  const answer = useJob("answer", [request, game]);
  const questions: Options<string> = [
    ["", say("A check as the book prints it", "Hod, jak je v příručce")],
    ...QUESTIONS.filter(({ id }) => id.startsWith(game)).map(({ id, title }) => [id, translate(title)] as const),
  ];
  const switchGame = (chosen: Game): void => {
    openForm({ game: chosen });
    // A check of the other game may have been typed there.
    if (typedCheckOf(route.value.params, chosen).game !== chosen) editForm({ game: chosen }, false);
  };
  return (
    <div data-game={game}>
      <PageHeading
        title={translate(PAGES.odds)}
        lead={say(
          "Pick a question, or type a check. The answer follows as you type.",
          "Vyberte otázku, nebo napište hod. Výsledek se počítá hned při psaní.",
        )}
        undoable={undoableForm()}
      >
        <CopyLink target={() => ({ page: "odds", params: withCharactersSpeltOut(params) })} />
      </PageHeading>
      <AnswerFirst
        gist={answer.value && gistOf(answer.value)}
        of={answer}
        form={
          <section class="card stack" aria-label={say("Question", "Zadání")}>
            <GameSwitch value={game} onChange={switchGame} />
            <SelectField
              label={say("What to work out", "Co spočítat")}
              value={question?.id ?? ""}
              options={questions}
              onChange={(id) => (id ? openForm({ question: id }) : switchGame(game))}
            />
            {question ? (
              <>
                <p class="hint">{translate(question.summary)}</p>
                <ParameterForm
                  key={question.id}
                  entry={question}
                  typed={typed}
                  problem={answer.problem}
                  onVary={showVaried}
                />
              </>
            ) : (
              <TypedCheckForm typed={check} problem={answer.problem} />
            )}
          </section>
        }
      >
        <AnswerPanel answer={answer} request={request} game={game} />
      </AnswerFirst>
    </div>
  );
}
