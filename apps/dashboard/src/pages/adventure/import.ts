import { type Text, text } from "@kostka/dice";
import {
  explaining,
  findEntries,
  isTable,
  loadAdventure,
  loadCharacter,
  type Open,
  type UserFile,
} from "@kostka/files";
import { checkCount, readMember, readObstacle } from "@kostka/files/adventure";
import { listOf, refuse } from "@kostka/rules";
import { type Draft, draftOf, obstacleDraftOf, withMembers, withNamesBound, withWho } from "./draft.ts";

export interface Imported {
  readonly draft: Draft;
  /** A whole adventure, to be kept beside the open one rather than in its place. */
  readonly isNew: boolean;
  readonly warnings: readonly Text[];
}

/** A table replaces the party, the obstacles or both, whichever it holds. */
async function withTable(draft: Draft, file: UserFile, warnings: Text[]): Promise<Draft> {
  const [party, obstacles] = [await findEntries(file, "party"), await findEntries(file, "obstacles")];
  if (!party && !obstacles) {
    throw refuse(
      "no-header",
      "No header row was found. Copy the headers too: Name and the attributes for a party, or Name and Check for obstacles.",
      "Nenašlo se záhlaví. Zkopírujte i názvy sloupců: Jméno a atributy pro družinu, nebo Název a Hod pro překážky.",
    );
  }
  warnings.push(...(party?.warnings ?? []), ...(obstacles?.warnings ?? []));
  checkCount("party", party?.content.length ?? 0);
  checkCount("obstacles", obstacles?.content.length ?? 0);
  const members = party && explaining(party.locator, () => listOf(readMember)(party.content));
  const rows = obstacles && explaining(obstacles.locator, () => listOf(readObstacle)(obstacles.content));
  const result = { ...draft, obstacles: rows?.map(obstacleDraftOf) ?? draft.obstacles };
  if (!members) return withNamesBound(result);
  // Advantage stays with a character who is in the new party too.
  const carried = withWho(result, (entry) =>
    typeof entry === "string" ? entry : members.find(({ name }) => name === draft.party[entry]?.name)?.name,
  );
  return withNamesBound(withMembers({ ...carried, columns: [], party: [] }, members));
}

const isCharacter = ({ bytes }: UserFile): boolean => {
  const content = new TextDecoder().decode(bytes).replaceAll("\0", "");
  return /\brace"?\s*:/.test(content) && !/\bobstacles"?\s*:/.test(content);
};

export async function importFiles(draft: Draft, files: readonly UserFile[]): Promise<Imported> {
  const documents = files.filter((file) => !isTable(file));
  const adventureFile = documents.find((file) => !isCharacter(file));
  if (adventureFile) {
    const open: Open = async (path) => {
      const named = files.find(({ name }) => name === path.split(/[\\/]/).at(-1));
      if (named) return named;
      throw refuse(
        "missing-file",
        `The adventure names ${path}. Open the two files together.`,
        `Dobrodružství odkazuje na ${path}. Otevřete oba soubory najednou.`,
      );
    };
    const { content, warnings } = await loadAdventure(adventureFile, open);
    return { draft: draftOf(content), isNew: true, warnings };
  }
  const warnings: Text[] = [];
  let result = draft;
  for (const file of files.filter(isTable)) result = await withTable(result, file, warnings);
  const characters = documents.map((file) => loadCharacter(file).content);
  return {
    draft: withMembers(
      result,
      characters.map((character) => ({ name: character.name, values: {}, character })),
    ),
    isNew: false,
    warnings,
  };
}

export const IMPORTED = text("The data was read in.", "Data se načetla.");
