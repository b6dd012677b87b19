// What a designer should know first. Each claim is chosen by the figures that follow it, so a house rule can reverse it.
import {
  asChance,
  type Chance,
  formatChance,
  formatNumber,
  inEach,
  type Language,
  type Text,
  text,
} from "@kostka/base";
import { type Game, SHORT_GAME_NAMES } from "@kostka/rules";
import { TOLERANCE } from "../game-odds.ts";
import type { Balance } from "./balance.ts";
import { chanceIn, type GameBalance } from "./game-measures.ts";
import { byTheBooks, usableInWords } from "./takeaways.ts";

/** One sentence of the verdict, in its two halves. */
export interface VerdictPoint {
  readonly claim: string;
  readonly evidence: string;
  /** What the books give instead, where a house rule has changed the sentence. */
  readonly byBooks?: string;
}

type Point = Record<"claim" | "evidence", Text>;

const IN_GAME = { hlidka: text("in Hlídka", "v\u00a0Hlídce"), drdplus: text("in DrD+", "v\u00a0DrD+") } as const;
const LEAD = 5;

/** Chances that would be printed alike count as equal. */
const asPrinted = (probability: number): number => Math.round(1000 * probability);
const percent = (chance: Chance, language: Language): string => formatChance(chance, language, 1e-4);

/** The game with more of something, unless they are level. */
function leader({ hlidka, drdplus }: Balance, size: (game: GameBalance) => number): Game | undefined {
  if (size(hlidka) === size(drdplus)) return undefined;
  return size(hlidka) > size(drdplus) ? "hlidka" : "drdplus";
}

/** "A in Hlídka, and B in DrD+". Czech names the game first. */
function inBoth(balance: Balance, write: (game: GameBalance, language: Language) => string): Text {
  const { hlidka, drdplus } = IN_GAME;
  return text(
    `${write(balance.hlidka, "en")} ${hlidka.en}, and ${write(balance.drdplus, "en")} ${drdplus.en}`,
    `${hlidka.cs} ${write(balance.hlidka, "cs")}, ${drdplus.cs} ${write(balance.drdplus, "cs")}`,
  );
}

function nearestToEven<Row extends { readonly chance: number }>(rows: readonly Row[]): Row {
  return rows.reduce((best, row) => (Math.abs(row.chance - 0.5) < Math.abs(best.chance - 0.5) ? row : best));
}

function plusOne(balance: Balance): Point {
  const game = leader(balance, ({ bestPointWorth }) => asPrinted(bestPointWorth));
  const lifts = inBoth(balance, (it, language) => {
    const best = it.byDifficulty.filter(({ pointWorth }) => pointWorth > it.bestPointWorth - TOLERANCE);
    const { chance, pointWorth } = nearestToEven(best);
    const [before, after] = [chance, chance + pointWorth].map((value) => percent(chanceIn(it, value), language));
    return text(`${before} to ${after}`, `šanci ${before} na ${after}`)[language];
  });
  return {
    claim: game
      ? text(`A +1 can do more ${IN_GAME[game].en}`, `Bonus +1 dokáže víc ${IN_GAME[game].cs}`)
      : text("A +1 can do as much in either game", "Bonus +1 dokáže v obou hrách totéž"),
    evidence: text(`at best it lifts a chance of ${lifts.en}`, `v\u00a0nejlepším případě zvedne ${lifts.cs}`),
  };
}

function usableDifficulties(balance: Balance): Point {
  const game = leader(balance, ({ liveDifficulties, liveWithoutEnd: { easier, harder } }) =>
    easier || harder ? Infinity : liveDifficulties,
  );
  const ranges = inBoth(balance, usableInWords);
  return {
    claim: game
      ? text(
          `${SHORT_GAME_NAMES[game]} has more usable difficulties`,
          `Víc použitelných obtížností má ${SHORT_GAME_NAMES[game]}`,
        )
      : text("Both games have as many usable difficulties", "Použitelných obtížností mají obě hry stejně"),
    evidence: text(
      `with no bonus, a chance of 5–95\u00a0% comes from ${ranges.en}`,
      `do rozmezí šancí 5–95\u00a0% patří bez bonusu ${ranges.cs}`,
    ),
  };
}

