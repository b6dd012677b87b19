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

function finder<Key extends string>(
  columns: Readonly<Record<Key, string[]>>,
): (header: string) => Key | "note" | undefined {
  const entries = Object.entries<string[]>({ ...columns, note: NOTES });
  const keys = new Map(
    entries.flatMap(([key, names]) => names.map((name) => [looseKey(name), key as Key | "note"] as const)),
  );
  return (header) => keys.get(looseKey(cleanHeader(header)));
}

/** Drops the colon or the star that a header may end with. */
export function cleanHeader(header: string): string {
  return header.trim().replace(/[:*]$/, "").trim().replace(/\s+/g, " ");
}

export const partyColumn = finder(PARTY);
export const obstacleColumn = finder(OBSTACLES);
export const OBSTACLE_HEADERS: readonly string[] = Object.values(OBSTACLES).flat();
