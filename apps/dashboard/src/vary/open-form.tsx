import type { Problem } from "@kostka/base";
import type { LeverEdit } from "@kostka/workbench/levers";
import type { Offered } from "@kostka/workbench/sweep";
import type { VNode } from "preact";
import { Lane, useJob } from "../engine/client.ts";
import { useLongJob } from "../engine/long-job.ts";
import type { SweepView, Varied } from "../engine/tuning.ts";
import { say } from "../state/preferences.ts";
import { ChartFigure } from "../ui/chart-card.tsx";
import { Button, NumberField, type Options, ProblemNote, SelectField, TextField } from "../ui/fields.tsx";
import { JobProgress } from "../ui/job-progress.tsx";
import { ReportDownloads } from "../ui/report-downloads.tsx";
import { Remarks } from "../ui/tables.tsx";
import { type Chosen, chosenIn, type VaryParams, varyParamsOf } from "./vary-form.ts";

const lane = new Lane();

type Change = (changes: VaryParams) => void;

function VariableFields(props: {
  chosen: Chosen;
  offered: readonly Offered[];
  problem?: Problem;
  onChange: Change;
}): VNode {
  const { chosen, offered, problem, onChange } = props;
  const { place, name, values, variable } = chosen;
  const group = variable?.group ?? name;
  const groups = [...new Set(offered.map((it) => it.group))].map((it) => [it, it] as const);
  const names = offered.filter((it) => it.group === group).map((it) => [it.name, it.label] as const);
  const pick = (other: string | undefined): void =>
    onChange({ [`vary${place}`]: other, [`values${place}`]: undefined });
  return (
    <fieldset class="form vary">
      <legend class="unseen">
        {place === 1 ? say("What varies", "Co se mění") : say("What else varies", "Co dalšího se mění")}
      </legend>
      <SelectField
        label={say("Where", "Kde")}
        value={group}
        options={groups}
        onChange={(other) => pick(offered.find((it) => it.group === other)?.name ?? name)}
      />
      <SelectField label={say("What", "Co")} value={name} options={names} onChange={pick} />
      <TextField
        label={say("Values to try", "Zkoušené hodnoty")}
        value={values}
        problem={problem}
        onChange={(typed) => onChange({ [`vary${place}`]: name, [`values${place}`]: typed })}
      />
    </fieldset>
  );
}

function TargetFields(props: {
  params: VaryParams;
  view?: SweepView;
  hasTarget: boolean;
  problem?: Problem;
  onChange: Change;
}): VNode {
  const { params, view, hasTarget, problem, onChange } = props;
  const chances = view?.chances ?? [];
  const on = params.varyOn ?? view?.lead ?? chances[0][0];
  const bounds: Options<string> = [
    ["", say("no target", "bez cíle")],
    ["<=", say("at most", "nejvýše")],
    [">=", say("at least", "aspoň")],
  ];
  return (
    <div class="form vary">
      <SelectField
        label={say("Chance to watch", "Sledovaná šance")}
        value={on}
        options={[...chances, ...(params.varyOn ? [["", say("the usual one", "obvyklá")] as const] : [])]}
        onChange={(varyOn) => onChange(varyOn ? { varyOn } : { varyOn: undefined, varyBound: undefined })}
      />
      {hasTarget && (
        <SelectField
          label={say("Target", "Cíl")}
          value={params.varyBound ?? ""}
          options={bounds}
          onChange={(bound) => onChange({ varyOn: on, varyBound: bound || undefined })}
        />
      )}
      {hasTarget && params.varyBound && (
        <NumberField
          label={say("Per cent", "Procent")}
          value={limitIn(params)}
          bounds={{ min: 0, max: 100 }}
          problem={problem}
          onChange={(varyLimit) => onChange({ varyLimit })}
        />
      )}
    </div>
  );
}

const limitIn = ({ varyLimit, varyBound }: VaryParams): string => varyLimit ?? (varyBound === "<=" ? "5" : "50");

function Findings({ view, isCurrent }: { view: SweepView; isCurrent: boolean }): VNode {
  const { report, charts, warnings, assumptions } = view;
  return (
    <div class="stack findings" data-stale={!isCurrent}>
      {charts.slice(1).map((chart) => (
        <ChartFigure key={chart.id} chart={chart} />
      ))}
      <p class="hint">{report.summary.filter((line) => !charts[0].takeaway.includes(line)).join(" ")}</p>
      <Remarks warnings={warnings} assumptions={assumptions} />
      {isCurrent && <ReportDownloads report={() => report} charts={() => charts} />}
    </div>
  );
}