/** The ways in which a game's roll can be settled before it is made. */
function foregoneIn({ growth, certainUpTo }: GameBalance, language: Language): string {
  const { cannotFailFromLevel: level, noviceCannotFrom, difficulties } = growth;
  const [even, easy, hard] = [difficulties[0], certainUpTo, noviceCannotFrom].map((it) =>
    formatNumber(it ?? 0, language),
  );
  const sure =
    level === null
      ? text(
          `difficulty ${easy} cannot be failed even with no bonus`,
          `na obtížnosti ${easy} nejde selhat ani bez bonusu`,
        )
      : text(
          `from level ${level} a specialist cannot fail difficulty ${even}`,
          `specialista od ${level}.\u00a0úrovně na obtížnosti ${even} neselže`,
        );
  const hopeless = text(
    `a beginner cannot pass difficulty\u00a0${hard}`,
    `začátečník obtížnost ${hard} nikdy nezvládne`,
  );
  return [certainUpTo !== null && sure[language], noviceCannotFrom !== null && hopeless[language]]
    .filter(Boolean)
    .join(text(", and ", " a ")[language]);
}

function foregoneRolls(balance: Balance): Point {
  const games = (["hlidka", "drdplus"] as const).filter((game) => foregoneIn(balance[game], "en"));
  if (games.length === 0) {
    return {
      claim: text("No roll is settled in advance in either game", "V žádné z her není hod rozhodnutý předem"),
      evidence: text(
        "a specialist can always fail, and a beginner succeed",
        "specialista může vždy selhat a začátečník uspět",
      ),
    };
  }
  const [game, other] = games;
  if (!other) {
    return {
      claim: text(
        `Only ${IN_GAME[game].en} can a roll be settled in advance`,
        `Jen ${IN_GAME[game].cs} může být hod rozhodnutý předem`,
      ),
      evidence: inEach((language) => foregoneIn(balance[game], language)),
    };
  }
  return {
    claim: text("In both games a roll can be settled in advance", "V obou hrách může být hod rozhodnutý předem"),
    evidence: inEach((language) =>
      games.map((it) => `${IN_GAME[it][language]} ${foregoneIn(balance[it], language)}`).join("; "),
    ),
  };
}

function lead(balance: Balance): Point {
  const game = leader(balance, ({ contestWin }) => asPrinted(contestWin[LEAD]));
  const wins = inBoth(balance, ({ contestWin }, language) => percent(asChance(contestWin[LEAD]), language));
  return {
    claim: game
      ? text(`A lead of +${LEAD} is safer ${IN_GAME[game].en}`, `Náskok +${LEAD} je jistější ${IN_GAME[game].cs}`)
      : text(`A lead of +${LEAD} is as safe in either game`, `Náskok +${LEAD} je v obou hrách stejně jistý`),
    evidence: text(
      `a bonus that much higher wins an opposed roll with a chance of ${wins.en}`,
      `s\u00a0bonusem o tolik vyšším je šance přehodit soupeře ${wins.cs}`,
    ),
  };
}

function advantage({ hlidka, advantage: { byDifficulty } }: Balance): Point {
  const row = nearestToEven(byDifficulty);
  const [plain, helped, twice] = [0, row.advantage, row.rollingTwice].map((gain) =>
    inEach((language) => percent(chanceIn(hlidka, row.chance + gain), language)),
  );
  const { en, cs } = [text("less than", "méně než"), text("as much as", "stejně jako"), text("more than", "víc než")][
    1 + Math.sign(asPrinted(row.advantage) - asPrinted(row.rollingTwice))
  ];
  return {
    claim: text(
      `At a chance of ${plain.en}, Hlídka's advantage does ${en} a second roll`,
      `Při šanci ${plain.cs} pomůže výhoda v\u00a0Hlídce ${cs} druhý hod`,
    ),
    evidence: text(
      `it gives ${helped.en}, and the better of two rolls ${twice.en}`,
      `dá ${helped.cs}, lepší ze dvou hodů ${twice.cs}`,
    ),
  };
}

/** A point of the verdict as plain text. */
export const sentenceOf = ({ claim, evidence }: VerdictPoint): string => `${claim}: ${evidence}.`;

/** Five sentences from the exact measures alone, so that none waits for a simulation. `books` adds `byBooks`. */
export function verdictOf(balance: Balance, books: Balance | undefined, language: Language): VerdictPoint[] {
  return [plusOne, usableDifficulties, foregoneRolls, lead, advantage].map((pointOf) => {
    const [own, theirs] = [balance, books ?? balance]
      .map(pointOf)
      .map(({ claim, evidence }) => ({ claim: claim[language], evidence: evidence[language] }));
    return { ...own, byBooks: byTheBooks(sentenceOf(own), sentenceOf(theirs), language).at(0) };
  });
}
