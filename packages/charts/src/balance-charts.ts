import {
  type Balance,
  byTheBooks,
  chanceIn,
  type GameBalance,
  MEASURES,
  type Measure,
  takeawaysOf,
} from "@kostka/analysis";
import { asChance, formatSigned, idsOf, type Language, sayIn, text } from "@kostka/base";
import { type Game, PROFESSIONS, RACES, SHORT_GAME_NAMES } from "@kostka/rules";
import {
  type Chart,
  COLOURS,
  colourOf,
  DASHES,
  type HeatChart,
  type Point,
  type Series,
  type SeriesChart,
  SYMBOLS,
  symbolOf,
} from "./chart.ts";

function lineOf(game: Game, label: string, points: readonly Point[], style: Partial<Series> = {}): Series {
  return { label, colour: colourOf(game), mark: "line", symbol: symbolOf(game), points, ...style };
}

const chancePoint = (game: GameBalance, x: number, y: number): Point => ({ x, y, chance: chanceIn(game, y) });

type Design = Pick<SeriesChart, "xLabel" | "yLabel" | "yUnit" | "band"> & { seriesOf: (balance: Balance) => Series[] };

function designs(language: Language): Record<Exclude<Measure, "races">, Design> {
  const say = sayIn(language);
  const both =
    (pointsOf: (game: GameBalance) => Point[]) =>
    (balance: Balance): Series[] =>
      idsOf(SHORT_GAME_NAMES).map((game) =>
        lineOf(game, `${SHORT_GAME_NAMES[game]} (${balance[game].die})`, pointsOf(balance[game])),
      );
  const [gap, chance, gain] = [
    say("Difficulty minus bonus", "Obtížnost minus bonus"),
    say("Chance of success", "Šance na úspěch"),
    say("Change in chance, percentage points", "Změna šance v procentních bodech"),
  ];
  return {
    pointWorth: {
      xLabel: gap,
      yLabel: gain,
      yUnit: "points",
      seriesOf: both(({ byDifficulty }) => byDifficulty.map((it) => ({ x: it.difficulty, y: it.pointWorth }))),
    },
    liveRange: {
      xLabel: gap,
      yLabel: chance,
      yUnit: "chance",
      band: [0.05, 0.95],
      seriesOf: both((game) => game.byDifficulty.map((it) => chancePoint(game, it.difficulty, it.chance))),
    },
    skillAgainstLuck: {
      xLabel: say("Lead in bonus", "Náskok v bonusu"),
      yLabel: say("Chance to win", "Šance na výhru"),
      yUnit: "chance",
      seriesOf: both(({ contestWin }) => Object.entries(contestWin).map(([lead, y]) => ({ x: Number(lead), y }))),
    },
    exchangeRate: {
      xLabel: say("Difficulty to convert", "Převáděná obtížnost"),
      yLabel: say("Difficulty after converting", "Obtížnost po převodu"),
      yUnit: "number",
      seriesOf: (balance) =>
        idsOf(SHORT_GAME_NAMES).map((game, index, games) =>
          lineOf(
            game,
            `${SHORT_GAME_NAMES[game]} → ${SHORT_GAME_NAMES[games[1 - index]]}`,
            balance[game].conversions.map(({ difficulty, nearest }) => ({ x: difficulty, y: nearest })),
          ),
        ),
    },
    advantage: {
      xLabel: gap,
      yLabel: gain,
      yUnit: "points",
      seriesOf: ({ advantage: { size, roll, byDifficulty } }) => {
        const column = (key: "advantage" | "disadvantage" | "rollingTwice"): Point[] =>
          byDifficulty.map((it) => ({ x: it.difficulty, y: it[key] }));
        return [
          lineOf(
            "hlidka",
            `${say("Advantage", "Výhoda")} ${roll ?? formatSigned(size, language)}`,
            column("advantage"),
          ),
          lineOf("hlidka", say("Disadvantage", "Nevýhoda"), column("disadvantage"), {
            colour: COLOURS.others[1],
            symbol: "triangle",
          }),
          lineOf("hlidka", say("Rolling twice", "Druhý hod"), column("rollingTwice"), {
            colour: COLOURS.neutral,
            symbol: "diamond",
          }),
        ];
      },
    },
    scale: {
      xLabel: say("Distance bonus", "Bonus vzdálenosti"),
      yLabel: say("Error of the printed value, %", "Odchylka tištěné hodnoty v %"),
      yUnit: "number",
      seriesOf: ({ scale: { rows } }) => [
        lineOf(
          "drdplus",
          say("Error, %", "Odchylka v %"),
          rows.map(({ bonus, error }) => ({ x: bonus, y: 100 * error })),
          { mark: "stems" },
        ),
      ],
    },
    growth: {
      xLabel: say("Level", "Úroveň"),
      yLabel: chance,
      yUnit: "chance",
      seriesOf: (balance) =>
        idsOf(SHORT_GAME_NAMES).flatMap((game) =>
          balance[game].growth.difficulties.map((difficulty, index) => {
            const points = balance[game].growth.levels.map(({ level, chances }) =>
              chancePoint(balance[game], level, chances[index]),
            );
            return lineOf(
              game,
              `${SHORT_GAME_NAMES[game]}, ${say("difficulty", "obtížnost")} ${difficulty}`,
              points,
              index > 0 ? { dash: DASHES[1], symbol: SYMBOLS[2 + idsOf(SHORT_GAME_NAMES).indexOf(game)] } : {},
            );
          }),
        ),
    },
  };
}

