import { formatNumber, formatPercent, formatSigned, idsOf, type Language, type Text, text } from "@kostka/base";
import { type Game, PROFESSIONS, type Profession, RACES, type Race, SHORT_GAME_NAMES } from "@kostka/rules";
import type { Balance } from "./balance.ts";
import type { GameBalance } from "./game-measures.ts";

export const MEASURES = {
  pointWorth: text("Worth of +1", "Hodnota bonusu +1"),
  liveRange: text("Live range", "Živé pásmo obtížností"),
  skillAgainstLuck: text("Skill against luck", "Um proti štěstí"),
  exchangeRate: text("Exchange rate", "Směnný kurz"),
  advantage: text("Advantage", "Výhoda"),
  scale: text("The logarithmic scale", "Logaritmická stupnice"),
  growth: text("Growth", "Růst postavy"),
  races: text("Races and professions", "Rasy a povolání"),
} as const;

export type Measure = keyof typeof MEASURES;

/** What each measure shows, in a sentence or two made from its numbers. */
export function takeawaysOf(balance: Balance, language: Language): Record<Measure, string> {
  const say = (en: string, cs: string): string => text(en, cs)[language];
  const number = (value: number, decimals = 1): string => formatNumber(value, language, decimals);
  const percent = (value: number): string => formatPercent(value, language);
  const points = (value: number): string => say(`${number(value * 100)} points`, `${number(value * 100)} p. b.`);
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

  return {
    pointWorth: perGame(({ bestPointWorth, byDifficulty, impossibleFrom }) => {
      const isFlat = byDifficulty.every(({ pointWorth }) => pointWorth < 1e-9 || pointWorth > bestPointWorth - 1e-9);
      const worth = points(bestPointWorth);
      const shape = isFlat
        ? say(`+1 adds a flat ${worth}`, `+1 přidá vždy ${worth}`)
        : say(`+1 adds up to ${worth}`, `+1 přidá až ${worth}`);
      const ends =
        impossibleFrom === null && byDifficulty.every(({ pointWorth }) => pointWorth > 0)
          ? say("and never quite nothing", "ale nikdy ne úplně nic")
          : say("and nothing beyond the die's reach", "ale mimo rozsah kostky nic");
      return `${shape}, ${ends}`;
    }),
    liveRange: perGame(({ liveDifficulties, liveRange: [first, last], certainUpTo, impossibleFrom }) => {
      const range = say(
        `${liveDifficulties} live difficulties (${number(first)} to ${number(last)})`,
        `živých obtížností je ${liveDifficulties} (${number(first)} až ${number(last)})`,
      );
      const sure =
        certainUpTo === null
          ? say("never certain", "úspěch není nikdy jistý")
          : say(`certain up to ${number(certainUpTo)}`, `jistota do ${number(certainUpTo)}`);
      const hopeless =
        impossibleFrom === null
          ? say("never impossible", "nikdy není nemožný")
          : say(`impossible from ${number(impossibleFrom)}`, `nemožné od ${number(impossibleFrom)}`);
      return `${range}, ${sure}, ${hopeless}`;
    }),
    skillAgainstLuck: perGame(({ contestWin, gapToWin }) => {
      const gaps = Object.values(gapToWin).map(signed).join(", ");
      return say(
        `a lead of +5 wins ${percent(contestWin[5])}; 75, 90 and 99\u00a0% take ${gaps}`,
        `náskok +5 vyhraje v ${percent(contestWin[5])}; na 75, 90 a 99\u00a0% je třeba ${gaps}`,
      );
    }),
    exchangeRate: say(
      `One DrD+ point is worth ${number(exchangeRate, 3)} Hlídka points. Carrying a live difficulty across leaves an error of up to ${conversionError}.`,
      `Kurz je ${number(exchangeRate, 3)} bodu Hlídky za jeden bod DrD+. Převod živé obtížnosti nechá chybu až ${conversionError}`,
    ),
    advantage: say(
      `Advantage ${edge} adds up to ${points(advantage.mostGain)}; rolling twice, up to ${points(advantage.mostFromRollingTwice)}. In DrD+ it would be ${signed(advantage.inDrdplusPoints)}, or ${number(advantage.physicalFactor, 2)} times as far or as much.`,
      `Výhoda ${edge} přidá až ${points(advantage.mostGain)}, druhý hod až ${points(advantage.mostFromRollingTwice)} V DrD+ by to bylo ${signed(advantage.inDrdplusPoints)}, tedy ${number(advantage.physicalFactor, 2)}× dál či víc.`,
    ),
    scale: say(
      `The printed series is within ${scaleError} of the ideal, and +6 multiplies by ${number(scale.plusSix[0], 2)} to ${number(scale.plusSix[1], 2)}. A trip to a bonus and back turns ${scale.worstTrip.value} m into ${number(scale.worstTrip.back)} m. A roll doubles the usual result ${percent(scale.multiples.double)} of the time, and triples it ${formatPercent(scale.multiples.triple, language, 2)} of the time.`,
      `Tištěná řada se od ideální liší nejvýše o ${scaleError} a +6 násobí ${number(scale.plusSix[0], 2)}× až ${number(scale.plusSix[1], 2)}×. Převod na bonus a zpět udělá z ${scale.worstTrip.value} m ${number(scale.worstTrip.back)} m. Hod obvyklý výsledek zdvojnásobí v ${percent(scale.multiples.double)} případů a ztrojnásobí v ${formatPercent(scale.multiples.triple, language, 2)}.`,
    ),
    growth: perGame(({ growth: { difficulties, cannotFailFromLevel, noviceCannotFrom } }) => {
      const expert =
        cannotFailFromLevel === null
          ? say(
              `an expert can always fail difficulty ${difficulties[0]}`,
              `mistr může na obtížnosti ${difficulties[0]} vždy selhat`,
            )
          : say(
              `from level ${cannotFailFromLevel} an expert cannot fail difficulty ${difficulties[0]}`,
              `od ${cannotFailFromLevel}. úrovně mistr na obtížnosti ${difficulties[0]} selhat nemůže`,
            );
      const novice =
        noviceCannotFrom === null
          ? say("a novice always has a chance", "nováček má vždy šanci")
          : say(
              `a novice has no chance from ${noviceCannotFrom}`,
              `nováček nemá šanci od obtížnosti ${noviceCannotFrom}`,
            );
      return `${expert}${say(", and", " a")} ${novice}`;
    }),
    races: say(
      `On its primary properties against ${races.difficulty}, the best pairing is ${best} and the worst is ${worst}. Outliers (*): ${outliers} of ${races.cells.length}.`,
      `V hlavních vlastnostech proti obtížnosti ${races.difficulty} je nejlepší dvojice ${best} a nejhorší ${worst}. Vybočující (*): ${outliers} z ${races.cells.length}.`,
    ),
  };
}
