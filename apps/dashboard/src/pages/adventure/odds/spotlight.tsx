import { spotlightChart } from "@kostka/charts";
import { type Sheet, SPOTLIGHT_KINDS, SPOTLIGHT_WORDS } from "@kostka/workbench/sheet";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { language, say, translate } from "../../../state/preferences.ts";
import { ChartFigure } from "../../../ui/chart-card.tsx";

const MOST_NAMED = 12;

/** It helps to prepare an evening and not to run one, so the printed sheet does without it. */
export function Spotlight({ sheet }: { sheet: Sheet }): VNode | null {
  const chart = useMemo(() => spotlightChart(sheet, language.value), [sheet, language.value]);
  if (!chart) return null;
  return (
    <div class="card stack screen-only">
      <ChartFigure chart={chart} />
      <dl class="spotlights">
        {sheet.spotlight.map((member) => (
          <div key={member.name}>
            <dt>{member.name}</dt>
            {member.best.length === 0 && <dd>{say("Never the best", "Nikdy nevyniká")}</dd>}
            {SPOTLIGHT_KINDS.filter((kind) => member[kind].length > 0).map((kind) => (
              <dd key={kind}>
                <span class="hint">{translate(SPOTLIGHT_WORDS[kind])}:</span>{" "}
                {member[kind].slice(0, MOST_NAMED).join(", ")}
                {member[kind].length > MOST_NAMED && "…"}
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </div>
  );
}
