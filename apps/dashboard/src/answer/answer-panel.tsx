import type { Request } from "@kostka/workbench";
import type { Game } from "@kostka/workbench/catalogue";
import type { VNode } from "preact";
import { type Computed, useJob } from "../engine/client.ts";
import type { AnswerView } from "../engine/views.ts";
import { editForm } from "../state/forms.ts";
import { ChartCards } from "../ui/chart-card.tsx";
import { Results } from "../ui/results.tsx";
import { VaryCard } from "../vary/vary-card.tsx";
import { AnswerCard } from "./answer-card.tsx";
import { Simulation } from "./simulation.tsx";

/** Everything about one request: the answer first, then its charts and a simulation. */
export function AnswerPanel({
  answer,
  request,
  game,
}: {
  answer: Computed<AnswerView>;
  request: Request;
  game: Game;
}): VNode {
  const { value: view, problem, isPending } = answer;
  // The charts wait for the first answer only. After that they are worked out beside it.
  const explored = useJob("curves", view ? [request] : undefined);
  const charts = view ? [...(view.split ? [view.split] : []), ...view.charts, ...(explored.value ?? [])] : [];
  return (
    <Results of={{ ...answer, isPending: isPending || (!problem && explored.isPending) }}>
      {view && <AnswerCard view={view} request={request} />}
      <ChartCards charts={charts.slice(0, 1)} />
      <VaryCard subject={{ request }} onChange={editForm} />
      <ChartCards charts={charts.slice(1)} />
      {view && !problem && <Simulation request={request} game={game} hasExact={view.isExact} />}
    </Results>
  );
}