const SHIFTS = text(
  "In brackets is the change from the books, in percentage points.",
  "V závorce je změna oproti příručkám v procentních bodech.",
);

function racesChart(
  { races }: Balance,
  books: Balance | undefined,
  language: Language,
): Omit<HeatChart, "id" | "title" | "takeaway"> {
  const [raceIds, professionIds]: string[][] = [idsOf(RACES), idsOf(PROFESSIONS)];
  return {
    kind: "heat",
    language,
    xLabel: text("Profession", "Povolání")[language],
    yLabel: text("Race", "Rasa")[language],
    colour: COLOURS.drdplus,
    columns: Object.values(PROFESSIONS).map(({ name }) => name[language]),
    rows: Object.values(RACES).map(({ name }) => name[language]),
    cells: races.cells.map(({ race, profession, chance, outlier }, index) => {
      const shift = Math.round(100 * (chance - (books?.races.cells[index].chance ?? chance)));
      const suffix = (outlier ? "*" : "") + (shift === 0 ? "" : ` (${formatSigned(shift, language)})`);
      return {
        row: raceIds.indexOf(race),
        column: professionIds.indexOf(profession),
        chance: asChance(chance),
        isMarked: outlier,
        suffix,
      };
    }),
  };
}

/** A curve that only runs on further along zero has not moved. */
function differ(a: readonly Point[], b: readonly Point[]): boolean {
  const gist = (points: readonly Point[]): string => points.flatMap(({ x, y }) => (y === 0 ? [] : [x, y])).join();
  return gist(a) !== gist(b);
}

/** One chart for each measure, with its terms in `notes`. With `books`, whatever a house rule has moved is set against them. */
export function balanceCharts(balance: Balance, books: Balance | undefined, language: Language): Chart[] {
  const [takeaways, theirs] = [balance, books ?? balance].map((it) => takeawaysOf(it, language));
  const byBooks = text("by the books", "podle příruček")[language];
  const all = designs(language);
  return idsOf(MEASURES).map((id): Chart => {
    const { title, meaning } = MEASURES[id];
    const notes = [...byTheBooks(takeaways[id], theirs[id], language), meaning[language]];
    const head = { id, title: title[language], takeaway: takeaways[id], notes };
    if (id === "races") {
      const chart = racesChart(balance, books, language);
      const hasShifts = chart.cells.some(({ suffix }) => suffix?.includes("("));
      return { ...head, ...chart, notes: hasShifts ? [...notes, SHIFTS[language]] : notes };
    }
    const { seriesOf, ...axes } = all[id];
    const series = seriesOf(balance);
    const moved = (books ? seriesOf(books) : [])
      .filter(({ points }, index) => differ(points, series[index].points))
      .map((it): Series => ({ ...it, label: `${it.label}, ${byBooks}`, mark: "curve", dash: DASHES[2] }));
    return { kind: "series", ...head, ...axes, language, series: [...series, ...moved] };
  });
}

/** For a report, which shows only the takeaway beside a chart. */
export function withNotesInTakeaway(chart: Chart): Chart {
  return { ...chart, takeaway: [chart.takeaway, ...(chart.notes ?? [])].join(" ") };
}
