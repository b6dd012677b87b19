import type { Adventure } from "@kostka/workbench/adventure";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../../../engine/client.ts";
import type { EveningView } from "../../../engine/evening-view.ts";
import { say, translate } from "../../../state/preferences.ts";
import { Button, ProblemNote } from "../../../ui/fields.tsx";
import { Results } from "../../../ui/results.tsx";

/** One evening in words, roll by roll. Each press tells another. */
export function Storyteller({ adventure, worst }: { adventure: Adventure; worst: EveningView["worst"] }): VNode {
  const [order, setOrder] = useState<{ seed: number; show?: string }>();
  const told = useJob("story", order && [adventure, order.seed, order.show]);
  const story = told.problem ? undefined : told.value;
  const tell = (show?: string): void => setOrder({ seed: Math.floor(1e9 * Math.random()), show });
  const title = say("One evening, roll by roll", "Jeden večer, hod za hodem");
  return (
    <section class={order ? "card stack" : "card stack screen-only"} aria-label={title}>
      <h2>{title}</h2>
      <div class="actions">
        <Button onClick={() => tell()}>{say("Tell me one", "Vyprávět jeden večer")}</Button>
        <Button disabled={!worst} onClick={() => tell(worst)}>
          {say("One that goes badly", "Večer, který dopadne zle")}
        </Button>
        {order && (
          <Button kind="quiet" onClick={() => setOrder(undefined)}>
            {say("Hide", "Skrýt")}
          </Button>
        )}
      </div>
      {!worst && (
        <p class="hint">
          {say(
            "None of the evenings played had a death or a defeat.",
            "V žádném z odehraných večerů nikdo nezemřel ani družina neprohrála.",
          )}
        </p>
      )}
      {order && (
        <Results of={{ isPending: told.isPending }}>
          <ProblemNote problem={told.problem} />
          {story && (
            <div class="stack tale">
              <p class="story" role="status">
                {story.closing.map(translate).join(" ")}
              </p>
              {story.scenes.map(({ name, lines }, index) => (
                <div key={index}>
                  <h3>{name}</h3>
                  {lines.map((line, place) => (
                    <p key={place}>{translate(line)}</p>
                  ))}
                </div>
              ))}
            </div>
          )}
        </Results>
      )}
    </section>
  );
}
