// Reads files and pasted cells. Nothing changes until the user has seen what was read and chosen what to do with it.
import { isBlank, isRecord, recordOf, refuse, type Text, text, uniqueTexts } from "@kostka/base";
import { readFoeKeys, readStatBlock } from "@kostka/workbench/adventure";
import type { Game } from "@kostka/workbench/catalogue";
import {
  explaining,
  findEntries,
  holdsFighter,
  isTable,
  loadAdventureDocument,
  loadMember,
} from "@kostka/workbench/files";
import type { Open, UserFile } from "@kostka/workbench/files/user-file";
import type { Draft } from "./draft.ts";
import { draftOf } from "./from-document.ts";
import { joined } from "./references.ts";

export interface Imported {
  readonly draft: Draft;
  /** An adventure file, with a game and a title of its own. */
  readonly isWhole: boolean;
  readonly warnings: readonly Text[];
}

async function tablesIn(file: UserFile, game: Game, warnings: Text[]): Promise<Draft> {
  const [party, obstacles] = [await findEntries(file, "party"), await findEntries(file, "obstacles")];
  if (!party?.content.length && !obstacles?.content.length) {
    throw refuse(
      "no-header",
      "No table was found. Copy the headers with the rows: Name and the attributes for a party, or Name and Check for scenes.",
      "Nenašla se žádná tabulka. Zkopírujte řádky i se záhlavím: Jméno a atributy pro družinu, nebo Název a Hod pro scény.",
    );
  }
  warnings.push(...(party?.warnings ?? []), ...(obstacles?.warnings ?? []));
  return explaining(
    ([part, ...path]) => (part === "party" ? party : obstacles)?.locator(path) ?? { file: file.name },
    () => draftOf({ game, party: party?.content, obstacles: obstacles?.content }),
  );
}

/** Pasted cells have a name with no ending. */
const isCells = (file: UserFile): boolean => isTable(file) || !file.name.includes(".");

/** What reading its stat blocks left out. The draft keeps only the numbers, so this is the one time to say it. */
function blockWarnings(document: unknown): Text[] {
  const scenes = [recordOf(document).obstacles].flat().filter(isRecord);
  return scenes
    .flatMap(({ fight }) => (isBlank(fight) ? [] : [fight].flat().map(readFoeKeys)))
    .flatMap(({ block }) => (typeof block === "string" && !isBlank(block) ? readStatBlock(block).warnings : []));
}

export async function importFiles(game: Game, files: readonly UserFile[]): Promise<Imported> {
  const unread = new Set(files);
  const open: Open = async (path) => {
    const named = files.find(({ name }) => name === path.split(/[\\/]/).at(-1));
    if (named) {
      unread.delete(named);
      return named;
    }
    throw refuse(
      "missing-file",
      `The adventure names ${path}. Open the two files together.`,
      `Dobrodružství odkazuje na ${path}. Otevřete oba soubory najednou.`,
    );
  };
  const adventureFile = files.find((file) => !isCells(file) && !holdsFighter(file));
  if (adventureFile) {
    const { content, locator, warnings } = await loadAdventureDocument(adventureFile, open);
    unread.delete(adventureFile);
    const names = [...unread].map(({ name }) => name).join(", ");
    const notRead = text(
      `${adventureFile.name} does not name these files, so they were not read: ${names}.`,
      `${adventureFile.name} na tyto soubory neodkazuje, proto se nenačetly: ${names}.`,
    );
    return {
      draft: explaining(locator, () => draftOf(content)),
      isWhole: true,
      warnings: [...warnings, ...blockWarnings(content), ...(names ? [notRead] : [])],
    };
  }
  const warnings: Text[] = [];
  const party = files.filter((file) => !isCells(file)).map((file) => loadMember(file, game).content);
  let draft = draftOf({ game, party });
  for (const file of files.filter(isCells)) draft = joined(draft, await tablesIn(file, game, warnings));
  return { draft, isWhole: false, warnings: uniqueTexts(warnings) };
}
