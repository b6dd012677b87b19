import { looseKey, type Text, text, toNumber } from "@kostka/base";

/** A name in a check or on a character, with what the game knows about it. */
export interface StatName {
  /** Equal for every spelling of one attribute or skill. */
  readonly key: string;
  readonly name: string;
  readonly isAttribute: boolean;
  /** A base is turned into its modifier. Under a name that fits both, the numbers decide. */
  readonly holds?: "base" | "either";
}

export interface Attribute {
  /** As checks print it. */
  readonly name: string;
  readonly aliases: readonly string[];
  /** In a game with bases: the names of the base, the books' first, and names that may mean the base or the modifier. */
  readonly bases?: readonly string[];
  readonly either?: readonly string[];
}

/** For a game whose sheets list a base, while rolls add a modifier that follows from it. */
export interface Bases<Rules> {
  modifierOf(rules: Rules, base: number): number;
  /** People mix the two up, and these are where a number starts to look like the other kind. */
  readonly highestLikelyModifier: number;
  readonly lowestLikelyBase: number;
}

/** A game's attributes under all their spellings. Any other name is a skill. */
export class Attributes<Rules = object> {
  readonly list: readonly Attribute[];
  readonly bases: Bases<Rules> | undefined;
  #spellings: Map<string, StatName> | undefined;

  constructor(list: readonly Attribute[], bases?: Bases<Rules>) {
    this.list = list;
    this.bases = bases;
  }

  /** By loose key. Built on first use, since most commands never need it. */
  get spellings(): ReadonlyMap<string, StatName> {
    this.#spellings ??= new Map(
      this.list.flatMap(({ name, aliases, bases = [], either = [] }) => {
        const entries = (names: readonly string[], holds?: StatName["holds"]): [string, StatName][] =>
          names.map((spelling) => [looseKey(spelling), { key: looseKey(name), name, isAttribute: true, holds }]);
        return [...entries([name, ...aliases]), ...entries(bases, "base"), ...entries(either, "either")];
      }),
    );
    return this.#spellings;
  }

  find(written: string): StatName {
    const key = looseKey(written);
    return this.spellings.get(key) ?? { key, name: written.replaceAll("_", " ").trim(), isAttribute: false };
  }

  /** The names that hold the same number as this one, which comes first. A base is not the same as its modifier. */
  synonymsOf(written: string): string[] {
    const { name, holds, isAttribute } = this.find(written);
    const attribute = isAttribute ? this.list.find((it) => it.name === name) : undefined;
    const same = holds ? attribute?.[holds === "base" ? "bases" : "either"] : attribute && [name, ...attribute.aliases];
    return [...new Set([written, ...(same ?? [])])];
  }

  /** The books' name of the base behind a modifier. */
  baseOf(name: string): string {
    return this.list.find((it) => it.name === name)?.bases?.[0] ?? name;
  }

  /** Whether cells under a header that fits both are modifiers: one of them has a sign, or is too low for a base. */
  areModifiers(cells: readonly (string | number)[]): boolean {
    const lowest = this.bases?.lowestLikelyBase ?? Infinity;
    return cells.some((cell) => {
      const number = toNumber(cell);
      return number !== undefined && (number < lowest || /^\s*[+＋]/.test(String(cell)));
    });
  }

  doubtAboutModifier(rules: Rules, name: Text, modifier: number): Text[] {
    if (!this.bases || modifier <= this.bases.highestLikelyModifier) return [];
    const converted = this.bases.modifierOf(rules, modifier);
    return [
      text(
        `${name.en} ${modifier} looks like a base, not a modifier. It was used as given; a base of ${modifier} would give ${converted}.`,
        `${name.cs} ${modifier} vypadá jako základ, ne jako oprava. Hodnota se použila tak, jak je; základ ${modifier} by dal ${converted}.`,
      ),
    ];
  }

  doubtAboutBase(rules: Rules, name: string, abbreviation: string, base: number): Text[] {
    if (!this.bases || base >= this.bases.lowestLikelyBase) return [];
    const used = this.bases.modifierOf(rules, base);
    return [
      text(
        `${name} ${base} was read as a base, which gives the modifier ${abbreviation} ${used}. If it is the modifier already, call it ${abbreviation}.`,
        `${name} ${base} se čte jako základ, což dává opravu ${abbreviation} ${used}. Pokud už je to oprava, pojmenujte ji ${abbreviation}.`,
      ),
    ];
  }
}
