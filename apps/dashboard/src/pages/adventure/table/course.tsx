// The whole evening in a list: how each scene went or may go, and a way to any of them.
import { markFighter, NO_MARKS, SCENE_OUTCOMES } from "@kostka/workbench/table-marks";
import type { VNode } from "preact";
import { say, translate } from "../../../state/preferences.ts";
import { Button, CheckField } from "../../../ui/fields.tsx";
import { percent } from "./parts.tsx";
import type { Table } from "./use-table.ts";

/** A long adventure lists only the scenes around the present one. */
const REACH = 25;

function remarkOn({ adventure, marks, now, replay }: Table, index: number): string {
  const scene = adventure.obstacles[index];
  const { outcome } = marks.scenes[index];
  if (index < now.at && !outcome) return say("skipped", "přeskočeno");
  if (index < now.at && "fight" in scene)
    return outcome === "passed" ? say("won", "výhra") : say("not won", "bez výhry");
  if (index < now.at && outcome)
    return "harm" in scene || "rest" in scene ? say("played", "odehráno") : translate(SCENE_OUTCOMES[outcome]);
  const ahead = replay?.scenes[index];
  if (ahead?.reached.probability === 0) return say("not reached", "nedojde na ni");
  if (ahead?.death.probability) return `${say("a death", "smrt")} ${percent(ahead.death)}`;
  return ahead?.knockOut.probability ? `${say("someone down", "někdo k zemi")} ${percent(ahead.knockOut)}` : "";
}

export function Course({ table }: { table: Table }): VNode {
  const { marks, now, mark } = table;
  const title = say("Scenes", "Scény");
  const first = Math.max(0, now.at - REACH);
  return (
    <section class="card stack screen-only" aria-label={title}>
      <h2>{title}</h2>
      <ol class="table-course">
        {marks.scenes.slice(first, now.at + REACH).map(({ name }, place) => {
          const at = first + place;
          return (
            <li key={at}>
              <button
                type="button"
                aria-current={at === now.at ? "step" : undefined}
                onClick={() => mark((it) => ({ ...it, at }))}
              >
                <span>
                  {at + 1}. {name}
                </span>{" "}
                <small>{remarkOn(table, at)}</small>
              </button>
            </li>
          );
        })}
      </ol>
      <details>
        <summary>{say("Who is playing", "Kdo hraje")}</summary>
        {now.party.map((who) => (
          <CheckField
            key={who.index}
            label={who.name}
            value={!marks.party[who.index]?.isOut}
            onChange={(isIn) => mark((it) => markFighter(it, who, () => ({ isOut: !isIn })))}
          />
        ))}
      </details>
      <div class="actions">
        <Button onClick={() => mark(() => NO_MARKS)}>{say("Start over", "Začít znovu")}</Button>
      </div>
      <p class="hint">
        {say(
          "What you mark here stays in this browser, and does not change the prepared adventure.",
          "Co tu zapíšete, zůstane v tomto prohlížeči a připravené dobrodružství to nezmění.",
        )}
      </p>
    </section>
  );
}
