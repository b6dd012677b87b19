// The numbers are those of the drdplusinfo/tables library (MIT), JumpsAndFallsTable.
import { type Text, text } from "@kostka/base";

const surface = (en: string, cs: string, row: number): { name: Text; row: number } => ({ name: text(en, cs), row });

/** What each adds to the power of a fall. */
export const SURFACES = {
  meadow: surface("meadow", "louka", 0),
  water: surface("water", "voda", -15),
  "powder-snow": surface("powder snow", "prachový sníh", -15),
  "wet-snow": surface("wet snow", "mokrý sníh", -5),
  "ploughed-earth": surface("ploughed earth", "zoraná půda", -3),
  ice: surface("ice", "led", 2),
  "packed-earth": surface("packed earth", "udusaná hlína", 2),
  tiles: surface("tiles", "dlažba", 5),
  rock: surface("rock", "skála", 7),
  spikes: surface("spikes", "bodce", 15),
};
