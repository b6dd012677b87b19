import type { VNode } from "preact";
import { useJob } from "../../engine/client.ts";
import { say } from "../../state/preferences.ts";
import { route, setParams } from "../../state/route.ts";
import { changedRules } from "../../state/rules.ts";
import { ChartFigure } from "../../ui/chart-card.tsx";
import { Button, ProblemNote, SelectField } from "../../ui/fields.tsx";
import { Results } from "../../ui/results.tsx";
import { ReportTables } from "../../ui/tables.tsx";
import { downloadReport } from "../../ui/transfer.ts";
import { readingOf } from "../adventure/draft.ts";
import { adventureOptions, chosenAdventure } from "../adventure/library.ts";

export function LiveDiff(): VNode {
  const sources = [
    ["suite", say("Typical rolls of both games", "Typické hody obou her")],
    ["duels", say("The same with duels (slower)", "Totéž i se souboji (pomalejší)")],
    ...adventureOptions(),
  ] as const;
  const [source] = sources.find(([id]) => id === route.value.params.over) ?? sources[0];
  const adventure =
    source === "suite" || source === "duels" ? undefined : readingOf(chosenAdventure(source).draft).adventure;
  const hasChanges = changedRules.value.length > 0;
  const diff = useJob("diff", hasChanges ? [adventure, source === "duels"] : undefined);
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
      {!hasChanges && (
        <p class="hint">
          {say(
            "The books' rules are in force. Change a setting, or try an example, and the odds that move appear here.",
            "Platí pravidla z příruček. Změňte nastavení nebo zkuste ukázku a zde uvidíte, které šance se posunou.",
          )}
        </p>
      )}
      {hasChanges && (
        <Results of={diff}>
          <ProblemNote problem={diff.problem} />
          {chart && <ChartFigure chart={chart} />}
          {report?.summary.slice(chart ? 1 : 0).map((sentence) => (
            <p key={sentence}>{sentence}</p>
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
