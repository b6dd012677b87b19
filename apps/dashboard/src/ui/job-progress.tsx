import { formatPercent } from "@kostka/base";
import type { VNode } from "preact";
import type { LongJob } from "../engine/long-job.ts";
import { language, say } from "../state/preferences.ts";
import { Button } from "./fields.tsx";

/** How far a long job has come, with a button that stops it or starts it again. Nothing once it is over. */
export function JobProgress({ job, doing }: { job: LongJob<unknown>; doing: string }): VNode | null {
  const { state, share, setStopped } = job;
  if (state !== "running" && state !== "stopped") return null;
  const isStopped = state === "stopped";
  return (
    <div class="job-progress screen-only" data-state={state}>
      <p>
        <span role="status">{isStopped ? say("Stopped", "Zastaveno") : doing}</span>
        {!isStopped && ` (${formatPercent(share, language.value, 0)})`}
      </p>
      <Button onClick={() => setStopped(!isStopped)}>
        {isStopped ? say("Start again", "Spustit znovu") : say("Stop", "Zastavit")}
      </Button>
      {!isStopped && <progress value={share} aria-label={say("Progress", "Průběh")} />}
    </div>
  );
}
