// Each measure of fights in each game, with all that a reader must be told about it.
import {
  causeOf,
  formatNumber,
  formatPercent,
  idsOf,
  type Language,
  NOTE_KINDS,
  type Noun,
  sayIn,
  text,
  withoutKey,
} from "@kostka/base";
import { GAME_SYSTEMS, type Game, type ModelNumbers, modelInWords, SHORT_GAME_NAMES } from "@kostka/rules";
import { byTheBooks, percentagePoints } from "../takeaways.ts";
import type { Score } from "./experiment.ts";
import type { FightMeasure, Fights, GameFights } from "./fights.ts";
import {
  leadersInWords,
  numbersTakeaway,
  STRENGTHS,
  weaponNames,
  weaponsTakeaway,
  worthTakeaway,
} from "./takeaways.ts";

const FIGHT_MEASURES = {
  fightWorth: text("Worth of +1 in a fight", "Co přidá +1 v boji"),
  weapons: text("Weapons", "Zbraně"),
  numbers: text("Outnumbered", "Přesila"),
} as const;

export interface Finding {
  readonly measure: FightMeasure;
  readonly game: Game;
  readonly title: string;
  readonly takeaway: string;
  /** Who fought, what was left out, and how sure the figures are. */
  readonly notes: readonly string[];
  readonly fights: GameFights;
  /** What the game counts a fighter's stamina in. */
  readonly unit: Noun;
}

/** From this share on, draws shape the figures. */
const MANY_DRAWS = 0.05;

function scoresIn({ fightWorth, weapons, numbers }: GameFights, measure: FightMeasure): readonly Score[] {
  if (measure === "fightWorth") return Object.values(fightWorth.points);
  if (measure === "numbers") return numbers.flatMap(({ against }) => against);
  return weapons.ranking.flatMap(({ scores }) => Object.values(scores).filter((score) => score !== null));
}

function methodOf(fights: GameFights, measure: FightMeasure, seed: number, language: Language): string {
  const scores = scoresIn(fights, measure);
  const reach = Math.max(0, ...scores.map(({ interval: [low, high] }) => (high - low) / 2));
  const [trials, error] = [formatNumber(fights.trials[measure], language), percentagePoints(reach, language)];
  const drawn = scores.reduce((sum, score) => sum + score.drawn / scores.length, 0);
  const draws = drawn < MANY_DRAWS ? "" : formatPercent(drawn, language, 0);
  return text(
    `Simulated: ${trials} fights, seed ${seed}; each chance is within ±${error} (95\u00a0% interval). A draw counts as half a win${draws && `, and ${draws} of these fights are draws`}.`,
    `Simulovaných bojů: ${trials}, číslo simulace ${seed}; každá šance je přesná na ±${error} (95% interval). Nerozhodný boj se počítá za půl výhry${draws && ` a tady jich je ${draws}`}.`,
  )[language];
}

