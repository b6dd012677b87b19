import { EVENING_WORDS, type Fight, fightsOf, harmTable, lengthTable, type Played } from "@kostka/analysis";
import { formatCount, formatNumber, type Language, text } from "@kostka/base";
import { NOUNS } from "@kostka/rules";
import { BAND, barGrid, greatest } from "./bar-grid.ts";
import { type BarsChart, COLOURS, colourOf } from "./chart.ts";

function lengthChart(fights: readonly Fight[], { game }: Played, language: Language): BarsChart {
  const { name, length } = greatest(fights, (fight) => fight.length.mean);
  const [mean, most] = [length.mean, length.p90].map((count) => formatCount(count, NOUNS.round, language, 1));
  const which =
    fights.length > 1
      ? text(`The longest fight is “${name}”. It`, `Nejdelší boj je „${name}“. V průměru`)
      : text(`The fight “${name}”`, `Boj „${name}“ v průměru`);
  const takeaway = text(
    `${which.en} lasts ${mean} on average, and at least nine times in ten no more than ${most}.`,
    `${which.cs} trvá ${mean} a aspoň v devíti případech z deseti nanejvýš ${most}.`,
  );
  const scale = 1.05 * fights.reduce((longest, fight) => Math.max(longest, fight.length.p90), 1);
  return barGrid(
    {
      id: "fight-lengths",
      title: text("How long each fight lasts", "Jak dlouho boje trvají")[language],
      takeaway: takeaway[language],
      language,
      xLabel: EVENING_WORDS.fight[language],
      yLabel: BAND[language],
      columns: [text("Rounds", "Počet kol")[language]],
      rows: fights.map((fight) => fight.name),
      table: lengthTable(fights, language),
    },
    (row) => {
      const { p10, p50, p90 } = fights[row].length;
      return {
        size: p50 / scale,
        band: [p10 / scale, p90 / scale],
        words: `${p50} (${p10}–${p90})`,
        colour: colourOf(game),
      };
    },
  );
}

function harmChart(fights: readonly Fight[], { game }: Played, language: Language): BarsChart {
  const all = fights.flatMap(({ name, harms }) => harms.map((harm) => ({ ...harm, fight: name })));
  const party = all.filter(({ isFoe }) => !isFoe);
  const [dealer, taker] = [greatest(party, ({ dealt }) => dealt), greatest(party, ({ taken }) => taken)];
  const [dealt, taken] = [dealer.dealt, taker.taken].map((harm) => formatNumber(harm, language, 1));
  const takeaway = text(
    `Of the party, ${dealer.name} deals the most in one fight (${dealt} in “${dealer.fight}”), and ${taker.name} takes the most (${taken} in “${taker.fight}”).`,
    `Z družiny rozdá v jednom boji nejvíc zranění ${dealer.name} (v průměru ${formatCount(dealer.dealt, NOUNS.point, "cs", 1)} ve scéně „${dealer.fight}“) a nejvíc utrží ${taker.name} (${taken} ve scéně „${taker.fight}“).`,
  );
  const scale = all.reduce((most, it) => Math.max(most, it.dealt, it.taken), 1);
  const foe = text(" (foe)", " (protivník)")[language];
  return barGrid(
    {
      id: "harm",
      title: text("Who deals and takes the harm", "Kdo zranění rozdává a kdo je schytá")[language],
      takeaway: takeaway[language],
      language,
      xLabel: EVENING_WORDS.fighter[language],
      yLabel: EVENING_WORDS.harm[language],
      columns: [EVENING_WORDS.dealt[language], EVENING_WORDS.taken[language]],
      rows: all.map(({ fight, name, isFoe }) => `${fights.length > 1 ? `${fight}: ` : ""}${name}${isFoe ? foe : ""}`),
      table: harmTable(fights, language),
    },
    (row, column) => {
      const { isFoe, ...harm } = all[row];
      const value = column === 0 ? harm.dealt : harm.taken;
      const colour = isFoe ? COLOURS.neutral : colourOf(game);
      return { size: value / scale, words: formatNumber(value, language, 1), colour };
    },
  );
}

export function fightCharts(played: Played, language: Language): BarsChart[] {
  const fights = fightsOf(played);
  return fights.length === 0 ? [] : [lengthChart(fights, played, language), harmChart(fights, played, language)];
}