/** The variables, the target and the charts of a card that is open. */
export function OpenForm({
  subject,
  params,
  onChange,
  onApply,
}: {
  subject: Varied;
  params: VaryParams;
  onChange: Change;
  /** Puts the value that meets the target into the adventure. */
  onApply?: (edit: LeverEdit) => void;
}): VNode {
  const listed = useJob("variables", [subject]);
  const offered = listed.value ?? [];
  const chosen = chosenIn(params, offered);
  const hasTarget = chosen.length === 1;
  const { varyOn, varyBound } = params;
  const order = {
    vary: chosen.map(({ name, values }) => ({ name, values })),
    ...(hasTarget && varyOn && varyBound
      ? { target: `${varyOn} ${varyBound} ${limitIn(params).replace("%", "")}%` }
      : { on: varyOn }),
  };
  const isListed = !listed.isPending && !listed.problem;
  const job = useLongJob(lane, "sweep", isListed && chosen.length > 0 ? [subject, order] : undefined);
  const { value: view, problem } = job;
  const [key, name] = problem?.place.path ?? [];
  const faulty =
    key === "vary" ? (chosen.find((it) => it.name === name) ?? (hasTarget ? chosen[0] : undefined)) : undefined;
  const best = job.isCurrent ? view?.best : undefined;
  const isOfLimit = Boolean(problem?.code.startsWith("bound-"));
  return (
    <div class="stack" aria-busy={listed.isPending || job.state === "running"}>
      {view && (
        <div class="findings" data-stale={!job.isCurrent}>
          <ChartFigure chart={view.charts[0]} />
        </div>
      )}
      <div class="stack screen-only">
        {chosen.map((it) => (
          <VariableFields
            key={it.place}
            chosen={it}
            offered={offered}
            problem={it === faulty ? problem : undefined}
            onChange={onChange}
          />
        ))}
        {isListed && chosen.length === 0 && (
          <p>
            {say(
              "There is nothing to vary. Give a number in the roll a name, as in b = 4; 1k10 + b > 12.",
              "Není tu co měnit. Pojmenujte v hodu nějaké číslo, třeba b = 4; 1k10 + b > 12.",
            )}
          </p>
        )}
        <p class="hint">
          {say(
            "2..12 is every number from 2 to 12, and 2..12:2 every second one. List others with commas, or write “all” for every choice.",
            "2..12 jsou všechna čísla od 2 do 12, 2..12:2 každé druhé. Jiné hodnoty oddělte čárkami, „vše“ zastupuje všechny možnosti.",
          )}
        </p>
        {/* A chance or a limit that is wrong leaves no answer, and must still be there to mend. */}
        {(varyOn !== undefined || Boolean(view?.chances.length)) && (
          <TargetFields {...{ params, view, hasTarget, onChange }} problem={isOfLimit ? problem : undefined} />
        )}
        <div class="actions">
          {best && onApply && (
            <Button once kind="primary" onClick={() => onApply(best.edit)}>
              {say("Apply", "Použít")}: {best.words}
            </Button>
          )}
          {params.vary2 === undefined ? (
            <Button disabled={offered.length < 2} onClick={() => onChange({ vary1: chosen.at(0)?.name, vary2: "" })}>
              {say("Vary a second thing", "Měnit ještě něco")}
            </Button>
          ) : (
            <Button onClick={() => onChange({ vary2: undefined, values2: undefined })}>
              {say("Vary only the first", "Měnit jen první")}
            </Button>
          )}
          <Button kind="quiet" onClick={() => onChange(varyParamsOf({}))}>
            {say("Stop varying", "Přestat měnit")}
          </Button>
        </div>
        <ProblemNote
          problem={listed.isPending ? undefined : (listed.problem ?? (faulty || isOfLimit ? undefined : problem))}
        />
        <JobProgress job={job} doing={say("Trying the values", "Zkouším hodnoty")} />
      </div>
      {view && <Findings view={view} isCurrent={job.isCurrent} />}
    </div>
  );
}