function findingsIn(game: Game, fights: GameFights, seed: number, language: Language): Finding[] {
  const { models, form } = GAME_SYSTEMS[game].combat ?? {};
  if (!models) return [];
  const say = sayIn(language);
  const { wielders, stamina, leftOut } = models;
  const duellist = modelInWords(models.duellist, form, language);
  const part = (wielder: ModelNumbers, isCommon: boolean): string => {
    const own = Object.entries(wielder).filter(
      ([key, value]) => Object.values(wielders).every((other) => other[key] === value) === isCommon,
    );
    return modelInWords(Object.fromEntries(own), form, language);
  };
  const three = idsOf(wielders)
    .map((strength) => `${STRENGTHS[strength][language]} (${part(wielders[strength], false)})`)
    .join(", ");
  const never = weaponNames(fights.weapons, fights.weapons.neverBest, language).join(", ");
  const said: Record<FightMeasure, string[]> = {
    fightWorth: [
      worthTakeaway(fights.fightWorth, stamina.unit, language),
      say(
        `A fighter with +1 to one number duels their unchanged double. Both start from ${duellist}. The roll for order decides who strikes first.`,
        `Bojovník s +1 k jednomu číslu se utká se svým nezměněným dvojníkem. Oba vycházejí z čísel: ${duellist}. Hod na pořadí určuje, kdo udeří první.`,
      ),
    ],
    weapons: [
      weaponsTakeaway(fights.weapons, language),
      `${say("The best in one hand", "Nejlepší jednoruční")}: ${leadersInWords(fights.weapons, "bestOneHanded", language)}.`,
      never && `${say("Never the best", "Nikdy nejlepší")}: ${never}.`,
      say(
        `A fighter duels their double, who has one of the other weapons at random. The fighter is ${three}, and always has ${part(wielders.weak, true)}. A weapon that is too heavy has its penalty, and one that cannot be used has no figure.`,
        `Bojovník se utká se svým dvojníkem, který má náhodně jednu z ostatních zbraní. Bojovník je ${three} a vždy má: ${part(wielders.weak, true)}. Příliš těžká zbraň má postih, nepoužitelná je bez čísla.`,
      ),
      leftOut[language],
    ],
    numbers: [
      numbersTakeaway(fights.numbers, language),
      say(
        `The fighter has ${duellist}. A foe weaker by 1 has 1 less to attack, defence, damage and order, and can take as much harm. All attack at once, and nobody flees.`,
        `Bojovník má čísla: ${duellist}. Protivník slabší o 1 má o 1 nižší útok, obranu, zranění i hod na pořadí, ale vydrží stejně. Útočí všichni najednou a nikdo neprchá.`,
      ),
      say(
        "A fight is even at a chance of 50\u00a0%. A count of 2.5 means that two foes are too few and three too many.",
        "Boj je vyrovnaný při šanci 50\u00a0%. Počet 2,5 znamená, že dva protivníci jsou málo a tři moc.",
      ),
    ],
  };
  return idsOf(FIGHT_MEASURES).map((measure) => {
    const [takeaway, ...notes] = [...said[measure], methodOf(fights, measure, seed, language)].filter(Boolean);
    const title = `${FIGHT_MEASURES[measure][language]}: ${SHORT_GAME_NAMES[game]}`;
    return { measure, game, title, takeaway, notes, fights, unit: stamina.unit };
  });
}

/** Measure by measure, and game by game in each. With `books`, a takeaway that house rules have moved gets theirs as a note. */
export function findingsOf({ games, seed }: Fights, books: Fights | undefined, language: Language): Finding[] {
  const byBooks = books ? findingsOf(books, undefined, language) : [];
  const all = games.flatMap((it) => (it.problem ? [] : findingsIn(it.game, it.value, seed, language)));
  return idsOf(FIGHT_MEASURES)
    .flatMap((measure) => all.filter((it) => it.measure === measure))
    .map((finding) => {
      const theirs = byBooks.find(({ title }) => title === finding.title)?.takeaway ?? finding.takeaway;
      return { ...finding, notes: [...byTheBooks(finding.takeaway, theirs, language), ...finding.notes] };
    });
}

/** A line for each game: the uncertain settings that its fights rest on, or why they could not be fought. */
export function fightRemarks({ games }: Fights, language: Language): Record<"warnings" | "assumptions", string[]> {
  return {
    warnings: games.flatMap(({ game, problem }) => {
      const name = SHORT_GAME_NAMES[game];
      const lead = text(`${name}'s fights were not measured.`, `Boje ve hře ${name} nešlo změřit.`);
      return problem ? `${NOTE_KINDS.warning[language]}: ${lead[language]} ${causeOf(problem)[language]}` : [];
    }),
    assumptions: games.flatMap((it) => {
      if (it.problem) return [];
      const settings = it.value.assumptions.map((assumption) => withoutKey(assumption[language])).join("; ");
      return `${text("Assumed", "Předpoklady")[language]} (${SHORT_GAME_NAMES[it.game]}): ${settings}.`;
    }),
  };
}
