import {
  type FightMeasure,
  type Finding,
  formatShare,
  nearestEven,
  plusOne,
  type Score,
  STRENGTHS,
  sameAsInWords,
} from "@kostka/analysis";
import {
  formatChanceBriefly,
  formatCount,
  formatSigned,
  idsOf,
  type Language,
  type SampledCell,
  sayIn,
  text,
} from "@kostka/base";
import { type BarsChart, type Chart, colourOf, type HeatChart } from "./chart.ts";

type Head = "id" | "title" | "takeaway" | "notes" | "language";

function cellOf({ chance, interval, fights }: Score, language: Language): SampledCell {
  const share = { probability: chance, possible: true, certain: false, interval };
  const isExtreme = chance < 0.005 || chance >= 0.995;
  return { ...share, words: isExtreme ? formatChanceBriefly(share, language) : formatShare(share, fights, language) };
}

function worthChart({ fights: { fightWorth }, game, unit }: Finding, language: Language): Omit<BarsChart, Head> {
  const say = sayIn(language);
  const { points, stamina } = fightWorth;
  const lines = [
    ...idsOf(points).map((id) => ({
      label: plusOne(id, language),
      score: points[id],
      sameAs: points[id].sameAs === 0 ? "" : sameAsInWords(points[id], fightWorth, unit, language),
    })),
    { label: `+${formatCount(stamina[0].more, unit, language)}`, score: stamina[0], sameAs: "" },
  ];
  const most = Math.max(0.01, ...lines.map(({ score }) => score.chance - 0.5));
  const [xLabel, gain] = [say("Change", "Změna"), say("Gain, percentage points", "Zisk v procentních bodech")];
  return {
    kind: "bars",
    xLabel,
    yLabel: say("What it adds to a 50\u00a0% chance to win", "Co přidá k 50% šanci na výhru"),
    columns: [gain],
    rows: lines.map(({ label }) => label),
    bars: lines.map(({ score: { chance }, sameAs }, row) => ({
      row,
      column: 0,
      size: Math.max(0, chance - 0.5) / most,
      words: formatSigned(100 * (chance - 0.5), language, 1) + (sameAs && ` (${say("worth", "jako")} ${sameAs})`),
      colour: colourOf(game),
    })),
    table: {
      columns: [xLabel, say("Chance to win", "Šance na výhru"), gain, say("Worth as much as", "Vydá za")],
      rows: lines.map(({ label, score, sameAs }) => [
        label,
        cellOf(score, language),
        Math.round(1000 * (score.chance - 0.5)) / 10,
        sameAs,
      ]),
    },
  };
}

function weaponsChart({ fights: { weapons }, game }: Finding, language: Language): Omit<HeatChart, Head> {
  const strengths = idsOf(STRENGTHS);
  return {
    kind: "heat",
    xLabel: text("Chance to win, by fighter", "Šance podle bojovníka")[language],
    yLabel: text("Weapon (* needs both hands)", "Zbraň (* obouruční)")[language],
    colour: colourOf(game),
    columns: strengths.map((strength) => STRENGTHS[strength][language]),
    rows: weapons.ranking.map(({ name, hands }) => name[language] + (hands > 1 ? "*" : "")),
    cells: weapons.ranking.flatMap(({ id, scores }, row) =>
      strengths.flatMap((strength, column) => {
        const [score, isMarked] = [scores[strength], weapons.best[strength].includes(id)];
        return score ? { row, column, chance: cellOf(score, language), isMarked } : [];
      }),
    ),
  };
}

function numbersChart({ fights: { numbers }, game }: Finding, language: Language): Omit<HeatChart, Head> {
  return {
    kind: "heat",
    xLabel: text("Chance against so many", "Šance proti tomuto počtu")[language],
    yLabel: text("Foes", "Protivníci")[language],
    colour: colourOf(game),
    columns: numbers[0].against.map(({ foes }) => String(foes)),
    rows: numbers.map(
      ({ weakerBy }) =>
        (weakerBy === 0 ? text("equals", "stejně silní") : text(`weaker by ${weakerBy}`, `slabší o ${weakerBy}`))[
          language
        ],
    ),
    cells: numbers.flatMap((line, row) =>
      line.against.map((score, column) => ({
        row,
        column,
        chance: cellOf(score, language),
        isMarked: score === nearestEven(line),
      })),
    ),
  };
}

const DESIGNS = { fightWorth: worthChart, weapons: weaponsChart, numbers: numbersChart } satisfies Record<
  FightMeasure,
  unknown
>;

/** One chart for each finding about fights. A frame marks the best weapons, and the fights nearest to even. */
export function fightBalanceCharts(findings: readonly Finding[], language: Language): Chart[] {
  return findings.map((finding) => {
    const { measure, game, title, takeaway, notes } = finding;
    return { id: `${measure}-${game}`, title, takeaway, notes, language, ...DESIGNS[measure](finding, language) };
  });
}
