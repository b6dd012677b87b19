import { barsOf, formatChance, formatNumber, type Language, type Pairs, text } from "@kostka/dice";
import { NOTE_KINDS } from "@kostka/rules";
import type { Answer, Explanation, Roll } from "@kostka/workbench";
import {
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
      formatChance({ probability, possible: true, certain: false }, language),
      "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7],
    ];
  });
  return columns(rows, (column) => column < 2);
}

export function remarksText({ assumptions = [], warnings = [] }: Partial<Explanation>, language: Language): string {
  return [
    ...warnings.map((warning) => `${NOTE_KINDS.warning[language]}: ${warning}`),
    ...assumptions.map((assumption) => `${NOTE_KINDS.assumption[language]}: ${assumption}`),
  ].join("\n");
}

function modifiersText({ modifiers }: Explanation, language: Language): string | false {
  const heading = text("Modifiers", "Opravy")[language];
  return (
    modifiers.length > 0 &&
    `${heading}\n${columns(modifiers.map((modifier) => [describeModifier(modifier, language)]))}`
  );
}

export function answerText(answer: Answer, language: Language): string {
  const chances = chanceLines(answer, language).map(({ label, text: chance, remark }) => [
    label,
    chance,
    remark ? `(${remark})` : "",
  ]);
  const distributions = summariesOf(answer).map((summary, index) => {
    const sentence = `${summary.label}. ${describeSummary(summary, language)}`;
    return index === 0 && summary.distribution.length > 1
      ? `${sentence}\n${histogram(summary.distribution, language)}`
      : sentence;
  });
  return paragraphs(
    `${answer.short}   (${describeMethod(answer, language)})`,
    columns(chances, (column) => column === 1),
    columns(percentileLines(answer, language)),
    answer.notes.join("\n"),
    modifiersText(answer, language),
    ...distributions,
    remarksText(answer, language),
  );
}

export function rollText(roll: Roll, language: Language): string {
  const word = (value: number | boolean): string =>
    typeof value === "number"
      ? formatNumber(value, language)
      : (value ? text("yes", "ano") : text("no", "ne"))[language];
  const seed = roll.seed === undefined ? "" : `   (${text("seed", "semínko")[language]} ${roll.seed})`;
  return paragraphs(
    roll.short + seed,
    roll.story.map((step) => `  ${step}`).join("\n"),
    roll.results.map(({ label, value }) => `${label}: ${word(value)}`).join("\n"),
    modifiersText(roll, language),
    remarksText(roll, language),
  );
}
