import { type Language, text } from "@kostka/base";
import { eveningCharts, leverCharts } from "@kostka/charts";
import type { EveningStory } from "@kostka/workbench";
import type { Adventure } from "@kostka/workbench/adventure";
import type { Loaded } from "@kostka/workbench/files";
import { eveningJson, eveningReport, playEvening, storyJson, storyOf } from "@kostka/workbench/play";
import { remarksText } from "../answer-text.ts";
import { withProgress } from "../progress.ts";
import { respond, type Session } from "../session.ts";
import { paragraphs, wrapped } from "../terminal.ts";
import { type AdventureFlags, adventureOf, workOn } from "./adventure.ts";
import { withHouseRules } from "./ask.ts";
import { refuseBeside, refuseWithout } from "./conflicts.ts";
import { checkOut, deliver } from "./output.ts";
import { remarkedText } from "./remarked-text.ts";
import type { SweepFlags } from "./sweep.ts";

export interface PlayFlags extends AdventureFlags, SweepFlags {
  readonly levers?: boolean;
  readonly story?: boolean;
  readonly show?: string;
}

function storyText({ seed, scenes, closing, warnings }: EveningStory, title: string, language: Language): string {
  const linesText = (lines: readonly string[]): string => lines.map((line) => wrapped(line, "  ", "  ")).join("\n");
  return paragraphs(
    `${title || text("An evening", "Večer")[language]} (${text("seed", "číslo simulace")[language]} ${seed})`,
    ...scenes.map(({ name, lines }) => `${name}\n${linesText(lines)}`),
    `${closing[0]}\n${linesText(closing.slice(1))}`,
    remarksText({ warnings }, language),
  );
}

async function runSweep(loaded: Loaded<Adventure>, flags: PlayFlags, session: Session): Promise<void> {
  const [{ sweepEvening }, { deliverSweep }] = await Promise.all([
    import("@kostka/workbench/sweep"),
    import("./sweep.ts"),
  ]);
  const { language, rules } = session;
  const sweep = await workOn(loaded, () =>
    withProgress(language, (onProgress) =>
      sweepEvening(loaded.content, { ...flags, vary: flags.vary, language, rules, onProgress }),
    ),
  );
  await deliverSweep(sweep, flags, session);
}

async function runLevers(loaded: Loaded<Adventure>, flags: PlayFlags, session: Session): Promise<void> {
  const { findLevers, leversJson, leversReport } = await import("@kostka/workbench/levers");
  const { language, rules } = session;
  const found = await workOn(loaded, () =>
    withProgress(language, (onProgress) => findLevers(loaded.content, { ...flags, rules, onProgress })),
  );
  const output = {
    report: leversReport(found, language),
    asText: remarkedText(flags),
    json: () => leversJson(found, language),
    charts: () => leverCharts(found, language),
  };
  await deliver(output, flags, session);
}

export async function runPlay(file: string | undefined, flags: PlayFlags, session: Session): Promise<void> {
  const { language, rules } = session;
  const { trials, seed, workers, show, story: isStory = show !== undefined } = flags;
  refuseBeside({ ...flags, story: isStory }, "story", ["trials", "workers", "out", "vary", "levers"]);
  refuseBeside(flags, "levers", ["vary"]);
  refuseWithout(flags, ["vary"], ["target"]);
  refuseWithout(flags, ["vary", "levers"], ["on"]);
  checkOut(flags);
  const loaded = await adventureOf(file, flags);
  const { content: adventure } = loaded;
  if (flags.vary) return runSweep(loaded, flags, session);
  if (flags.levers) return runLevers(loaded, flags, session);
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
    asText: remarkedText(flags),
    json: () => eveningJson(played, language),
    charts: () => eveningCharts(played, language),
  };
  await deliver(output, flags, session);
}
