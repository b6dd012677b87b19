import { DRDPLUS } from "../drdplus/system.ts";
import { HLIDKA } from "../hlidka/system.ts";

/** The games that Kostka knows. Everything else about them is found through this list. */
export const SYSTEMS = [HLIDKA, DRDPLUS] as const;
