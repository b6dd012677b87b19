import { type Noun, readChoice, text } from "@kostka/base";

export const GAMES = {
  hlidka: text("Dračí Hlídka", "Dračí Hlídka"),
  drdplus: text("Dračí doupě Plus", "Dračí doupě Plus"),
} as const;

export type Game = keyof typeof GAMES;

export const SHORT_GAME_NAMES: Readonly<Record<Game, string>> = { hlidka: "Hlídka", drdplus: "DrD+" };

export function readGame(value: unknown): Game {
  return readChoice<Game>(value, GAMES, { "DrD+": "drdplus", DrH: "hlidka" });
}

export const NOUNS = {
  round: { en: ["round", "rounds"], cs: ["kolo", "kola", "kol", "kola"] },
  fathom: { en: ["sáh", "sáhs"], cs: ["sáh", "sáhy", "sáhů", "sáhu"] },
  point: { en: ["point", "points"], cs: ["bod", "body", "bodů", "bodu"] },
  trial: { en: ["trial", "trials"], cs: ["pokus", "pokusy", "pokusů", "pokusu"] },
} as const satisfies Record<string, Noun>;
