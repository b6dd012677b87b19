import { foldName, type Text, text, within } from "@kostka/dice";
import {
  type Adventure,
  buildCharacter,
  type Game,
  knockOutDamage,
  lethalDamage,
  limitOf,
  type Member,
  type NamedNumber,
  type ResolvedSide,
  type Ruleset,
  refuse,
  type Stats,
  statName,
  statsOf,
  woundThresholds,
} from "@kostka/rules";

export interface Adventurer {
  readonly name: string;
  /** The position in the adventure's party. */
  readonly index: number;
  readonly stats: Stats;
  /** The rolls worked out for this character so far. An adventure calls for the same few again and again. */
  readonly rolls: Map<string, ResolvedSide>;
  /** The least damage that knocks out and that kills, where the numbers for it are there. */
  readonly knockOut?: number;
  readonly death?: number;
  readonly warnings: readonly Text[];
}

export function about(name: string, words: Text): Text {
  return text(`${name}: ${words.en}`, `${name}: ${words.cs}`);
}

export function valuesOf(member: Pick<Member, "values" | "character">, game: Game, rules: Ruleset): NamedNumber[] {
  const own = Object.entries(member.values);
  const { character } = member;
  if (!character) return own;
  if (game !== "drdplus") {
    throw refuse(
      "other-game",
      "A DrD+ character cannot join a Hlídka adventure.",
      "Postava z DrD+ nemůže do dobrodružství Hlídky.",
    );
  }
  const { properties, derived, skills } = within({ path: ["character"] }, () =>
    buildCharacter(character, rules.drdplus),
  );
  const all = [...Object.entries({ ...properties, ...derived }), ...Object.entries(skills)];
  const overridden = new Set(own.map(([name]) => statName(game, name).key));
  // A skill may share its name with a property. The property is what a formula means.
  const built = new Map(all.reverse().map((entry) => [statName(game, entry[0]).key, entry]));
  return [...[...built].filter(([key]) => !overridden.has(key)).map(([, entry]) => entry), ...own];
}

function limitsOf(
  { hitPoints }: Member,
  stats: Stats,
  game: Game,
  rules: Ruleset,
): Pick<Adventurer, "knockOut" | "death"> {
  const stat = (name: string): number | undefined => stats.get(statName(game, name).key)?.value;
  if (game === "hlidka") {
    const odo = stat("ODO");
    if (hitPoints === undefined) return {};
    return {
      knockOut: knockOutDamage(rules.hlidka, hitPoints),
      death: odo === undefined ? undefined : lethalDamage(rules.hlidka, hitPoints, odo),
    };
  }
  const toughness = stat("toughness");
  const limit = stat("woundLimit") ?? (toughness === undefined ? undefined : limitOf(rules.drdplus, toughness));
  if (limit === undefined) return { knockOut: hitPoints };
  const { unconscious, dead } = woundThresholds(rules.drdplus, limit);
  return { knockOut: unconscious, death: dead };
}

export function adventurerOf({ game, party }: Adventure, index: number, rules: Ruleset): Adventurer {
  const member = party[index];
  const { name } = member;
  return within({ path: ["party", index] }, () => {
    if (party.findIndex((other) => foldName(other.name) === foldName(name)) < index) {
      throw refuse(
        "repeated-name",
        `Two characters are called ${name}. Rename one.`,
        `Dvě postavy se jmenují ${name}. Jednu přejmenujte.`,
        "name",
      );
    }
    const { stats, warnings } = statsOf(game, rules, valuesOf(member, game, rules));
    return {
      name,
      index,
      stats,
      rolls: new Map(),
      ...limitsOf(member, stats, game, rules),
      warnings: warnings.map((it) => about(name, it)),
    };
  });
}
