import { formatChanceBriefly } from "@kostka/base";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { DiffReading, DiffView } from "../../engine/analyses.ts";
import { type Computed, Lane, useJob } from "../../engine/client.ts";
import { useLongJob } from "../../engine/long-job.ts";
import { language, say, translate } from "../../state/preferences.ts";
import { type Params, route, setParams } from "../../state/route.ts";
import { changedRules, cleanRules, editRules } from "../../state/rules.ts";
import type { Gist } from "../../ui/answer-first.tsx";
import { ChartFigure } from "../../ui/chart-card.tsx";
import { Button, CheckField, ProblemNote, SelectField } from "../../ui/fields.tsx";
import { JobProgress } from "../../ui/job-progress.tsx";
import { Results } from "../../ui/results.tsx";
import { ReportTables } from "../../ui/tables.tsx";
import { downloadReport } from "../../ui/transfer.ts";
import type { Draft } from "../adventure/draft.ts";
import { linesOf, readIntents } from "../adventure/intents/intent-draft.ts";
import { chosenAdventure } from "../adventure/library.ts";
import { readingOf } from "../adventure/reading.ts";
import { MissingAdventure, withAdventureInLink } from "./chosen-adventure.tsx";
import { EXAMPLES } from "./examples.ts";

const lane = new Lane();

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

function gistOf({ chart, report }: DiffView, label: string): Gist {
  const [largest] = chart?.kind === "shift" ? chart.shifts : [];
  if (!largest)
    return {
      value: "0",
      label: say("No chance moved", "Žádná šance se neposunula"),
      sentence: report.summary.slice(1).join(" "),
    };
  const { before, after } = largest;
  const [from, to] = [before, after].map((chance) => formatChanceBriefly(chance, language.value));
  return { value: to, label, sentence: `${largest.label} (${from} → ${to})` };
}

/** Until a rule is changed, the page shows what this one would do. */
const [[SAMPLE_NAME, SAMPLE_RULES]] = EXAMPLES;

/** The diff of the rules in force against the books: in brief, and as a card. */
export function useLiveDiff(): { gist?: Gist; progress: Computed<unknown>; card: VNode } {
  const { over: source = "suite", link, played } = route.value.params;
  const chosen = chosenAdventure(isSuite(source) ? "hlidka" : source, link);
  const sources = [
    ["suite", say("Typical rolls of both games", "Typické hody obou her")],
    ["duels", say("The same with duels (slower)", "Totéž i se souboji (pomalejší)")],
    ...chosen.options,
  ] as const;
  const draft = isSuite(source) ? undefined : chosen.draft;
  const reading = useMemo(() => draft && readingWithIntents(draft), [draft]);
  const hasChanges = changedRules.value.length > 0;
  const exact = useJob("diff", hasChanges && chosen.draft ? [reading, source === "duels"] : undefined);
  const plays = reading !== undefined && played !== undefined;
  const whole = useLongJob(lane, "playedDiff", hasChanges && plays ? [reading] : undefined);
  // The exact chances follow the editor at once, and the evening joins them when it has been played.
  const diff = whole.state === "over" ? { ...whole, isPending: false } : exact;
  const { report, chart } = diff.value ?? {};
  const sample = useJob("sampleDiff", hasChanges ? undefined : [cleanRules(SAMPLE_RULES)]);
  const sampleTitle = `${say("What if", "Co kdyby")}: ${translate(SAMPLE_NAME)}`;
  const sampleChart = useMemo(
    () => sample.value?.chart && { ...sample.value.chart, id: "sample", title: sampleTitle },
    [sample.value],
  );
  const shown = hasChanges ? diff : sample;
  const gist =
    shown.value && gistOf(shown.value, hasChanges ? say("Most changed chance", "Největší posun") : sampleTitle);
  const card = (
    <section class="card stack" aria-label={say("What the change moves", "Co změna posune")}>
      <h2>{say("What the change moves", "Co změna posune")}</h2>
      {(hasChanges || !isSuite(source)) && (
        <SelectField<string>
          label={say("Measured on", "Co porovnat")}
          value={source}
          options={sources}
          onChange={(over) => setParams({ over })}
        />
      )}
      {reading && (
        <CheckField
          label={say("Play the evening too (slower)", "Odehrát i večer (pomalejší)")}
          value={plays}
          onChange={(isOn) => setParams({ played: isOn ? "1" : undefined })}
        />
      )}
      <JobProgress
        job={whole}
        doing={say(
          "Playing the evening under both sets of rules",
          "Odehrávám večer podle příruček i podle vašich pravidel",
        )}
      />
      {!hasChanges && (
        <p class="hint">
          {say(
            "The books' rules are in force. Change any, and the chances that it moves appear here. Until then, this is an example on typical rolls.",
            "Platí pravidla z příruček. Změňte kterékoli a uvidíte tu, které šance posune. Zatím je tu ukázka na typických hodech.",
          )}
        </p>
      )}
      {!hasChanges && <Results of={sample}>{sampleChart && <ChartFigure chart={sampleChart} />}</Results>}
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
      <div class="actions">
        <span class="hint">{hasChanges ? say("Try instead", "Zkuste místo toho") : say("Try", "Zkuste")}:</span>
        {EXAMPLES.map(([name, rules]) => (
          <Button key={name.en} onClick={() => editRules(cleanRules(rules))}>
            {translate(name)}
          </Button>
        ))}
      </div>
    </section>
  );
  return hasChanges && !chosen.draft
    ? {
        gist: { value: "?", label: say("Pick what to measure on", "Vyberte, co porovnat") },
        progress: { isPending: false },
        card,
      }
    : { gist, progress: shown, card };
}
