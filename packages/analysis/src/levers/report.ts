// Levers in words and tables. What is within noise is only counted.

import { formatNumber, type Language, type Report, type Table, text } from "@kostka/base";
import { GAMES, houseRulesLine } from "@kostka/rules";
import { EVENING_CHANCES } from "../play/figures.ts";
import { EVENING_WORDS } from "../play/report.ts";
import { digitsOf, shareCell, shareInSentence } from "../play/report-shares.ts";
import { notesOf } from "../words.ts";
import { directionOf, type Levers, leverInWords, type TriedLever } from "./levers.ts";

/** The levers that surely help, the most helpful first, and those that surely harm, the most harmful first. */
export function tellingLevers({ levers, on }: Levers): { helpful: TriedLever[]; harmful: TriedLever[] } {
  const telling = levers.filter(({ isNoise }) => !isNoise);
  return {
    helpful: telling.filter(({ shift }) => shift * directionOf(on) > 0),
    harmful: telling.filter(({ shift }) => shift * directionOf(on) < 0).reverse(),
  };
}

/** In percentage points, down to the first digit of the margin: "−2.4 ±0.3". */
export function shiftInWords({ shift, interval: [low, high] }: TriedLever, language: Language): string {
  const margin = (high - low) / 2;
  const decimals = Math.max(0, Math.ceil(-Math.log10(100 * margin) - 1e-9));
  return `${shift < 0 ? "−" : "+"}${digitsOf(Math.abs(shift), decimals, language)} ±${digitsOf(margin, decimals, language)}`;
}

/** One sentence: the chance as it is, and the change that does most for it, or against it. */
export function leversTakeaway(found: Levers, language: Language, kind: "helpful" | "harmful" = "helpful"): string {
  const { played, on } = found;
  const [best] = tellingLevers(found)[kind];
  const now = `${EVENING_CHANCES[on][language]}: ${shareInSentence(played.chances[on], language)}.`;
  if (!best) {
    return text(
      `${now} No small change improves on that by more than noise.`,
      `${now} Žádná drobná změna to prokazatelně nezlepší.`,
    )[language];
  }
  const [change, then] = [leverInWords(best)[language], shareInSentence(best.chances[on], language)];
  const does = kind === "helpful" ? text("helps", "pomůže") : text("harms", "uškodí");
  return text(
    `${now} “${change}” ${does.en} most: ${then} with it.`,
    `${now} Nejvíc ${does.cs} změna „${change}“ (po ní ${then}).`,
  )[language];
}

/** The headings that the report, the charts and the page share. */
export const LEVER_WORDS = {
  title: text("What to change", "Co změnit"),
  helpful: text("What helps", "Co pomůže"),
  harmful: text("What makes it worse", "Co to zhorší"),
  change: text("Change", "Změna"),
  shift: text("Shift, in points", "Rozdíl v proc. bodech"),
};

/** How the levers were measured, and how many are not shown. */
export function leversMethod({ played: { trials, seed }, levers }: Levers, language: Language): string {
  const [count, all, noise] = [trials, levers.length, levers.filter(({ isNoise }) => isNoise).length].map((number) =>
    formatNumber(number, language),
  );
  return text(
    `Changes tried, each by itself: ${all}. Within noise, and left out: ${noise}. Evenings played for each: ${count}, with the same dice (seed ${seed}). Intervals are 95 %.`,
    `Vyzkoušených změn: ${all}, z toho bez prokazatelného vlivu, a proto vynechaných: ${noise}. Každá se hrála zvlášť, ${count}× a se stejnými hody (číslo simulace ${seed}). Intervaly spolehlivosti jsou 95%.`,
  )[language];
}

/** The levers for the terminal or a file. */
export function leversReport(found: Levers, language: Language): Report {
  const { played, on } = found;
  const beside = on === "finished" ? "death" : "finished";
  const telling = tellingLevers(found);
  const tableOf = (kind: keyof typeof telling): Table => ({
    title: LEVER_WORDS[kind][language],
    columns: [LEVER_WORDS.change, EVENING_CHANCES[on], LEVER_WORDS.shift, EVENING_CHANCES[beside]].map(
      (it) => it[language],
    ),
    rows: telling[kind].map((lever) => [
      leverInWords(lever)[language],
      shareCell(lever.chances[on], played.trials, language),
      {
        probability: lever.shift,
        possible: true,
        certain: false,
        interval: lever.interval,
        words: shiftInWords(lever, language),
      },
      shareCell(lever.chances[beside], played.trials, language),
    ]),
  });
  return {
    title: `${played.title || EVENING_WORDS.evening[language]} (${GAMES[played.game][language]}): ${LEVER_WORDS.title[language].toLowerCase()}`,
    language,
    summary: [
      leversTakeaway(found, language),
      ...houseRulesLine(played.houseRules, language),
      leversMethod(found, language),
    ],
    tables: [tableOf("helpful"), tableOf("harmful")].filter(({ rows }) => rows.length > 0),
    notes: notesOf(found, language),
  };
}
