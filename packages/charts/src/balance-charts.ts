import { type Balance, type GameBalance, MEASURES, type Measure, takeawaysOf } from "@kostka/analysis";
import { asChance, formatSigned, idsOf, type Language, text } from "@kostka/base";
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

/** A chance in a game whose roll may be open-ended, where neither 0 nor 1 is ever reached. */
function chancePoint({ impossibleFrom, certainUpTo }: GameBalance, x: number, y: number): Point {
  return {
    x,
    y,
    chance: { probability: y, possible: y > 0 || impossibleFrom === null, certain: y >= 1 && certainUpTo !== null },
  };
}

type Design = Pick<SeriesChart, "xLabel" | "yLabel" | "yUnit" | "band"> & { seriesOf: (balance: Balance) => Series[] };

function designs(language: Language): Record<Exclude<Measure, "races">, Design> {
  const say = (en: string, cs: string): string => text(en, cs)[language];
  const both =
    (pointsOf: (game: GameBalance) => Point[]) =>
    (balance: Balance): Series[] =>
      idsOf(SHORT_GAME_NAMES).map((game) =>
        lineOf(game, `${SHORT_GAME_NAMES[game]} (${balance[game].die})`, pointsOf(balance[game])),
      );
  const [gap, chance, gain] = [
    say("Difficulty minus bonus", "Obtížnost minus bonus"),
    say("Chance", "Šance"),
    say("Gain, percentage points", "Zisk v procentních bodech"),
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
      seriesOf: both((game) => Object.entries(game.contestWin).map(([lead, y]) => chancePoint(game, Number(lead), y))),
    },
    exchangeRate: {
      xLabel: say("Difficulty in this game", "Obtížnost v této hře"),
      yLabel: say("Nearest in the other game", "Nejbližší v druhé hře"),
      yUnit: "number",
      seriesOf: both(({ conversions }) =>
        conversions.map(({ difficulty, nearest }) => ({ x: difficulty, y: nearest })),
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
            `${MEASURES.advantage[language]} ${roll ?? formatSigned(size, language)}`,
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
      yLabel: say("Metres", "Metry"),
      yUnit: "number",
      seriesOf: ({ scale: { rows } }) => [
        lineOf(
          "drdplus",
          say("Printed table", "Tištěná tabulka"),
          rows.map(({ bonus, printed }) => ({ x: bonus, y: printed })),
        ),
        lineOf(
          "drdplus",
          say("Ideal, 10^(b/20)", "Ideál, 10^(b/20)"),
          rows.map(({ bonus, ideal }) => ({ x: bonus, y: ideal })),
          { colour: COLOURS.neutral, mark: "curve" },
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

/** One chart for each measure. With `books`, whatever a house rule has moved is drawn against them. */
export function balanceCharts(balance: Balance, books: Balance | undefined, language: Language): Chart[] {
  const takeaways = takeawaysOf(balance, language);
  const byBooks = text("by the books", "podle příruček")[language];
  const all = designs(language);
  return idsOf(MEASURES).map((id): Chart => {
    const head = { id, title: MEASURES[id][language], takeaway: takeaways[id] };
    if (id === "races") return { ...head, ...racesChart(balance, books, language) };
    const { seriesOf, ...axes } = all[id];
    const series = seriesOf(balance);
    const moved = (books ? seriesOf(books) : [])
      .filter(({ points }, index) => differ(points, series[index].points))
      .map((it): Series => ({ ...it, label: `${it.label}, ${byBooks}`, mark: "curve", dash: DASHES[2] }));
    return { kind: "series", ...head, ...axes, language, series: [...series, ...moved] };
  });
}
