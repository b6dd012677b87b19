import { formatSigned } from "@kostka/dice";
import type { Request } from "@kostka/rules";
import type { Explanation } from "@kostka/workbench";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../engine/client.ts";
import type { AnswerView } from "../engine/views.ts";
import { withRoll } from "../state/dice.ts";
import { language, say } from "../state/preferences.ts";
import { goTo, paramsOf } from "../state/route.ts";
import { Button, ProblemNote } from "../ui/fields.tsx";
import { Facts, Remarks } from "../ui/tables.tsx";

export function Modifiers({ modifiers }: Pick<Explanation, "modifiers">): VNode | null {
  if (modifiers.length === 0) return null;
  return (
    <ul class="modifiers" aria-label={say("Modifiers", "Opravy")}>
      {modifiers.map(({ label, value, counted, reason }, index) => (
        <li key={index} class={counted ? undefined : "ignored"}>
          <span>
            {label} <strong>{formatSigned(value, language.value)}</strong>
          </span>
          {reason && <em>{reason}</em>}
        </li>
      ))}
    </ul>
  );
}

export function ChanceBars({ chances }: Pick<AnswerView, "chances">): VNode | null {
  if (chances.length === 0) return null;
  return (
    <ul class="chances">
      {chances.map(({ name, label, text, remark, chance }) => (
        <li key={name}>
          <span>
            {label} {remark && <small>({remark})</small>}
          </span>
          <strong>{text}</strong>
          <span class="bar">
            <span style={{ width: `${100 * chance.probability}%` }} />
          </span>
        </li>
      ))}
    </ul>
  );
}

export function OpenAsScript({ script }: { script: string }): VNode {
  return (
    <Button onClick={() => goTo("dice", withRoll(paramsOf("dice"), script))}>
      {say("Open as script", "Otevřít jako skript")}
    </Button>
  );
}

const MOST_STEPS = 400;

/** A button that rolls once, and the roll told die by die. */
export function useRoll(request: Request): { button: VNode; story: VNode | null } {
  const key = JSON.stringify(request);
  const [order, setOrder] = useState<{ key: string; seed: number }>();
  const seed = order?.key === key ? order.seed : undefined;
  const { value: roll, problem } = useJob("rollOnce", seed === undefined ? undefined : [request, seed]);
  const button = (
    <Button onClick={() => setOrder({ key, seed: Math.floor(Math.random() * 1e9) })}>
      {say("Roll once", "Hodit si")}
    </Button>
  );
  if (seed === undefined) return { button, story: null };
  if (problem || !roll) return { button, story: <ProblemNote problem={problem} /> };
  const happened = roll.results.filter(({ value }) => value !== false || roll.results.length === 1);
  const steps = roll.story.slice(0, MOST_STEPS).join("\n") + (roll.story.length > MOST_STEPS ? "\n…" : "");
  const story = (
    <div class="story" role="status">
      <strong>
        {happened
          .map(({ label, value }) =>
            value === true ? label : `${label}: ${value === false ? say("no", "ne") : value}`,
          )
          .join(" · ")}
      </strong>
      {roll.story.length > 8 ? (
        <details>
          <summary>{say("Die by die", "Kostku po kostce")}</summary>
          <pre>{steps}</pre>
        </details>
      ) : (
        <pre>{steps}</pre>
      )}
    </div>
  );
  return { button, story };
}

export function AnswerCard({ view, request }: { view: AnswerView; request: Request }): VNode {
  const { headline } = view;
  const roll = useRoll(request);
  return (
    <section class="card answer" aria-label={say("Answer", "Výsledek")}>
      <div class="answer-top">
        <div aria-live="polite">
          <p class="hint">{headline.label}</p>
          <p class="headline">{headline.value}</p>
          <p>{[headline.sentence, ...view.notes].join(" ")}</p>
        </div>
        {view.percentiles.length > 0 ? <Facts lines={view.percentiles} /> : <ChanceBars chances={view.chances} />}
      </div>
      <Modifiers modifiers={view.modifiers} />
      <Remarks {...view} />
      <div class="actions">
        <p class="reading">
          <code>{view.short}</code> <span class="hint">({view.method})</span>
        </p>
        {roll.button}
        <OpenAsScript script={view.script} />
      </div>
      {roll.story}
    </section>
  );
}
