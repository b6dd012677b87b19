import {
  type Chance,
  foldName,
  formatPercent,
  nearest,
  numbered,
  refuse,
  type Text,
  text,
  tidy,
  toNumber,
  wrongValue,
} from "@kostka/base";
import {
  type Adventure,
  about,
  atObstacle,
  isObstacle,
  ObstacleCheck,
  Party,
  type Ruleset,
  rulebookOf,
} from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import type { GameOdds } from "../game-odds.ts";
import { ObstacleOdds } from "../sheet/obstacle-odds.ts";
import { atLeast, average } from "../sheet/party-chances.ts";
import { notCounted, uncountedTerms } from "../sheet/uncounted.ts";
import { findRun } from "../sweep/target.ts";

/** Reads `65%`, `65` or `0.65`. */
export function readTarget(given: unknown): number {
  const isPercent = typeof given === "string" && given.includes("%");
  const number = toNumber(isPercent ? given.replace("%", "") : given);
  if (number === 1 && typeof given === "string" && !isPercent)
    throw wrongValue(given, text("1% or 100%", "1% nebo 100%"));
  const target = number !== undefined && (isPercent || number > 1) ? tidy(number / 100) : number;
  if (target === undefined || target <= 0 || target > 1) {
    throw wrongValue(
      given,
      text("a target above 0% and up to 100%, such as 65%", "cíl nad 0 % a nejvýše 100 %, třeba 65%"),
    );
  }
  return target;
}

export interface Tuned {
  /** What `value` is. */
  readonly of: "difficulty" | "opponent" | "bonus";
  readonly value: number;
  readonly target: number;
  readonly chance: Chance;
  /** The answer and the values round it: a flat die moves in big steps. */
  readonly neighbours: readonly { readonly value: number; readonly chance: Chance }[];
  readonly warnings: readonly Text[];
  /** Of an obstacle: its name, and whose chance it is. */
  readonly subject?: { readonly obstacle: string; readonly whose: Text };
}

/** Further than any bonus or difficulty that Kostka takes, with the largest die on top. */
const SEARCH_REACH = 2 ** 21;

/** `chanceAt` must fall as its argument rises. Finds the highest argument that still meets the target. */
function hardest(chanceAt: (hardness: number) => Chance, target: number): number {
  const runs = { first: -SEARCH_REACH, last: SEARCH_REACH, chanceAt, isFalling: true };
  const { run, isMet } = findRun(runs, { least: target });
  if (Math.abs(run) < SEARCH_REACH) return run;
  const [en, cs] = (["en", "cs"] as const).map((language) => formatPercent(target, language, 7));
  if (isMet && run > 0) {
    throw refuse(
      "target-always-met",
      `The target cannot be reached: the chance never falls below ${en}.`,
      `Cíle nelze dosáhnout: šance nikdy neklesne pod ${cs}.`,
      "target",
    );
  }
  throw refuse(
    "target-out-of-reach",
    `The target of ${en} cannot be reached: success is never certain with this roll. Choose a lower target.`,
    `Cíle ${cs} nelze dosáhnout: úspěch není u tohoto hodu nikdy jistý. Zvolte nižší cíl.`,
    "target",
  );
}

function tuned(
  of: Tuned["of"],
  value: number,
  target: number,
  chanceAt: (value: number) => Chance,
  warnings: readonly Text[] = [],
): Tuned {
  const neighbours = [-2, -1, 0, 1, 2].map((step) => ({ value: value + step, chance: chanceAt(value + step) }));
  return { of, value, target, chance: chanceAt(value), neighbours, warnings };
}

/** The hardest difficulty at which this bonus meets the target. */
export function tuneDifficulty(odds: GameOdds, bonus: number, target: number): Tuned {
  return tuned("difficulty", bonus + hardest((gap) => odds.chance(0, gap), target), target, (difficulty) =>
    odds.chance(bonus, difficulty),
  );
}

/** The lowest bonus that meets the target. */
export function tuneBonus(odds: GameOdds, difficulty: number, target: number): Tuned {
  return tuned("bonus", difficulty - hardest((gap) => odds.chance(0, gap), target), target, (bonus) =>
    odds.chance(bonus, difficulty),
  );
}

export interface Rung {
  readonly level: number;
  readonly bonus: number;
  readonly difficulty: number;
  readonly chance: Chance;
}

