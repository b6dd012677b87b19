import { looseKey } from "@kostka/rules";

/** What people call each column, in either language. */
const PARTY = {
  name: ["name", "jméno", "postava", "character name", "jméno postavy"],
  hitPoints: ["hitPoints", "životy", "hp", "životů", "body života"],
};

const OBSTACLES = {
  name: ["name", "název", "překážka", "obstacle", "jméno"],
  check: ["check", "hod", "ověření", "roll"],
  x: ["x", "obtížnost", "difficulty", "nebezpečnost"],
  modifier: ["modifier", "oprava", "modifikátor", "úprava"],
  advantage: ["advantage", "výhoda"],
  disadvantage: ["disadvantage", "nevýhoda"],
  opponent: ["opponent", "protivník", "soupeř"],
  fall: ["fall", "pád"],
  damage: ["damage", "zranění", "poškození"],
};

const NOTES = [
  "note",
  "notes",
  "comment",
  "comments",
  "remarks",
  "description",
  "poznámka",
  "poznámky",
  "pozn.",
  "komentář",
  "popis",
];

const TOTALS = ["total", "totals", "sum", "average", "celkem", "součet", "suma", "průměr"].map(looseKey);

/** Longer text is no header. Saying so at once matters, since every cell of a table is asked. */
const LONGEST_HEADER = 40;

function finder<Key extends string>(
  columns: Readonly<Record<Key, string[]>>,
): (header: string) => Key | "note" | undefined {
  const entries = Object.entries<string[]>({ ...columns, note: NOTES });
  const keys = new Map(
    entries.flatMap(([key, names]) => names.map((name) => [looseKey(name), key as Key | "note"] as const)),
  );
  return (header) => {
    const trimmed = header.trim();
    return trimmed.length <= LONGEST_HEADER && /[a-z]/i.test(trimmed)
      ? keys.get(looseKey(cleanHeader(trimmed)))
      : undefined;
  };
}

/** Drops the colon or the star that a header may end with. */
export function cleanHeader(header: string): string {
  return header.trim().replace(/[:*]$/, "").trim().replace(/\s+/g, " ");
}

export const partyColumn = finder(PARTY);
/** "Character" heads the names in a table, but is a key of its own in an adventure file. */
export const partyTableColumn = finder({ ...PARTY, name: [...PARTY.name, "character"] });
export const isTotalLabel = (name: string): boolean => TOTALS.includes(looseKey(cleanHeader(name)));
export const obstacleColumn = finder(OBSTACLES);
export const OBSTACLE_HEADERS: readonly string[] = Object.values(OBSTACLES).flat();
