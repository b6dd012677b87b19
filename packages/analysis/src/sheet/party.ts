import { type Attempt, attempt, foldName, type Problem, refuse, type Text, text, unwrap, within } from "@kostka/base";
import {
  ADVENTURE_LIMITS,
  type Adventure,
  buildCharacter,
  type Game,
  headerName,
  knockOutDamage,
  lethalDamage,
  limitOf,
  type Member,
  type NamedCell,
  type ResolvedSide,
  type Ruleset,
  readCell,
  type Stats,
  statName,
  statsOf,
  woundThresholds,
} from "@kostka/rules";

/** The least damage that knocks out and that kills, where the numbers for it are there. */
export interface Limits {
  readonly knockOut?: number;
  readonly death?: number;
}

export interface Adventurer {
  readonly name: string;
  /** The position in the adventure's party. */
  readonly index: number;
  readonly stats: Stats;
  /** The rolls worked out for this character so far. An adventure calls for the same few again and again. */
  readonly rolls: Map<string, ResolvedSide>;
  /** A problem here matters only where something does harm. */
  readonly limits: Attempt<Limits>;
  readonly warnings: readonly Text[];
  /** Why none of this character's numbers can be had. */
  readonly problem?: Problem;
}

export function about(name: string, words: Text): Text {
  return text(`${name}: ${words.en}`, `${name}: ${words.cs}`);
}

export function valuesOf(
  member: Pick<Member, "values" | "character">,
  game: Game,
  rules: Ruleset,
): { cells: NamedCell[]; breaches: readonly Problem[] } {
  const own = Object.entries(member.values);
  const { character } = member;
  if (!character) return { cells: own, breaches: [] };
  if (game !== "drdplus") {
    throw refuse(
      "other-game",
      "A DrD+ character cannot join a Hlídka adventure.",
      "Postava z DrD+ nemůže do dobrodružství Hlídky.",
    );
  }
  const { properties, derived, skills, breaches } = within({ path: ["character"] }, () =>
    buildCharacter(character, rules.drdplus),
  );
  const all = [...Object.entries({ ...properties, ...derived }), ...Object.entries(skills)];
  const overridden = new Set(own.map(([name]) => headerName(game, name).key));
  // A skill may share its name with a property. The property is what a formula means.
  const built = new Map(all.reverse().map((entry) => [statName(game, entry[0]).key, entry]));
  const kept = [...built].filter(([key]) => !overridden.has(key)).map(([, entry]) => entry);
  return { cells: [...kept, ...own], breaches };
}

function limitsOf(member: Member, stats: Stats, game: Game, rules: Ruleset): Limits {
  const stat = (name: string): number | undefined => {
    const found = stats.get(statName(game, name).key);
    return found && unwrap<number>(found);
  };
  const points = (): number | undefined =>
    within({ path: ["hitPoints"] }, () =>
      member.hitPoints === undefined
        ? undefined
        : readCell(member.hitPoints, { min: 1, max: ADVENTURE_LIMITS.hitPoints, whole: true }),
    );
  if (game === "hlidka") {
    const [hitPoints, odo] = [points(), stat("ODO")];
    if (hitPoints === undefined) return {};
    return {
      knockOut: knockOutDamage(rules.hlidka, hitPoints),
      death: odo === undefined ? undefined : lethalDamage(rules.hlidka, hitPoints, odo),
    };
  }
  const toughness = stat("toughness");
  const limit = stat("woundLimit") ?? (toughness === undefined ? undefined : limitOf(rules.drdplus, toughness));
  if (limit === undefined) return { knockOut: points() };
  const { unconscious, dead } = woundThresholds(rules.drdplus, limit);
  return { knockOut: unconscious, death: dead };
}

function adventurerOf({ game, party }: Adventure, index: number, rules: Ruleset): Adventurer {
  const member = party[index];
  const { name } = member;
  const attemptHere = <T>(work: () => T): Attempt<T> => attempt(() => within({ path: ["party", index] }, work));
  const values = attemptHere(() => {
    if (party.findIndex((other) => foldName(other.name) === foldName(name)) === index)
      return valuesOf(member, game, rules);
    throw refuse(
      "repeated-name",
      `Two characters are called ${name}. Rename one.`,
      `Dvě postavy se jmenují ${name}. Jednu přejmenujte.`,
      "name",
    );
  });
  const { cells, breaches } = values.problem ? { cells: [], breaches: [] } : values.value;
  const { stats, warnings } = statsOf(game, rules, cells);
  return {
    name,
    index,
    stats,
    rolls: new Map(),
    limits: values.problem ? values : attemptHere(() => limitsOf(member, stats, game, rules)),
    warnings: [...breaches.map((breach) => breach.text), ...warnings].map((it) => about(name, it)),
    problem: values.problem,
  };
}

export function partyOf(adventure: Adventure, rules: Ruleset): Adventurer[] {
  return adventure.party.map((_, index) => adventurerOf(adventure, index, rules));
}
