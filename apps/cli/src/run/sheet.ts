import { refuse, uniqueTexts, within } from "@kostka/base";
import { sheetChart } from "@kostka/charts";
import type { Adventure } from "@kostka/workbench/adventure";
import { type Game, readGame } from "@kostka/workbench/catalogue";
import { explaining, type Loaded, loadAdventure, loadParts } from "@kostka/workbench/files";
import { sheetJson, sheetReport, wholeSheet } from "@kostka/workbench/sheet";
import { openBeside, readUserFile } from "../disk.ts";
import type { Session } from "../session.ts";
import { deliver, type OutFlags } from "./output.ts";

export interface SheetFlags extends OutFlags {
  readonly game?: string;
  readonly party?: string;
  readonly obstacles?: string;
}

const gameOf = ({ game }: SheetFlags): Game => within({ path: ["game"] }, () => readGame(game));

function adventureOf(file: string | undefined, flags: SheetFlags): Promise<Loaded<Adventure>> {
  const { game, party = file, obstacles = file } = flags;
  const namesParts = flags.party !== undefined || flags.obstacles !== undefined;
  const isOneTable = game !== undefined && !/\.(ya?ml|json)$/i.test(file ?? "");
  if (file !== undefined && !namesParts && !isOneTable) return loadAdventure(readUserFile(file), openBeside);
  if (game === undefined || party === undefined || obstacles === undefined) {
    throw refuse(
      "missing-value",
      "Give an adventure file, or all of --game, --party and --obstacles.",
      "Zadejte soubor s dobrodružstvím, nebo všechny tři přepínače --game, --party a --obstacles.",
    );
  }
  const partyFile = readUserFile(party);
  return loadParts(gameOf(flags), partyFile, party === obstacles ? partyFile : readUserFile(obstacles), openBeside);
}

export async function runSheet(file: string | undefined, flags: SheetFlags, session: Session): Promise<void> {
  const { language } = session;
  const { content, locator, warnings } = await adventureOf(file, flags);
  if (flags.game !== undefined && gameOf(flags) !== content.game) {
    throw refuse(
      "conflicting-flags",
      `${file} is for ${content.game}.`,
      `Soubor ${file} je pro hru ${content.game}.`,
      "game",
    );
  }
  const computed = explaining(locator, () => wholeSheet(content, session));
  const sheet = { ...computed, warnings: uniqueTexts([...warnings, ...computed.warnings]) };
  const output = {
    // A large one takes a while, and --json does without it.
    get report() {
      return sheetReport(sheet, language);
    },
    json: () => sheetJson(sheet, language),
    charts: () => [sheetChart(sheet, language)],
  };
  await deliver(output, flags, session);
}
