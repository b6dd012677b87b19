import { text } from "@kostka/base";
import { fileError, type UserFile } from "../file.ts";
import { holdsReport } from "../signature.ts";
import type { Entries } from "./entries.ts";
import { findTable } from "./find-table.ts";
import { type Grid, gridsOf } from "./grid.ts";
import type { Part } from "./layout.ts";
import { obstacleEntries } from "./obstacle-table.ts";
import { partyEntries } from "./party-table.ts";

/** One file may be asked for both its tables. */
const opened = new WeakMap<UserFile, Promise<Grid[]>>();

/** Finds the party or the obstacles in a CSV, TSV, XLSX or ODS file. */
export async function findEntries(file: UserFile, part: Part): Promise<Entries | undefined> {
  const reading = opened.get(file) ?? gridsOf(file);
  opened.set(file, reading);
  const grids = await reading;
  if (holdsReport(grids)) {
    throw fileError(
      "is-report",
      { file: file.name },
      "This is a report that Kostka wrote. It holds results, not the numbers behind them. Open the adventure's own file.",
      "Tohle je zpráva, kterou vytvořila Kostka. Jsou v ní výsledky, ne čísla, ze kterých vyšly. Otevřete soubor dobrodružství.",
    );
  }
  const table = findTable(grids, part, file.name);
  return table && (part === "party" ? partyEntries : obstacleEntries)(table);
}

const NO_HEADER = {
  party: text(
    "No header row was found. A party needs a column called name, jméno or postava, and one for each attribute and skill.",
    "Nenašlo se záhlaví. Družina potřebuje sloupec jméno, postava nebo name a sloupec pro každý atribut a dovednost.",
  ),
  obstacles: text(
    "No header row was found. Obstacles need the columns name (název, překážka) and check (hod).",
    "Nenašlo se záhlaví. Překážky potřebují sloupce název (překážka, name) a hod (check).",
  ),
};

export async function readEntries(file: UserFile, part: Part): Promise<Entries> {
  const entries = await findEntries(file, part);
  if (entries) return entries;
  throw fileError("no-header", { file: file.name }, NO_HEADER[part].en, NO_HEADER[part].cs);
}
