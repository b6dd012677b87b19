import {
  EVENING_WORDS,
  formatShare,
  leadersOf,
  type Played,
  sceneNames,
  shareCell,
  shareOfEvenings,
} from "@kostka/analysis";
import { formatCount, formatNumber, type Language, sayIn, text } from "@kostka/base";
import { NOUNS } from "@kostka/rules";
import { BAND, barGrid, greatest } from "./bar-grid.ts";
import { type BarsChart, type Chart, COLOURS, colourOf } from "./chart.ts";
import { fightCharts } from "./fight-charts.ts";

function pointsChart(played: Played, language: Language): BarsChart | undefined {
  const say = sayIn(language);
  const names = sceneNames(played);
  const party = played.party.flatMap(({ name, points }, index) => (points ? [{ name, points, index }] : []));
  const scenes = played.scenes.flatMap(({ members }, index) => {
    const cells = party.flatMap(({ name: member, points, index: place }) => {
      const { left } = members[place];
      return left ? [{ ...left, scene: names[index], member, points }] : [];
    });
    return cells.length > 0 ? [cells] : [];
  });
  const all = scenes.flat();
  if (!all.some(({ mean, points }) => mean < points)) return undefined;
  const worst = greatest(all, ({ mean, points }) => -mean / points);
  const [mean, low] = [formatNumber(worst.mean, language, 1), worst.p10];
  const { scene, character, mean: meanWord, p10, p50, p90 } = EVENING_WORDS;
  return barGrid(
    {
      id: "points-left",
      title: say("Points left after each scene", "Kolik komu zbývá po každé scéně"),
      takeaway: say(
        `${worst.member} is worst off, after “${worst.scene}”: ${mean} of ${worst.points} points are left on average, and at least one time in ten ${low > 0 ? `no more than ${low}` : "there are none"}. A row counts only the evenings in which its scene is played.`,
        `Nejhůř je na tom ${worst.member} po scéně „${worst.scene}“: v průměru zbývá ${formatCount(worst.mean, NOUNS.point, "cs", 1)} (plný stav je ${worst.points}) a aspoň v desetině večerů nezbude ${low > 0 ? `víc než ${low}` : "nic"}. Řádek počítá jen večery, kdy na jeho scénu dojde.`,
      ),
      language,
      xLabel: character[language],
      yLabel: BAND[language],
      columns: party.map(({ name }) => name),
      rows: scenes.map(([first]) => first.scene),
      table: {
        columns: [scene, character, meanWord, p10, p50, p90].map((it) => it[language]),
        rows: all.map((it) => [it.scene, it.member, Math.round(10 * it.mean) / 10, it.p10, it.p50, it.p90]),
      },
    },
    (row, column) => {
      const it = scenes[row][column];
      const [from, size, to] = [it.p10, it.p50, it.p90].map((left) => Math.min(1, left / it.points));
      return { size, band: [from, to], words: formatNumber(it.p50, language), colour: colourOf(played.game) };
    },
  );
}

const FALLS = {
  knockOut: {
    id: "knock-outs",
    title: text("Where characters go down", "Kde jdou postavy k zemi"),
    lead: text("the likeliest to go down is", "nejčastěji jde k zemi"),
    colour: COLOURS.others[2],
  },
  death: {
    id: "deaths",
    title: text("Where characters die", "Kde postavy umírají"),
    lead: text("the likeliest to die is", "nejčastěji umírá"),
    colour: COLOURS.others[1],
  },
} as const;

function fallsChart(played: Played, kind: keyof typeof FALLS, language: Language): BarsChart | undefined {
  const { party, trials } = played;
  const { id, title, lead, colour } = FALLS[kind];
  const names = sceneNames(played);
  const scenes = played.scenes.flatMap((scene, index) =>
    scene[kind].probability > 0
      ? [scene.members.map((it, place) => ({ scene: names[index], member: party[place].name, share: it[kind] }))]
      : [],
  );
  const [top, ...level] = leadersOf(scenes.flat(), ({ share }) => share);
  if (!top) return undefined;
  const share = shareOfEvenings(top.share, trials, language);
  const caveat =
    level.length > 0
      ? text(" Others are within the margin of error.", " V mezích chyby jsou na tom stejně i další.")[language]
      : "";
  const takeaway = text(
    `Scene by scene, ${lead.en} ${top.member}, in “${top.scene}” (${share}).`,
    `Bráno po scénách, ${lead.cs} ${top.member}, a to ve scéně „${top.scene}“ (${share}).`,
  );
  const [columns, rows] = [party.map(({ name }) => name), scenes.map(([first]) => first.scene)];
  return barGrid(
    {
      id,
      title: title[language],
      takeaway: takeaway[language] + caveat,
      language,
      xLabel: EVENING_WORDS.character[language],
      yLabel: text("Share of all evenings; a dash means never", "Podíl ze všech večerů; pomlčka značí ani jednou")[
        language
      ],
      columns,
      rows,
      table: {
        columns: [EVENING_WORDS.scene[language], ...columns],
        rows: scenes.map((cells, row) => [rows[row], ...cells.map((it) => shareCell(it.share, trials, language))]),
      },
    },
    (row, column) => {
      const { share: own } = scenes[row][column];
      const words = own.probability > 0 ? formatShare(own, trials, language) : "–";
      return { size: own.probability / top.share.probability, words, colour };
    },
  );
}

/** The charts that an evening has something to show in: points left, knock-outs, deaths, fights' lengths and harm. */
export function eveningCharts(played: Played, language: Language): Chart[] {
  return [
    pointsChart(played, language),
    fallsChart(played, "knockOut", language),
    fallsChart(played, "death", language),
    ...fightCharts(played, language),
  ].filter((chart) => chart !== undefined);
}
