import { type Language, NOTE_KINDS, type Report, refuse, text } from "@kostka/base";
import { eveningCharts } from "@kostka/charts";
import type { EveningStory } from "@kostka/workbench";
import { eveningJson, eveningReport, playEvening, storyJson, storyOf } from "@kostka/workbench/play";
import { remarksText } from "../answer-text.ts";
import { withProgress } from "../progress.ts";
import { respond, type Session } from "../session.ts";
import { paragraphs, reportText, wrapped } from "../terminal.ts";
import { type AdventureFlags, adventureOf, workOn } from "./adventure.ts";
import { withHouseRules } from "./ask.ts";
import { deliver, formatOf, type OutFlags } from "./output.ts";

export interface PlayFlags extends AdventureFlags, OutFlags {
  readonly trials?: string;
  readonly seed?: string;
  readonly workers?: string;
  readonly story?: boolean;
  readonly show?: string;
}

/** An evening rests on many assumptions, so they share one paragraph, and the warnings come last, where they are seen. */
function eveningText(report: Report, isWhole: boolean): string {
  const { summary, notes, language } = report;
  const label = `${NOTE_KINDS.assumption[language]}: `;
  const assumed = notes
    .filter((note) => note.startsWith(label))
    .map((note) => note.slice(label.length).replace(/\.$/, ""));
  const warnings = notes.filter((note) => !note.startsWith(label));
  return paragraphs(
    reportText({ ...report, summary: summary.map((sentence) => wrapped(sentence)), notes: [] }),
    isWhole &&
      assumed.length > 0 &&
      `${text("Assumed", "Předpoklady")[language]}\n${wrapped(assumed.join("; "), "  ")}`,
    warnings.map((warning) => wrapped(warning, "", "  ")).join("\n"),
  );
}

function storyText({ seed, scenes, closing, warnings }: EveningStory, title: string, language: Language): string {
  const linesText = (lines: readonly string[]): string => lines.map((line) => wrapped(line, "  ", "  ")).join("\n");
  return paragraphs(
    `${title || text("An evening", "Večer")[language]} (${text("seed", "semínko")[language]} ${seed})`,
    ...scenes.map(({ name, lines }) => `${name}\n${linesText(lines)}`),
    `${closing[0]}\n${linesText(closing.slice(1))}`,
    remarksText({ warnings }, language),
  );
}

function checkFlags(flags: PlayFlags, isStory: boolean): void {
  const stray = (["trials", "workers", "out"] as const).find((key) => flags[key] !== undefined);
  if (isStory && stray) {
    throw refuse(
      "conflicting-flags",
      "This does not go with --story, which prints one evening.",
      "Tohle nejde dohromady s přepínačem --story, který vypíše jediný večer.",
      stray,
    );
  }
  // A wrong name must not cost a long run.
  if (flags.out !== undefined) formatOf(flags.out);
}

export async function runPlay(file: string | undefined, flags: PlayFlags, session: Session): Promise<void> {
  const { language, rules } = session;
  const { trials, seed, workers, show, story: isStory = show !== undefined } = flags;
  checkFlags(flags, isStory);
  const loaded = await adventureOf(file, flags);
  const { content: adventure } = loaded;
  if (isStory) {
    const story = storyJson(await workOn(loaded, () => storyOf(adventure, { rules, seed, show })), language);
    respond(
      session,
      () => story,
      () => withHouseRules(session, storyText(story, adventure.title, language)),
    );
    return;
  }
  const played = await workOn(loaded, () =>
    withProgress(language, (onProgress) => playEvening(adventure, { rules, trials, seed, workers, onProgress })),
  );
  const output = {
    report: eveningReport(played, language),
    asText: (report: Report) => eveningText(report, flags.out === undefined),
    json: () => eveningJson(played, language),
    charts: () => eveningCharts(played, language),
  };
  await deliver(output, flags, session);
}
