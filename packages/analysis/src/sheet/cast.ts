// Whose numbers an obstacle's check and damage take, and what is said when one is missing.
import { foldName, KostkaError, locate, nearest, refuse, type Text, unwrap, within } from "@kostka/base";
import {
  type Adventure,
  type Cast,
  DIFFICULTY_KEY,
  type Game,
  noAdvantageInDrdplus,
  type Obstacle,
  type Ruleset,
  statsOf,
} from "@kostka/rules";
import type { Adventurer } from "./party.ts";

/** A fault in a character's numbers, which costs that character's cell and not the whole obstacle. */
export function isCharacters(problem: { place: { path?: readonly unknown[] } }): boolean {
  return problem.place.path?.[0] === "party";
}

/** Runs work on one character's numbers. A fault in one of them is placed there, and any other at `path`. */
export function withNumbersOf<T>(who: Adventurer, path: readonly string[], work: () => T): T {
  if (who.problem) unwrap({ problem: who.problem });
  try {
    return work();
  } catch (error) {
    if (!(error instanceof KostkaError)) throw error;
    const own = error.place.path;
    throw new KostkaError(error.code, error.text, { ...error.place, path: own ? ["party", who.index, ...own] : path });
  }
}

/** Places an error at an obstacle, unless it is in a character's numbers. */
export function atObstacle<T>(index: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof KostkaError && isCharacters(error) ? error : locate(error, { path: ["obstacles", index] });
  }
}

export function castOf(
  obstacle: Obstacle,
  game: Game,
  party: readonly Adventurer[],
  rules: Ruleset,
): Cast & { warnings: Text[] } {
  const { stats: opponent, warnings } = statsOf(game, rules, Object.entries(obstacle.opponent ?? {}));
  within({ path: ["opponent"] }, () => {
    for (const stat of opponent.values()) if (stat.problem) unwrap(stat);
  });
  const missing: Cast["missing"] = ({ key, name }, roller) => {
    if (key === DIFFICULTY_KEY) {
      const path = roller ? [] : ["x"];
      return refuse(
        "missing-x",
        "The check has the difficulty X. Give it a value.",
        "Hod má obtížnost X. Zadejte její hodnotu.",
        ...path,
      );
    }
    if (!roller) {
      return refuse(
        "missing-attribute",
        `The opponent needs a value, as in ${name}=2.`,
        `Protivník potřebuje hodnotu, třeba ${name}=2.`,
        "opponent",
      );
    }
    // An attribute that nobody has is more likely a slip in the obstacle.
    return refuse(
      "missing-attribute",
      `${roller.name} has no ${name}, which "${obstacle.name}" needs.`,
      `Postavě ${roller.name} chybí ${name} pro překážku „${obstacle.name}“.`,
      ...(party.some(({ stats }) => stats.has(key)) ? [name] : []),
    );
  };
  const given = statsOf(game, rules, obstacle.x === undefined ? [] : [["X", obstacle.x]]).stats;
  return { rollers: party, opponent, given, missing, warnings };
}

function indexesOf(name: string, party: Adventure["party"]): number[] {
  const index = [(it: string): string => it, foldName]
    .map((form) => party.findIndex((member) => form(member.name) === form(name)))
    .find((found) => found >= 0);
  if (index !== undefined) return [index];
  const several = name.split(/ (?:a|i|and|&|\+) /);
  if (several.length > 1) return several.flatMap((one) => indexesOf(one, party));
  const guess =
    nearest(
      name,
      party.map((it) => it.name),
    ) ?? "?";
  throw refuse(
    "unknown-character",
    `Nobody is called ${name}. Did you mean ${guess}?`,
    `Nikdo se nejmenuje ${name}. Nemá to být ${guess}?`,
  );
}

export function whoHas(given: Obstacle["advantage"], { party, game }: Adventure): (who: Adventurer) => boolean {
  if (!given || (given !== true && given.length === 0)) return () => false;
  if (game !== "hlidka") throw noAdvantageInDrdplus();
  if (given === true) return () => true;
  const chosen = new Set(given.flatMap((name) => indexesOf(name, party)));
  return (who) => chosen.has(who.index);
}
