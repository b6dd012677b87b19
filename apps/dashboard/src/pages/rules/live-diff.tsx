import { proxy } from "comlink";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { DiffReading } from "../../engine/analyses.ts";
import { useJob } from "../../engine/client.ts";
import { say } from "../../state/preferences.ts";
import { type Params, route, setParams } from "../../state/route.ts";
import { changedRules } from "../../state/rules.ts";
import { ChartFigure } from "../../ui/chart-card.tsx";
import { Button, CheckField, ProblemNote, SelectField } from "../../ui/fields.tsx";
import { Results } from "../../ui/results.tsx";
import { ReportTables } from "../../ui/tables.tsx";
import { downloadReport } from "../../ui/transfer.ts";
import type { Draft } from "../adventure/draft.ts";
import { linesOf, readIntents } from "../adventure/intents/intent-draft.ts";
import { chosenAdventure } from "../adventure/library.ts";
import { readingOf } from "../adventure/reading.ts";
import { MissingAdventure, withAdventureInLink } from "./chosen-adventure.tsx";

const isSuite = (source = "suite"): boolean => source === "suite" || source === "duels";

export function sharedDiff(params: Params): Params {
  return isSuite(params.over) ? { ...params, link: undefined } : withAdventureInLink(params, "over");
}

/** An intent may be of a row that could not be read, so an adventure with an error goes without them. */
function readingWithIntents(draft: Draft): DiffReading {
  const reading = readingOf(draft);
  const expect = reading.problems.length > 0 ? [] : readIntents(draft).flatMap(({ line }) => line ?? []);
  const unreadIntents = linesOf(draft).filter((line) => !expect.includes(line));
  return { ...reading, adventure: { ...reading.adventure, expect }, unreadIntents };
}

export function LiveDiff(): VNode {
  const { over: source = "suite", link, played } = route.value.params;
  const chosen = chosenAdventure(isSuite(source) ? "hlidka" : source, link);
  const sources = [
    ["suite", say("Typical rolls of both games", "Typické hody obou her")],
    ["duels", say("The same with duels (slower)", "Totéž i se souboji (pomalejší)")],
    ...chosen.options,
  ] as const;
  const draft = isSuite(source) ? undefined : chosen.draft;
  const reading = useMemo(() => draft && readingWithIntents(draft), [draft]);
  const [progress, setProgress] = useState(0);
  const hasChanges = changedRules.value.length > 0;
  const exact = useJob("diff", hasChanges && chosen.draft ? [reading, source === "duels"] : undefined);
  const plays = reading !== undefined && played !== undefined;
  const whole = useJob("playedDiff", hasChanges && plays ? [reading, proxy(setProgress)] : undefined);
  // The exact chances follow the editor at once, and the evening joins them when it has been played.
  const isPlaying = plays && whole.isPending;
  const diff = plays && !isPlaying ? whole : exact;
  const { report, chart } = diff.value ?? {};
  return (
    <section class="card stack" aria-label={say("What the change moves", "Co změna posune")}>
      <h2>{say("What the change moves", "Co změna posune")}</h2>
      <SelectField<string>
        label={say("Measured on", "Měřeno na")}
        value={source}
        options={sources}
        onChange={(over) => setParams({ over })}
      />
      {reading && (
        <CheckField
          label={say("Play the evening too (slower)", "Odehrát i večer (pomalejší)")}
          value={plays}
          onChange={(isOn) => setParams({ played: isOn ? "1" : undefined })}
        />
      )}
      {hasChanges && isPlaying && (
        <div class="actions playing">
          <span class="hint" role="status">
            {say("Playing the evening under both sets of rules…", "Hraji večer podle obojích pravidel…")}
          </span>
          <progress value={progress} aria-label={say("Evenings played", "Odehrané večery")} />
          <Button onClick={() => setParams({ played: undefined })}>{say("Stop", "Zastavit")}</Button>
        </div>
      )}
      {!hasChanges && (
        <p class="hint">
          {say(
            "The books' rules are in force. Change a setting, or try an example, and the odds that move appear here.",
            "Platí pravidla z příruček. Změňte nastavení nebo zkuste ukázku a zde uvidíte, které šance se posunou.",
          )}
        </p>
      )}
      {!chosen.draft && <MissingAdventure chosen={chosen} />}
      {hasChanges && chosen.draft && (
        <Results of={diff}>
          <ProblemNote problem={diff.problem} />
          {chart && <ChartFigure chart={chart} />}
          {report?.summary.slice(chart ? 1 : 0).map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
          {report?.notes.map((note) => (
            <p key={note} class="warning">
              {note}
            </p>
          ))}
          {report && (
            <>
              <details>
                <summary>{say("All the changes", "Všechny změny")}</summary>
                <ReportTables tables={report.tables} />
              </details>
              <div class="actions end">
                <span class="hint">{say("Download the report", "Stáhnout zprávu")}:</span>
                {(["html", "md", "xlsx"] as const).map((format) => (
                  <Button key={format} onClick={() => downloadReport(report, format, chart ? [chart] : [])}>
                    {format.toUpperCase()}
                  </Button>
                ))}
              </div>
            </>
          )}
        </Results>
      )}
    </section>
  );
}
