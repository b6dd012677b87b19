import { basename } from "node:path";
import { refuse, type Text, text } from "@kostka/base";
import { shiftChart } from "@kostka/charts";
import { inLanguage } from "@kostka/workbench";
import {
  baselineOf,
  builtInSuite,
  type Compared,
  compareRulesFully,
  compareWithBaseline,
  diffReport,
  type GateOptions,
  hasShifts,
  holdToIntents,
  intentsJson,
  intentsReport,
  type Source,
} from "@kostka/workbench/diff";
import { explaining, loadAdventureOrSuite, readBaseline, writeBaseline } from "@kostka/workbench/files";
import { MOST_GENERATED_BYTES } from "@kostka/workbench/files/user-file";
import { remarksText } from "../answer-text.ts";
import { openBeside, readUserFile, writeUserFile } from "../disk.ts";
import { readRules } from "../inputs.ts";
import { withProgress } from "../progress.ts";
import { respond, type Session } from "../session.ts";
import { paragraphs } from "../terminal.ts";
import { checkOut, deliver, type OutFlags, written } from "./output.ts";

export interface GateFlags extends OutFlags {
  readonly base?: string;
  readonly maxShift?: string;
  readonly trials?: string;
  readonly seed?: string;
  readonly workers?: string;
}

/** Runs `work` on the files' content, and adds to its warnings those from reading the files. */
async function withSources<T extends { readonly warnings: readonly Text[] }>(
  files: readonly string[],
  { maxShift, trials, seed, workers }: GateFlags,
  { rules, language }: Session,
  work: (sources: Source[], options: GateOptions) => Promise<T>,
): Promise<T> {
  const sources: Source[] = [];
  const warnings: Text[] = [];
  for (const file of files) {
    const { content, locator, ...loaded } = await loadAdventureOrSuite(readUserFile(file), openBeside);
    sources.push({ name: content.title || basename(file), content, explain: (work) => explaining(locator, work) });
    warnings.push(...loaded.warnings);
  }
  const result = await withProgress(language, (onProgress) =>
    work(sources.length > 0 ? sources : [builtInSuite()], { rules, maxShift, trials, seed, workers, onProgress }),
  );
  return { ...result, warnings: [...warnings, ...result.warnings] };
}

/** As a shell needs it, since the advice is there to be pasted. */
const quoted = (argument: string): string => (/^[\p{L}\d_./:\\-]+$/u.test(argument) ? argument : `"${argument}"`);

const MOST_IN_A_LOG = 5;

export async function runCheck(files: readonly string[], flags: GateFlags, session: Session): Promise<void> {
  const { language } = session;
  checkOut(flags);
  const checked = await withSources(files, flags, session, holdToIntents);
  const report = intentsReport(checked, language);
  const json = (): object => ({
    passed: checked.passed,
    intents: intentsJson(checked.intents),
    warnings: inLanguage(checked.warnings, language),
  });
  await deliver({ report, gist: report.tables, json }, flags, session);
  if (!checked.passed) process.exitCode = 1;
}

async function conclude(diff: Compared, advice: string[], flags: GateFlags, session: Session): Promise<void> {
  const { language } = session;
  const report = diffReport(diff, language);
  const { isWithinLimit: _, wordsFor: __, ...figures } = diff;
  await deliver(
    {
      report: { ...report, notes: [...report.notes, ...advice] },
      gist: report.tables.slice(0, 1).map((table) => ({ ...table, enoughRows: MOST_IN_A_LOG })),
      json: () => ({
        ...figures,
        intents: intentsJson(diff.intents),
        unmeasured: inLanguage(diff.unmeasured, language),
        warnings: inLanguage(diff.warnings, language),
      }),
      charts: () => (hasShifts(diff) ? [shiftChart(diff, report.summary[0], language)] : []),
    },
    flags,
    session,
  );
  if (!diff.passed) process.exitCode = 1;
}

export async function runDiff(files: readonly string[], flags: GateFlags, session: Session): Promise<void> {
  if (!session.rules && flags.base === undefined) {
    throw refuse(
      "missing-value",
      "Missing: give the ruleset to compare with the books.",
      "Chybí soubor pravidel, která se mají porovnat s příručkami.",
      "rules",
    );
  }
  checkOut(flags);
  const base = flags.base === undefined ? undefined : readRules(flags.base);
  await conclude(
    await withSources(files, flags, session, (sources, options) => compareRulesFully(sources, { ...options, base })),
    [],
    flags,
    session,
  );
}

export async function runBaselineCheck(
  files: readonly string[],
  flags: GateFlags & { against: string },
  session: Session,
): Promise<void> {
  checkOut(flags);
  const baseline = readBaseline(readUserFile(flags.against, MOST_GENERATED_BYTES));
  const diff = await withSources(files, flags, session, (sources, options) =>
    compareWithBaseline(sources, baseline, options),
  );
  const command = [
    // A development dependency is not on the PATH.
    ...(process.env.npm_command === "exec" ? ["npx"] : []),
    "kostka",
    "baseline",
    "write",
    ...files,
    ...(session.rulesFile ? ["--rules", session.rulesFile] : []),
    ...(flags.trials ? ["--trials", flags.trials] : []),
    "--out",
    flags.against,
  ]
    .map(quoted)
    .join(" ");
  const advice = text(
    `If the change is intended, run this and commit the result: ${command}`,
    `Je-li změna záměrná, spusťte tento příkaz a výsledek uložte do repozitáře: ${command}`,
  );
  const unrelated = text(
    "The baseline has nothing in common with these cases. Did you give the same files as when it was written?",
    "Referenční hodnoty nemají s těmito případy nic společného. Zadali jste stejné soubory jako při jejich zápisu?",
  );
  const ofIntents = text(
    "A new baseline does not mend a broken intent. Change the rules, the adventure or the intent.",
    "Porušený záměr se zápisem nových referenčních hodnot nespraví. Změňte pravidla, dobrodružství, nebo záměr.",
  );
  const advised = [
    ...(diff.isWithinLimit ? [] : [diff.compared === 0 && !diff.simulated ? unrelated : advice]),
    ...(diff.intents.every(({ holds }) => holds) ? [] : [ofIntents]),
  ];
  await conclude(diff, inLanguage(advised, session.language), flags, session);
}

export async function runBaselineWrite(
  files: readonly string[],
  flags: GateFlags & { out: string },
  session: Session,
): Promise<void> {
  const { language } = session;
  const { out, force } = flags;
  const measured = await withSources(files, flags, session, baselineOf);
  const simulated = measured.played.length + measured.simulated.length;
  await writeUserFile(out, writeBaseline(measured), force);
  const [count, warnings] = [
    measured.chances.length,
    inLanguage(
      [...measured.unmeasured, ...measured.warnings, ...measured.skipped.map(({ reason }) => reason)],
      language,
    ),
  ];
  const counts =
    simulated > 0
      ? text(`exact chances: ${count}, simulated: ${simulated}`, `přesných šancí: ${count}, simulovaných: ${simulated}`)
      : text(`chances: ${count}`, `počet šancí: ${count}`);
  const summary = `${written(out, session)} (${counts[language]})`;
  respond(
    session,
    () => ({ file: out, chances: count, simulated, warnings }),
    () => paragraphs(summary, remarksText({ warnings }, language)),
  );
}
