import { type Text, text, verbatim } from "@kostka/dice";
import type { NamedNumber } from "../catalogue/parameter.ts";
import { ABBREVIATIONS, DERIVED, PROPERTIES } from "../drdplus/names.ts";
import type { Game } from "../games.ts";
import { ATTRIBUTES, probablyBase, probablyModifier } from "../hlidka/attributes.ts";
import { modifierOf } from "../hlidka/life.ts";
import { idsOf, looseKey, refuse } from "../input.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";

/** A name in a check or on a character, with what the game knows about it. */
export interface StatName {
  /** Equal for every spelling of one attribute or skill. */
  readonly key: string;
  readonly name: string;
  readonly isAttribute: boolean;
  /** A Hlídka base, which is turned into its modifier. */
  readonly isBase: boolean;
}

function spellings(name: string, others: readonly string[], isBase = false): [string, StatName][] {
  return others.map((spelling) => [looseKey(spelling), { key: looseKey(name), name, isAttribute: true, isBase }]);
}

const DRDPLUS_NAMES = { ...PROPERTIES, ...DERIVED };

type Spellings = Readonly<Record<Game, ReadonlyMap<string, StatName>>>;

/** Built on first use, since most commands never need it. */
let known: Spellings | undefined;

const allSpellings = (): Spellings => ({
  hlidka: new Map(
    ATTRIBUTES.flatMap(({ modifier, aliases, bases }) => [
      ...spellings(modifier, [modifier, ...aliases]),
      ...spellings(modifier, bases, true),
    ]),
  ),
  drdplus: new Map(
    idsOf(DRDPLUS_NAMES).flatMap((id) => {
      const { en, cs } = DRDPLUS_NAMES[id];
      const name = ABBREVIATIONS[id] ?? cs;
      return spellings(name, [name, id, en, cs]);
    }),
  ),
});

export function statName(game: Game, written: string): StatName {
  const key = looseKey(written);
  known ??= allSpellings();
  return known[game].get(key) ?? { key, name: written.replaceAll("_", " ").trim(), isAttribute: false, isBase: false };
}

export interface Stat {
  /** Shows the base too, where the value came from one. */
  readonly label: Text;
  readonly name: string;
  readonly value: number;
}

/** One character's attributes and skills, by key. */
export type Stats = ReadonlyMap<string, Stat>;

export function statsOf(
  game: Game,
  rules: Ruleset,
  values: readonly NamedNumber[],
): { stats: Stats; warnings: Text[] } {
  const stats = new Map<string, Stat>();
  const warnings: Text[] = [];
  const seen = new Map<string, string>();
  const entries = values.map(([written, value]) => ({ ...statName(game, written), written, value }));
  // Modifiers first: where a sheet has both, the modifier is what the player rolls with.
  for (const { key, name, isAttribute, isBase, written, value } of entries.sort(
    (a, b) => Number(a.isBase) - Number(b.isBase),
  )) {
    const earlier = seen.get(key + isBase);
    if (earlier !== undefined) {
      throw refuse(
        "repeated-name",
        `"${earlier}" and "${written}" are the same thing. Keep one.`,
        `„${earlier}“ a „${written}“ je totéž. Nechte jen jedno.`,
        written,
      );
    }
    seen.set(key + isBase, written);
    const given = stats.get(key);
    if (!isBase) {
      stats.set(key, { label: verbatim(name), name, value });
      if (game === "hlidka" && isAttribute) warnings.push(...probablyBase(rules.hlidka, verbatim(name), value));
    } else if (!given) {
      stats.set(key, {
        label: verbatim(`${name} (${written} ${value})`),
        name,
        value: modifierOf(rules.hlidka, value),
      });
      warnings.push(...probablyModifier(rules.hlidka, written, name, value));
    } else if (given.value !== modifierOf(rules.hlidka, value)) {
      warnings.push(
        text(
          `${name} ${given.value} does not match ${written} ${value}. ${name} was used.`,
          `${name} ${given.value} neodpovídá hodnotě ${written} ${value}. Použilo se ${name}.`,
        ),
      );
    }
  }
  return { stats, warnings };
}
