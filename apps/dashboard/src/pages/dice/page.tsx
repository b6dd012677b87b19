import { idsOf } from "@kostka/base";
import { VIEWS } from "@kostka/charts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Simulation } from "../../answer/simulation.tsx";
import { useJob } from "../../engine/client.ts";
import { rollsIn, withRolls } from "../../state/dice.ts";
import { editForm, undoableForm } from "../../state/forms.ts";
import { say, translate } from "../../state/preferences.ts";
import { PAGES, route } from "../../state/route.ts";
import { AnswerFirst } from "../../ui/answer-first.tsx";
import { ChartFigure } from "../../ui/chart-card.tsx";
import { Button, CheckField, optionsOf, ProblemNote, Segments, SelectField } from "../../ui/fields.tsx";
import { CopyLink, PageHeading } from "../../ui/page-parts.tsx";
import { Results } from "../../ui/results.tsx";
import { VaryCard } from "../../vary/vary-card.tsx";
import { Gallery } from "./gallery.tsx";
import { NotationHelp } from "./notation-help.tsx";
import { RollEditor } from "./roll-editor.tsx";
import "../../styles/dice.css";

const OPENING = ["2k6+", "2k6", "1k10"];

function RollChoice(props: { notations: readonly string[]; value: number; onChange: (index: string) => void }): VNode {
  return (
    <SelectField
      label={say("Which roll", "Který hod")}
      value={String(props.value)}
      options={props.notations.map((notation, index) => [String(index), `${index + 1}: ${notation.slice(0, 16)}`])}
      onChange={props.onChange}
    />
  );
}

export function DicePage(): VNode {
  const { params } = route.value;
  const typed = rollsIn(params);
  const notations = typed.length > 0 ? typed : OPENING;
  const options = {
    view: idsOf(VIEWS).find((it) => it === params.view) ?? "exactly",
    logY: params.log === "1",
    withNormal: (params.normal ?? (typed.length > 0 ? "0" : "1")) === "1",
  };
  const setRolls = (rolls: readonly string[], withNormal = options.withNormal): void =>
    editForm({ ...withRolls(params, rolls), normal: withNormal ? "1" : "0" }, false);
  const comparison = useJob("compare", [notations, options]);
  const { views = [], chart } = comparison.value ?? {};
  const [simulated, varied] = [params.simulate, params.varyRoll].map((typed) =>
    Math.min(notations.length - 1, Math.max(0, Math.floor(Number(typed)) || 0)),
  );
  const simulatedView = views[simulated];
  // The answer in brief is that of the roll being edited.
  const [focused, setFocused] = useState(0);
  const watched = views[focused] ? focused : Math.max(0, views.findIndex(Boolean));
  const result = views.at(watched);
  const headline = result?.problem ? undefined : result?.value.headline;
  const gist = headline && { ...headline, label: `${say("Roll", "Hod")} ${watched + 1}: ${headline.label}` };
  return (
    <div class="dice-page">
      <PageHeading
        title={translate(PAGES.dice)}
        lead={say("Write any rolls and see them side by side.", "Napište libovolné hody a porovnejte je vedle sebe.")}
        undoable={undoableForm()}
      >
        <CopyLink />
      </PageHeading>
      <AnswerFirst
        gist={gist}
        of={{ ...comparison, problem: comparison.problem ?? result?.problem }}
        form={
          <section class="card stack" aria-label={say("Rolls", "Hody")}>
            {notations.map((notation, index) => (
              <RollEditor
                key={index}
                position={index + 1}
                notation={notation}
                result={views[index]}
                waits={!comparison.value && !comparison.problem}
                isStale={comparison.isPending}
                onFocus={() => setFocused(index)}
                onChange={(changed) => setRolls(notations.with(index, changed))}
                onRemove={notations.length > 1 ? () => setRolls(notations.toSpliced(index, 1)) : undefined}
              />
            ))}
            <div class="actions">
              <Button onClick={() => setRolls([...notations, ""])}>{say("Add a roll", "Přidat hod")}</Button>
              <Gallery onPicked={() => setFocused(0)} />
            </div>
            <NotationHelp />
          </section>
        }
      >
        <Results of={comparison}>
          <ProblemNote problem={comparison.problem} />
          {chart && (
            <div class="card stack">
              <div class="actions">
                <Segments
                  label={say("View", "Zobrazení")}
                  value={options.view}
                  options={optionsOf(VIEWS)}
                  onChange={(view) => editForm({ view })}
                />
                <CheckField
                  label={say("Log axis", "Logaritmická osa")}
                  value={options.logY}
                  onChange={(isOn) => editForm({ log: isOn ? "1" : undefined })}
                />
                <CheckField
                  label={say("Normal curve", "Normální křivka")}
                  value={options.withNormal}
                  onChange={(isOn) => setRolls(notations, isOn)}
                />
              </div>
              <ChartFigure chart={chart} />
            </div>
          )}
          {!chart && comparison.value && (
            <div class="card answer">
              {gist && (
                <div>
                  <p class="hint">{gist.label}</p>
                  <p class="headline">{gist.value}</p>
                  <p>{gist.sentence}</p>
                </div>
              )}
              <p class="hint">
                {result?.problem
                  ? say(
                      "The answer appears here once the marked roll is mended.",
                      "Výsledek se tu objeví, až opravíte označený hod.",
                    )
                  : say(
                      "A roll that gives a number, such as 2k6 + 3, gets a chart.",
                      "Hod, který dává číslo, třeba 2k6 + 3, se tu ukáže v grafu.",
                    )}
              </p>
            </div>
          )}
          <VaryCard subject={{ request: { notation: notations[varied] } }} onChange={editForm}>
            {notations.length > 1 && (
              <RollChoice notations={notations} value={varied} onChange={(varyRoll) => editForm({ varyRoll })} />
            )}
          </VaryCard>
          <Simulation
            request={{ notation: notations[simulated] }}
            hasExact={simulatedView?.problem === undefined && simulatedView?.value.isExact === true}
          >
            <RollChoice notations={notations} value={simulated} onChange={(simulate) => editForm({ simulate })} />
          </Simulation>
        </Results>
      </AnswerFirst>
    </div>
  );
}
