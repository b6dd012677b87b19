import {
  formatCount,
  formatNumber,
  formatPercent,
  formatSigned,
  idsOf,
  type Language,
  type Noun,
  sayIn,
  type Text,
  text,
} from "@kostka/base";
import { type Game, PROFESSIONS, type Profession, RACES, type Race, SHORT_GAME_NAMES } from "@kostka/rules";
import { TOLERANCE } from "../game-odds.ts";
import type { Balance } from "./balance.ts";
import type { GameBalance } from "./game-measures.ts";
import type { Measure } from "./measures.ts";

const PERCENTAGE_POINT: Noun = {
  en: ["percentage point", "percentage points"],
  cs: ["procentní bod", "procentní body", "procentních bodů", "procentního bodu"],
};
const DIFFICULTY: Noun = {
  en: ["difficulty", "difficulties"],
  cs: ["obtížnost", "obtížnosti", "obtížností", "obtížnosti"],
};

/** A difference of two chances: "16.7 percentage points". */
export const percentagePoints = (difference: number, language: Language): string =>
  formatCount(100 * difference, PERCENTAGE_POINT, language, 1);

/** A note with what the books give, or none if house rules have not changed the words. */
export function byTheBooks(own: string, theirs: string, language: Language): string[] {
  return own === theirs ? [] : [`${text("By the books", "Podle příruček")[language]}: ${theirs}`];
}

/** The difficulties with a chance of 5–95 %: "9 difficulties (1 to 9)". */
export function usableInWords(
  { liveDifficulties, liveRange, liveWithoutEnd }: GameBalance,
  language: Language,
): string {
  const [first, last] = liveRange.map((difficulty) => formatNumber(difficulty, language));
  const { easier, harder } = liveWithoutEnd;
  if (easier && harder) return text("every difficulty", "každá obtížnost")[language];
  if (easier) return text(`every difficulty up to ${last}`, `každá obtížnost do ${last}`)[language];
  if (harder) return text(`every difficulty from ${first}`, `každá obtížnost od ${first}`)[language];
  const count = formatCount(liveDifficulties, DIFFICULTY, language);
  if (liveDifficulties === 0) return count;
  return `${count} (${first === last ? first : text(`${first}\u00a0to\u00a0${last}`, `${first}\u00a0až\u00a0${last}`)[language]})`;
}

