import { attempt } from "@kostka/base";
import { calculate } from "@kostka/workbench";
import { CALCULATORS, SHORT_GAME_NAMES } from "@kostka/workbench/catalogue";
import type { VNode } from "preact";
import { openForm } from "../../state/forms.ts";
import { language, say, translate } from "../../state/preferences.ts";
import { type Params, route } from "../../state/route.ts";
import { houseRules } from "../../state/rules.ts";
import { AnswerFirst } from "../../ui/answer-first.tsx";
import { SelectField } from "../../ui/fields.tsx";
import { ParameterForm, typedIn } from "../../ui/parameter-form.tsx";
import { Facts, Remarks } from "../../ui/tables.tsx";

/** What an address that names no calculator opens. */
const USUAL = "drdplus scale";

export const calculatorIn = (params: Params): (typeof CALCULATORS)[number] =>
  [params.calculator, USUAL].flatMap((wanted) => CALCULATORS.filter(({ id }) => id === wanted))[0];

export function Converter(): VNode {
  const { params } = route.value;
  const calculator = calculatorIn(params);
  const typed = typedIn(params, calculator);
  const result = attempt(() => calculate(calculator.id, typed, { rules: houseRules.value, language: language.value }));
  const options = CALCULATORS.map(
    ({ id, game, title }) => [id, `${SHORT_GAME_NAMES[game]}: ${translate(title)}`] as const,
  );
  const lines = result.problem ? [] : result.value.lines;
  // A line that only repeats what was typed is not the answer.
  const asked = Object.entries(calculator.parameters).flatMap(([key, { label }]) =>
    typed[key] ? translate(label) : [],
  );
  const first = lines.find(([label]) => !asked.includes(label)) ?? lines.at(0);
  const rest = lines.filter((line) => line !== first);
  const gist = first && { label: first[0], value: first[1], sentence: rest.map((line) => line.join(": ")).join(" · ") };
  const form = (
    <section class="card stack" aria-label={say("Question", "Zadání")}>
      <SelectField<string>
        label={say("What to work out", "Co spočítat")}
        value={calculator.id}
        options={options}
        onChange={(id) => openForm({ tab: params.tab, id: params.id, calculator: id === USUAL ? undefined : id })}
      />
      <p class="hint">{translate(calculator.summary)}</p>
      <ParameterForm key={calculator.id} entry={calculator} typed={typed} problem={result.problem} />
    </section>
  );
  return (
    <AnswerFirst gist={gist} of={result} form={form}>
      <section class="card stack large-facts" aria-label={say("Answer", "Výsledek")} aria-live="polite">
        {result.problem ? (
          <p class="hint">
            {say(
              "The answer appears here once the marked input is mended.",
              "Výsledek se tu objeví, až opravíte označené zadání.",
            )}
          </p>
        ) : (
          <>
            <Facts lines={result.value.lines} />
            <Remarks assumptions={result.value.assumptions} />
          </>
        )}
      </section>
    </AnswerFirst>
  );
}
