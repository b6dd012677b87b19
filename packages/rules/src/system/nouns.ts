import type { Noun } from "@kostka/base";

/** What answers count, with the forms that each language needs after a number. */
export const NOUNS = {
  round: { en: ["round", "rounds"], cs: ["kolo", "kola", "kol", "kola"] },
  fathom: { en: ["sáh", "sáhs"], cs: ["sáh", "sáhy", "sáhů", "sáhu"] },
  metre: { en: ["metre", "metres"], cs: ["metr", "metry", "metrů", "metru"] },
  point: { en: ["point", "points"], cs: ["bod", "body", "bodů", "bodu"] },
  trial: { en: ["trial", "trials"], cs: ["pokus", "pokusy", "pokusů", "pokusu"] },
} as const satisfies Record<string, Noun>;
