import { uniqueTexts } from "@kostka/base";
import { sheetCharts } from "@kostka/charts";
import { explaining } from "@kostka/workbench/files";
import { sheetReport, sheetToStringify, wholeSheet } from "@kostka/workbench/sheet";
import type { Session } from "../session.ts";
import { type AdventureFlags, adventureOf } from "./adventure.ts";
import { checkOut, deliver, type OutFlags } from "./output.ts";

export async function runSheet(
  file: string | undefined,
  flags: AdventureFlags & OutFlags,
  session: Session,
): Promise<void> {
  const { language } = session;
  checkOut(flags);
  const { content, locator, warnings } = await adventureOf(file, flags);
  const computed = explaining(locator, () => wholeSheet(content, session));
  const sheet = { ...computed, warnings: uniqueTexts([...warnings, ...computed.warnings]) };
  const output = {
    // A large one takes a while, and --json does without it.
    get report() {
      return sheetReport(sheet, language);
    },
    json: () => sheetToStringify(sheet, language),
    charts: () => sheetCharts(sheet, language),
  };
  await deliver(output, flags, session);
}
