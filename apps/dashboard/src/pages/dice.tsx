import { type Attempt, idsOf } from "@kostka/base";
import { VIEWS } from "@kostka/charts";
import type { VNode } from "preact";
import { Bands, ChanceBars, useRoll } from "../answer/answer-card.tsx";
import { Simulation } from "../answer/simulation.tsx";
import { useJob } from "../engine/client.ts";
import type { AnswerView } from "../engine/views.ts";
import { rollsIn, withRolls } from "../state/dice.ts";
import { editForm, undoableForm } from "../state/forms.ts";
import { say, translate } from "../state/preferences.ts";
import { PAGES, route } from "../state/route.ts";
import { ChartFigure } from "../ui/chart-card.tsx";
import { Button, CheckField, optionsOf, ProblemNote, ScriptField, Segments, SelectField } from "../ui/fields.tsx";
import { CopyLink, PageHeading } from "../ui/page-parts.tsx";
import { Results } from "../ui/results.tsx";
import { Remarks } from "../ui/tables.tsx";
import { VaryCard } from "../vary/vary-card.tsx";
import { EXAMPLES, NOTATION, OPENING } from "./dice-help.ts";

interface EditorProps {
  readonly position: number;
  readonly notation: string;
  readonly result: Attempt<AnswerView> | undefined;
  readonly onChange: (notation: string) => void;
  readonly onRemove?: () => void;
}

function RollEditor({ position, notation, result, onChange, onRemove }: EditorProps): VNode {
  const view = result?.problem ? undefined : result?.value;
  const roll = useRoll({ notation });
  const name = `${say("Roll", "Hod")} ${position}`;
  return (
    <div class="roll-editor">
      <ScriptField label={name} value={notation} onChange={onChange} problem={result?.problem} placeholder="2k6 + 3" />
      <div class="actions">
        {view && (
          <p class="reading hint">
            {say("Read as", "Čte se jako")}{" "}
            <code>{view.short.length > 90 ? `${view.short.slice(0, 90)}…` : view.short}</code> ({view.method})
          </p>
        )}
        {view && roll.button}
        {onRemove && (
          <Button once onClick={onRemove} label={`${say("Remove", "Odebrat")}: ${name}`}>
            ✕
          </Button>
        )}
      </div>
      {view && <ChanceBars chances={view.chances} />}
      {view && <Bands bands={view.bands} />}
      {view && view.notes.length > 0 && <p class="hint">{view.notes.join(" ")}</p>}
      {view && <Remarks {...view} />}
      {roll.story}
    </div>
  );
}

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
  return (
    <>
      <PageHeading
        title={translate(PAGES.dice)}
        lead={say("Write any rolls and see them side by side.", "Napište libovolné hody a porovnejte je vedle sebe.")}
        undoable={undoableForm()}
      >
        <CopyLink />
      </PageHeading>
      <div class="split">
        <section class="card stack" aria-label={say("Rolls", "Hody")}>
          {notations.map((notation, index) => (
            <RollEditor
              key={index}
              position={index + 1}
              notation={notation}
              result={views[index]}
              onChange={(changed) => setRolls(notations.with(index, changed))}
              onRemove={notations.length > 1 ? () => setRolls(notations.toSpliced(index, 1)) : undefined}
            />
          ))}
          <Button onClick={() => setRolls([...notations, ""])}>{say("Add a roll", "Přidat hod")}</Button>
          <details>
            <summary>{say("Examples", "Příklady")}</summary>
            <div class="examples">
              {EXAMPLES.map(([title, rolls]) => (
                <Button key={title.en} kind="quiet" onClick={() => setRolls(rolls, rolls === OPENING)}>
                  {translate(title)}
                </Button>
              ))}
            </div>
          </details>
          <details>
            <summary>{say("How to write rolls", "Jak se hody zapisují")}</summary>
            <dl class="notation">
              {NOTATION.map(([form, meaning]) => (
                <div key={form}>
                  <dt>
                    <code>{form}</code>
                  </dt>
                  <dd>{translate(meaning)}</dd>
                </div>
              ))}
            </dl>
          </details>
        </section>
        <Results of={comparison}>
          <ProblemNote problem={comparison.problem} />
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
            {chart ? (
              <ChartFigure chart={chart} />
            ) : (
              comparison.value && (
                <p class="hint">
                  {say(
                    "A roll that gives a number, such as 2k6 + 3, is charted here.",
                    "Hod, který dává číslo, třeba 2k6 + 3, se vykreslí sem.",
                  )}
                </p>
              )
            )}
          </div>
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
      </div>
    </>
  );
}
