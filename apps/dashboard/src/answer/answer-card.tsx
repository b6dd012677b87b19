import { formatSigned } from "@kostka/base";
import type { Explanation, Request } from "@kostka/workbench";
import { BANDS } from "@kostka/workbench/present";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../engine/client.ts";
import type { AnswerView } from "../engine/views.ts";
import { withRoll } from "../state/dice.ts";
import { editFormOn } from "../state/forms.ts";
import { language, say, translate } from "../state/preferences.ts";
import { Button, ProblemNote } from "../ui/fields.tsx";
import { Facts, Remarks } from "../ui/tables.tsx";

export function Modifiers({ modifiers }: Pick<Explanation, "modifiers">): VNode | null {
  if (modifiers.length === 0) return null;
  return (
    <ul class="modifiers" aria-label={say("Modifiers", "Co se k hodu přičítá")}>
      {modifiers.map(({ label, value, counted, reason, roll }, index) => (
        <li key={index} class={counted ? undefined : "ignored"}>
          <span>
            {label} <strong>{roll ?? formatSigned(value, language.value)}</strong>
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

export function Bands({ bands }: Pick<AnswerView, "bands">): VNode | null {
  if (bands.length === 0) return null;
  return (
    <details>
      <summary>{translate(BANDS)}</summary>
      <ChanceBars chances={bands} />
    </details>
  );
}

export function OpenAsScript({ script }: { script: string }): VNode {
  return (
    <Button onClick={() => editFormOn("dice", (params) => withRoll(params, script))}>
      {say("Open as script", "Otevřít jako skript")}
    </Button>
  );
}

const MOST_STEPS = 400;
const MOST_OPEN_STEPS = 15;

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
  const told = roll.telling.slice(0, MOST_STEPS).join("\n") + (roll.telling.length > MOST_STEPS ? "\n…" : "");
  const story = (
    <div class="story" role="status">
      <strong>{roll.outcome.join(" · ")}</strong>
      {roll.telling.length > MOST_OPEN_STEPS ? (
        <details>
          <summary>{say("Step by step", "Krok za krokem")}</summary>
          <pre>{told}</pre>
        </details>
      ) : (
        <pre>{told}</pre>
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
      <Bands bands={view.bands} />
      {view.summaries.length > 0 && <p>{view.summaries.join(" ")}</p>}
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