/** What each measure shows, in a sentence or two made from its numbers. */
export function takeawaysOf(balance: Balance, language: Language): Record<Measure, string> {
  const say = sayIn(language);
  const number = (value: number, decimals = 1): string => formatNumber(value, language, decimals);
  const percent = (value: number): string => formatPercent(value, language);
  const points = (value: number): string => percentagePoints(value, language);
  const signed = (value: number): string => formatSigned(value, language);
  const perGame = (write: (game: GameBalance) => string): string =>
    idsOf(SHORT_GAME_NAMES)
      .map((game: Game) => `${SHORT_GAME_NAMES[game]}: ${write(balance[game])}.`)
      .join(" ");
  const { exchangeRate, advantage, scale, races } = balance;
  const size = signed(advantage.size);
  const edge = advantage.roll ? `(${advantage.roll}, ${say(`${size} on average`, `v průměru ${size}`)})` : size;
  const worstError = (game: GameBalance): number =>
    Math.max(...game.conversions.map(({ before, after }) => Math.abs(before - after)));
  const conversionError = points(Math.max(worstError(balance.hlidka), worstError(balance.drdplus)));
  const ranked = races.cells.toSorted((a, b) => b.chance - a.chance);
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]].map(({ race, profession, chance }) => {
    const names: Text[] = [RACES[race as Race].name, PROFESSIONS[profession as Profession].name];
    return `${names.map((name) => name[language]).join(" – ")} (${percent(chance)})`;
  });
  const outliers = races.cells.filter(({ outlier }) => outlier).length;
  const scaleError = percent(Math.max(...scale.rows.map(({ error }) => Math.abs(error))));
  const [least, most] = scale.plusSix.map((factor) => number(factor, 2));
  const [double, triple] = [percent(scale.multiples.double), formatPercent(scale.multiples.triple, language, 2)];

  return {
    pointWorth: perGame(({ bestPointWorth, byDifficulty, impossibleFrom }) => {
      const isFlat = byDifficulty.every(
        ({ pointWorth }) => pointWorth < TOLERANCE || pointWorth > bestPointWorth - TOLERANCE,
      );
      const worth = points(bestPointWorth);
      const shape = isFlat
        ? say(`+1 adds a flat ${worth}`, `+1 přidá ${worth}`)
        : say(`+1 adds up to ${worth}`, `+1 přidá až ${worth}`);
      const ends =
        impossibleFrom === null && byDifficulty.every(({ pointWorth }) => pointWorth > 0)
          ? say(", and always a little", " a vždy aspoň něco")
          : say(", and nothing beyond the die's reach", ", ale mimo rozsah kostky nic");
      return shape + ends;
    }),
    liveRange: perGame((game) => {
      const { certainUpTo, impossibleFrom } = game;
      const sure =
        certainUpTo === null
          ? say("never certain", "není nikdy jistý")
          : say(`certain up to ${number(certainUpTo)}`, `je jistý do obtížnosti ${number(certainUpTo)}`);
      const hopeless =
        impossibleFrom === null
          ? say("never impossible", "nikdy není vyloučený")
          : say(`impossible from ${number(impossibleFrom)}`, `od obtížnosti ${number(impossibleFrom)} je vyloučený`);
      return `${usableInWords(game, language)}; ${say(`success is ${sure} and ${hopeless}`, `úspěch ${sure} a ${hopeless}`)}`;
    }),
    skillAgainstLuck: perGame(({ contestWin, gapToWin }) => {
      const gaps = Object.values(gapToWin).map(signed).join(", ");
      return say(
        `a lead of +5 wins ${percent(contestWin[5])}; to win 75, 90 and 99\u00a0% takes ${gaps}`,
        `náskok +5 dává šanci ${percent(contestWin[5])}; na 75, 90 a 99\u00a0% je třeba ${gaps}`,
      );
    }),
    growth: perGame(({ growth: { difficulties, cannotFailFromLevel, noviceCannotFrom } }) => {
      const even = number(difficulties[0]);
      const specialist =
        cannotFailFromLevel === null
          ? say(
              `a specialist can fail difficulty ${even} on any level`,
              `specialista může na obtížnosti ${even} selhat na každé úrovni`,
            )
          : say(
              `from level ${cannotFailFromLevel} a specialist cannot fail difficulty ${even}`,
              `od ${cannotFailFromLevel}.\u00a0úrovně specialista na obtížnosti ${even} selhat nemůže`,
            );
      const beginner =
        noviceCannotFrom === null
          ? say("a beginner always has a chance", "začátečník má vždy šanci")
          : say(
              `a beginner has no chance from difficulty ${number(noviceCannotFrom)}`,
              `začátečník nemá šanci od obtížnosti ${number(noviceCannotFrom)}`,
            );
      return `${specialist}${say(", and", " a")} ${beginner}`;
    }),
    exchangeRate: say(
      `A bonus of +1 in DrD+ does the work of +${number(exchangeRate, 3)} in Hlídka. Converting a difficulty whose chance is 5–95\u00a0% moves that chance by up to ${conversionError}.`,
      `Bonus +1 v DrD+ vydá za +${number(exchangeRate, 3)} v Hlídce. Převod obtížnosti se šancí 5–95\u00a0% změní tuto šanci nejvýše o ${conversionError}.`,
    ),
    advantage: say(
      `Advantage ${edge} adds up to ${points(advantage.mostGain)}; rolling twice, up to ${points(advantage.mostFromRollingTwice)}. In DrD+ it would be a bonus of ${signed(advantage.inDrdplusPoints)}, or ${number(advantage.physicalFactor, 2)} times as far or as much.`,
      `Výhoda ${edge} přidá až ${points(advantage.mostGain)}, druhý hod až ${points(advantage.mostFromRollingTwice)}. V DrD+ by výhodě odpovídal bonus ${signed(advantage.inDrdplusPoints)}, tedy ${number(advantage.physicalFactor, 2)}× dál či víc.`,
    ),
    scale: say(
      `The printed values are within ${scaleError} of the exact ones, and +6 multiplies by ${least} to ${most}. Turned into a bonus and back, ${scale.worstTrip.value}\u00a0m becomes ${number(scale.worstTrip.back)}\u00a0m. A roll at least doubles the usual result ${double} of the time, and triples it ${triple} of the time.`,
      `Tištěné hodnoty se od přesných liší nejvýše o ${scaleError} a +6 je násobí ${least}× až ${most}×. Převod na bonus a zpět změní ${scale.worstTrip.value}\u00a0m na ${number(scale.worstTrip.back)}\u00a0m. Šance hodit aspoň dvojnásobek obvyklého výsledku je ${double}, trojnásobek ${triple}.`,
    ),
    races: say(
      `Against difficulty ${number(races.difficulty)}, the best pairing is ${best} and the worst is ${worst}. Pairings that stand out (*): ${outliers} of ${races.cells.length}.`,
      `Proti obtížnosti ${number(races.difficulty)} je nejlepší kombinace ${best} a nejhorší ${worst}. Vybočující kombinace (*): ${outliers} (všech je ${races.cells.length}).`,
    ),
  };
}
