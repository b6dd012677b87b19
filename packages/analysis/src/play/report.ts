import { formatNumber, type Language, type Report, type Table, type TableCell, text } from "@kostka/base";
import { GAMES, houseRulesLine, OUTCOMES_OF } from "@kostka/rules";
import { notesOf } from "../words.ts";
import { eveningHeadline, sceneNames } from "./headline.ts";
import type { Played, Share } from "./played.ts";
import { type Fight, fightsOf } from "./report-fights.ts";
import { shareCell } from "./report-shares.ts";

/** The headings that an evening's tables and charts share. */
export const EVENING_WORDS = {
  evening: text("An evening", "Večer"),
  outcome: text("Outcome", "Co se stane"),
  chance: text("Chance", "Šance"),
  party: text("Each character", "Jak dopadnou postavy"),
  character: text("Character", "Postava"),
  ...OUTCOMES_OF.member,
  scenes: text("Each scene, as a share of all evenings", "Jak dopadnou scény (podíl všech večerů)"),
  scene: text("Scene", "Scéna"),
  ...OUTCOMES_OF.scene,
  lengths: text("Rounds of a fight, when it is played", "Počet kol boje, když na něj dojde"),
  fight: text("Fight", "Boj"),
  mean: text("Mean", "Průměr"),
  p10: text("10th percentile", "10. percentil"),
  p50: text("Median", "Medián"),
  p90: text("90th percentile", "90. percentil"),
  harm: text("Mean harm in a fight, when it is played", "Průměrné zranění v boji, když na něj dojde"),
  fighter: text("Fighter", "Bojovník"),
  side: text("Side", "Strana"),
  ours: text("party", "družina"),
  theirs: text("foes", "protivníci"),
  dealt: text("Deals", "Způsobí"),
  taken: text("Takes", "Utrpí"),
} as const;

const OUTCOMES = {
  ...OUTCOMES_OF.evening,
  finished: text("Finished: someone is up after the last scene", "Dojdou do konce: aspoň jeden zůstane na nohou"),
  defeat: text("Defeat: nobody is left up", "Porážka: na nohou nezůstane nikdo"),
} as const;

/** Stands where there is nothing to count. */
const NOTHING = "–";

const tenths = (value: number): number => Math.round(10 * value) / 10;

type Word = keyof typeof EVENING_WORDS;

function table(title: Word, columns: Word[], language: Language, rows: TableCell[][]): Table {
  return { title: EVENING_WORDS[title][language], columns: columns.map((key) => EVENING_WORDS[key][language]), rows };
}

/** A row for each fight, with the mean and the percentiles of its rounds. */
export function lengthTable(fights: readonly Fight[], language: Language): Table {
  const rows = fights.map(({ name, length: { mean, p10, p50, p90 } }) => [name, tenths(mean), p10, p50, p90]);
  return table("lengths", ["fight", "mean", "p10", "p50", "p90"], language, rows);
}

/** A row for each member and each group of foes in each fight. */
export function harmTable(fights: readonly Fight[], language: Language): Table {
  const rows = fights.flatMap((fight) =>
    fight.harms.map(({ name, isFoe, dealt, taken }) => {
      const side = EVENING_WORDS[isFoe ? "theirs" : "ours"][language];
      return [fight.name, name, side, tenths(dealt), tenths(taken)];
    }),
  );
  return table("harm", ["fight", "fighter", "side", "dealt", "taken"], language, rows);
}

function eveningTables(played: Played, language: Language): Table[] {
  const { chances, party, scenes, trials } = played;
  const cell = (share: Share, isCounted = true): TableCell =>
    isCounted ? shareCell(share, trials, language) : NOTHING;
  const [canFall, canDie] = [party.some(({ points }) => points !== undefined), party.some((it) => it.canDie)];
  const isCounted = { death: canDie, knockOut: canFall, finished: true, defeat: canFall, ended: true };
  const [names, fights] = [sceneNames(played), fightsOf(played)];
  return [
    table(
      "evening",
      ["outcome", "chance"],
      language,
      (["death", "knockOut", "finished", "defeat", "ended"] as const)
        .filter((key) => key !== "ended" || chances.ended.probability > 0)
        .map((key) => [OUTCOMES[key][language], cell(chances[key], isCounted[key])]),
    ),
    table(
      "party",
      ["character", "standing", "knockedOut", "dead"],
      language,
      party.map((member) => [
        member.name,
        ...[member.standing, member.knockedOut].map((share) => cell(share, member.points !== undefined)),
        cell(member.dead, member.canDie),
      ]),
    ),
    table(
      "scenes",
      ["scene", "reached", "passed", "knockOut", "death"],
      language,
      scenes.map(({ kind, reached, passed, knockOut, death }, index) => [
        names[index],
        cell(reached),
        cell(passed, kind === "check" || kind === "fight"),
        cell(knockOut, canFall && kind !== "rest"),
        cell(death, canDie && kind !== "rest"),
      ]),
    ),
    lengthTable(fights, language),
    harmTable(fights, language),
  ].filter(({ rows }) => rows.length > 0);
}

/** The evening for the terminal, a page or a file. The first table holds the chances of the whole evening. */
export function eveningReport(played: Played, language: Language): Report {
  const { title, game, trials, seed } = played;
  const count = formatNumber(trials, language);
  const method = text(
    `Evenings played: ${count}, with the seed ${seed}. Each chance comes with its 95 % interval.`,
    `Odehráno večerů: ${count}, číslo simulace ${seed}. U každé šance je její 95% interval spolehlivosti.`,
  );
  return {
    title: `${title || EVENING_WORDS.evening[language]} (${GAMES[game][language]})`,
    language,
    summary: [eveningHeadline(played, language), ...houseRulesLine(played.houseRules, language), method[language]],
    tables: eveningTables(played, language),
    notes: notesOf(played, language),
  };
}
