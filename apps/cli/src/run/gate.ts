import { basename } from "node:path";
import { refuse, type Text, text } from "@kostka/base";
import { shiftChart } from "@kostka/charts";
import { inLanguage } from "@kostka/workbench";
import {
  baselineOf,
  builtInSuite,
  type Compared,
  compareRules,
  compareWithBaseline,
  diffReport,
  type Source,
} from "@kostka/workbench/diff";
import { explaining, loadAdventureOrSuite, readBaseline, writeBaseline } from "@kostka/workbench/files";
import { MOST_GENERATED_BYTES } from "@kostka/workbench/files/user-file";
import { remarksText } from "../answer-text.ts";
import { openBeside, readUserFile, writeUserFile } from "../disk.ts";
import { readRules } from "../inputs.ts";
import { respond, type Session } from "../session.ts";
import { paragraphs } from "../terminal.ts";
import { deliver, type OutFlags, written } from "./output.ts";

export interface GateFlags extends OutFlags {
  readonly base?: string;
  readonly maxShift?: string;
}

/** Runs `work` on the files' content, and adds to its warnings those from reading the files. */
async function withSources<T extends { readonly warnings: readonly Text[] }>(
  files: readonly string[],
  work: (sources: Source[]) => T,
): Promise<T> {
  const sources: Source[] = [];
  const warnings: Text[] = [];
  for (const file of files) {
    const { content, locator, ...loaded } = await loadAdventureOrSuite(readUserFile(file), openBeside);
    sources.push({ name: content.title || basename(file), content, explain: (work) => explaining(locator, work) });
    warnings.push(...loaded.warnings);
  }
  const result = work(sources.length > 0 ? sources : [builtInSuite()]);
  return { ...result, warnings: [...warnings, ...result.warnings] };
}

/** As a shell needs it, since the advice is there to be pasted. */
const quoted = (argument: string): string => (/^[\p{L}\d_./:\\-]+$/u.test(argument) ? argument : `"${argument}"`);

const MOST_IN_A_LOG = 5;

async function conclude(diff: Compared, advice: string[], flags: GateFlags, session: Session): Promise<void> {
  const { language } = session;
  const report = diffReport(diff, language);
  await deliver(
    {
      report: { ...report, notes: [...report.notes, ...advice] },
      gist: report.tables.slice(0, 1).map((table) => ({ ...table, enoughRows: MOST_IN_A_LOG })),
      json: () => ({
        ...diff,
        unmeasured: inLanguage(diff.unmeasured, language),
        warnings: inLanguage(diff.warnings, language),
      }),
      charts: () =>
        diff.maxShift > 0 || diff.totals.length > 0 ? [shiftChart(diff, report.summary[0], language)] : [],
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
  const base = flags.base === undefined ? undefined : readRules(flags.base);
  await conclude(
    await withSources(files, (sources) => compareRules(sources, { ...session, base, maxShift: flags.maxShift })),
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
  const baseline = readBaseline(readUserFile(flags.against, MOST_GENERATED_BYTES));
  const diff = await withSources(files, (sources) =>
    compareWithBaseline(sources, baseline, { ...session, maxShift: flags.maxShift }),
  );
  const command = [
    // A development dependency is not on the PATH.
    ...(process.env.npm_command === "exec" ? ["npx"] : []),
    "kostka",
    "baseline",
    "write",
    ...files,
    ...(session.rulesFile ? ["--rules", session.rulesFile] : []),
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
  await conclude(
    diff,
    diff.passed ? [] : [(diff.compared === 0 ? unrelated : advice)[session.language]],
    flags,
    session,
  );
}

export async function runBaselineWrite(
  files: readonly string[],
  { out, force }: OutFlags & { out: string },
  session: Session,
): Promise<void> {
  const { language } = session;
  const measured = await withSources(files, (sources) => baselineOf(sources, session));
  await writeUserFile(out, writeBaseline(measured), force);
  const [count, warnings] = [
    measured.chances.length,
    inLanguage(
      [...measured.unmeasured, ...measured.warnings, ...measured.skipped.map(({ reason }) => reason)],
      language,
    ),
  ];
  const summary = `${written(out, session)} (${text("chances", "počet šancí")[language]}: ${count})`;
  respond(
    session,
    () => ({ file: out, chances: count, warnings }),
    () => paragraphs(summary, remarksText({ warnings }, language)),
  );
}