/** The difficulty that keeps a growing specialist at the target, from a bonus on the first level. */
export function ladder(odds: GameOdds, firstBonus: number | undefined, target: number): Rung[] {
  const bonuses = odds.bonusesByLevel;
  const { value: gap, chance } = tuneDifficulty(odds, 0, target);
  const head = (firstBonus ?? bonuses[0]) - bonuses[0];
  return bonuses.map((bonus, index) => ({
    level: index + 1,
    bonus: head + bonus,
    difficulty: head + bonus + gap,
    chance,
  }));
}

/** Whose chance an obstacle can be tuned for, besides one character's. */
export const AUDIENCES = {
  anyone: text("anyone", "aspoň jeden"),
  everyone: text("everyone", "všichni"),
  average: text("average", "průměr"),
} as const;

function indexByName(names: readonly string[], name: string, path: string): number {
  const index = names.includes(name)
    ? names.indexOf(name)
    : names.findIndex((other) => foldName(other) === foldName(name));
  if (index >= 0) return index;
  const guess = nearest(name, names) ?? "?";
  throw refuse(
    "unknown-name",
    `The adventure has no "${name}". Did you mean "${guess}"?`,
    `„${name}“ v dobrodružství není. Nemá to být „${guess}“?`,
    path,
  );
}

export interface ObstacleGoal {
  readonly obstacle: string;
  /** Whose chance it is: anyone, everyone, average, or a character's name. */
  readonly audience: string;
  readonly target: number;
}

/** The hardest difficulty of one obstacle at which the party meets the target. */
export function tuneObstacle(
  adventure: Adventure,
  { obstacle: name, audience, target }: ObstacleGoal,
  rules: Ruleset,
  evaluator: Evaluator,
): Tuned {
  const names = numbered(adventure.obstacles.map((it) => it.name));
  const index = indexByName(names, name, "obstacle");
  const party = new Party(adventure.party, rulebookOf(rules, adventure.game));
  const { members } = party;
  const solver = new ObstacleOdds(party.book, evaluator);
  const obstacle = adventure.obstacles[index];
  if (!isObstacle(obstacle)) {
    throw refuse(
      "not-a-check",
      `"${names[index]}" is not a check, so it has no difficulty.`,
      `Scéna „${names[index]}“ není hod, takže nemá obtížnost.`,
      "obstacle",
    );
  }
  // X is what is being sought, so it may well be missing.
  const check = atObstacle(index, () => new ObstacleCheck({ ...obstacle, x: obstacle.x ?? 0 }, party));
  const group = Object.entries(AUDIENCES).find(([key, { cs }]) =>
    [key, foldName(cs)].includes(foldName(audience)),
  )?.[0];
  const rollers = group
    ? members
    : [members[indexByName([...members.map((who) => who.name), ...Object.keys(AUDIENCES)], audience, "for")]];
  const chanceAt = (difficulty: number): Chance => {
    const odds = atObstacle(index, () => rollers.map(solver.in(check, difficulty - check.difficulty)));
    const chance =
      group === "anyone" ? atLeast(odds)[0] : group === "everyone" ? atLeast(odds)[odds.length - 1] : average(odds);
    return { ...chance, probability: tidy(chance.probability) };
  };
  const namesakes = names.filter((_, other) => other !== index && adventure.obstacles[other].name === names[index]);
  const warnings = [
    ...(namesakes.length > 0 ? [firstOfItsName(names[index], namesakes)] : []),
    ...notCounted(uncountedTerms(obstacle)).map((it) => about(obstacle.name, it)),
    ...rollers.flatMap((who) => who.warnings),
    ...check.warnings.map((it) => about(obstacle.name, it)),
  ];
  const whose = group
    ? WHOSE[group as keyof typeof WHOSE]
    : text(`that ${rollers[0].name} succeeds`, `že uspěje ${rollers[0].name}`);
  return {
    ...tuned(check.isOpposed ? "opponent" : "difficulty", hardest(chanceAt, target), target, chanceAt, warnings),
    subject: { obstacle: names[index], whose },
  };
}

const WHOSE = {
  anyone: text("that anyone succeeds", "že uspěje aspoň jeden"),
  everyone: text("that everyone succeeds", "že uspějí všichni"),
  average: text("that a character picked at random succeeds", "že uspěje náhodně vybraná postava"),
};

function firstOfItsName(name: string, others: readonly string[]): Text {
  return text(
    `Several scenes are called "${name}", and this is the first. For another, ask for "${others.join('", "')}".`,
    `Scén s názvem „${name}“ je víc, tohle je první. Pro další zadejte „${others.join("“, „")}“.`,
  );
}
