// Files and links, in and out.

import { foldName, type Report, text } from "@kostka/base";
import type { Chart } from "@kostka/charts";
import type { ReportFormat } from "@kostka/workbench/files";
import { MOST_BYTES, tooLarge, type UserFile } from "@kostka/workbench/files/user-file";
import { describeChanges } from "@kostka/workbench/house-rules";
import { notify, reporting } from "../state/notices.ts";
import { language, say } from "../state/preferences.ts";
import { hashOf, type Route } from "../state/route.ts";
import { changedRules } from "../state/rules.ts";

/** The readers and writers are large, and most visits never need them. */
export const files = (): Promise<typeof import("@kostka/workbench/files")> => import("@kostka/workbench/files");
const writers = (): Promise<typeof import("@kostka/workbench/files/write")> => import("@kostka/workbench/files/write");

export function download(title: string, ending: string, content: string | Uint8Array): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart]));
  link.download = `${
    foldName(title)
      .replace(/[^a-z0-9]+/g, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || "kostka"
  }.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** What a download says of the rules in force, if they are not the books'. */
export function houseRulesLines(): string[] {
  const changes = describeChanges(changedRules.value, language.value);
  return changes ? [`${say("House rules", "Domácí pravidla")}: ${changes}.`] : [];
}

export function downloadYaml(title: string, contentOf: () => object, comment?: string): Promise<void> {
  return reporting(async () => download(title, "yaml", (await writers()).writeYaml(contentOf(), comment)));
}

export function downloadReport(report: Report, format: ReportFormat, charts: readonly Chart[]): Promise<void> {
  return reporting(async () => {
    const content = await (await writers()).writeReport(report, format, async () => {
      const { svgOf } = await import("@kostka/charts/draw");
      const drawn = [];
      for (const chart of charts) {
        // One to a task, so that the page stays alive.
        await new Promise((resolve) => setTimeout(resolve));
        drawn.push({ title: chart.title, takeaway: chart.takeaway, svg: svgOf(chart, document) });
      }
      return drawn;
    });
    download(report.title, format, content);
  });
}

export async function userFile(file: File): Promise<UserFile> {
  if (file.size > MOST_BYTES) throw tooLarge(file.name);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

export async function copyLink(target: Route): Promise<void> {
  const address = location.href.split("#")[0] + hashOf(target, true);
  try {
    await navigator.clipboard.writeText(address);
    notify({ words: text("The link is copied.", "Odkaz je zkopírovaný.") });
  } catch {
    // A page served without HTTPS has no clipboard.
    prompt(say("Copy this link:", "Zkopírujte si tento odkaz:"), address);
  }
}
