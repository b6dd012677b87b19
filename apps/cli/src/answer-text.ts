import { formatChance, formatNumber, type Language, remarkLines, SMALLEST_PERCENTAGE, text } from "@kostka/base";
import type { Answer, Explanation, Pairs, Roll } from "@kostka/workbench";
import {
  BANDS,
  bandLines,
  barsOf,
  type ChanceLine,
  chanceLines,
  describeMethod,
  describeModifier,
  describeSummary,
  percentileLines,
  summariesOf,
} from "@kostka/workbench/present";
import { columns, paragraphs } from "./terminal.ts";

const BAR_WIDTH = 40;
const MOST_BARS = 28;
const EIGHTHS = " ▏▎▍▌▋▊▉";

function histogram(pairs: Pairs, language: Language): string {
  const bars = barsOf(pairs, MOST_BARS, 0.0008);
  const tallest = Math.max(...bars.map(({ probability }) => probability));
  const rows = bars.map(({ from, to, probability }) => {
    const eighths = Math.round((8 * BAR_WIDTH * probability) / tallest);
    return [
      [...new Set([from, to])].map((value) => formatNumber(value, language)).join(" … "),
      formatChance({ probability, possible: true, certain: false }, language, SMALLEST_PERCENTAGE),
      "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7],
    ];
  });
  return columns(rows, (column) => column < 2);
}

export function remarksText({ assumptions = [], warnings = [] }: Partial<Explanation>, language: Language): string {
  return remarkLines(warnings, assumptions, language).join("\n");
}

function modifiersText({ modifiers }: Explanation, language: Language): string | false {
  const heading = text("Modifiers", "Co se přičítá")[language];
  return (
    modifiers.length > 0 &&
    `${heading}\n${columns(modifiers.map((modifier) => [describeModifier(modifier, language)]))}`
  );
}

function chanceTable(lines: readonly ChanceLine[]): string {
  const rows = lines.map(({ label, text: chance, remark }) => [label, chance, remark ? `(${remark})` : ""]);
  return columns(rows, (column) => column === 1);
}

export function answerText(answer: Answer, language: Language): string {
  const bands = bandLines(answer, language);
  const distributions = summariesOf(answer).map((summary, index) => {
    const sentence = `${summary.label}. ${describeSummary(summary, language)}`;
    return index === 0 && summary.distribution.length > 1
      ? `${sentence}\n${histogram(summary.distribution, language)}`
      : sentence;
  });
  return paragraphs(
    `${answer.short}   (${describeMethod(answer, language)})`,
    chanceTable(chanceLines(answer, language)),
    bands.length > 0 && `${BANDS[language]}\n${chanceTable(bands)}`,
    answer.values && `${answer.values.label}\n${columns(percentileLines(answer, language))}`,
    answer.notes.join("\n"),
    modifiersText(answer, language),
    ...distributions,
    remarksText(answer, language),
  );
}

export function rollText(roll: Roll, language: Language): string {
  const seed = roll.seed === undefined ? "" : `   (${text("seed", "číslo hodu")[language]} ${roll.seed})`;
  return paragraphs(
    roll.short + seed,
    roll.telling.map((step) => `  ${step}`).join("\n"),
    roll.outcome.join("\n"),
    modifiersText(roll, language),
    remarksText(roll, language),
  );
}
