// Decides which value each phrase of a check means. Around a name there may be a heading or an owner.
import { type Text, text, wordsOf } from "@kostka/base";
import type { StatName } from "../system/attributes.ts";
import type { GameSystem } from "../system/game-system.ts";
import type { BookSide, Pairing, Term } from "./form.ts";
import { isHeadingWord, isPreposition, meansDifficulty } from "./vocabulary.ts";

export const DIFFICULTY_KEY = "x";

export interface Naming {
  readonly game: GameSystem;
  /** Whether anyone on this side has a value under the key. */
  readonly has: (key: string) => boolean;
  readonly isRight: boolean;
  /** Told of the words of a phrase that were passed over. */
  readonly onOwner: (owner: string, name: StatName, phrase: string) => void;
  readonly onDoubt: (warning: Text) => void;
}

const every = (words: readonly string[], holds: (word: string) => boolean): boolean =>
  words.flatMap(wordsOf).every(holds);

/** `Sil kance`, `Postřeh strážného`, `soupeřova Síla`. A skill that only begins like another is not taken for it. */
function withoutOwner(words: readonly string[], { game, has, isRight, onOwner }: Naming): StatName | undefined {
  for (let length = words.length - 1; length > 0; length--) {
    const splits = [
      [words.slice(0, length), words.slice(length)],
      ...(isRight ? [[words.slice(-length), words.slice(0, -length)]] : []),
    ];
    for (const [own, owner] of splits) {
      const name = game.attributes.find(own.join(" "));
      const isAbbreviation = /^\p{Lu}{2,4}$/u.test(own.join(" "));
      const isKnown = name.isAttribute || (has(name.key) && (isRight || isAbbreviation));
      if (!isKnown || every(owner.slice(0, 1), isPreposition)) continue;
      onOwner(owner.join(" "), name, words.join(" "));
      return name;
    }
  }
  return undefined;
}

/** Undefined for a phrase that is all heading, such as `Past`. */
function nameOf(phrase: string, isBare: boolean, naming: Naming): StatName | undefined {
  const { game, has, isRight } = naming;
  const whole = game.attributes.find(phrase);
  if (whole.isAttribute || has(whole.key)) return whole;
  if (isBare && isRight && meansDifficulty(phrase)) return game.attributes.find(DIFFICULTY_KEY.toUpperCase());
  const words = phrase.split(/ +/);
  const isName = (word: string): boolean => !every([word], isHeadingWord);
  const core = words.slice(words.findIndex(isName), words.findLastIndex(isName) + 1);
  if (core.length === 0) return isBare ? whole : undefined;
  const name = game.attributes.find(core.join(" "));
  if (name.isAttribute || has(name.key)) return name;
  // `Ověření pravosti` is a skill of its own, and `Ověření Plavání` is not.
  return ((isBare || isRight) && withoutOwner(core, naming)) || (/^\p{Lu}/u.test(core[0]) ? name : whole);
}

function pairingOf({ skills, attributes }: Pairing<string>, isBare: boolean, naming: Naming): Pairing<StatName> {
  const [, skill, last] = (isBare && /^(.+) (\p{Lu}{3,4})$/u.exec(skills[0])) || [];
  // `Akrobacie OBR`, with the brackets left out.
  if (last && naming.game.attributes.find(last).isAttribute && !naming.has(naming.game.attributes.find(skills[0]).key))
    return pairingOf({ skills: [skill], attributes: [last] }, false, naming);
  const front = skills.flatMap((phrase) => nameOf(phrase, isBare, naming) ?? []);
  if (isBare) return front[0].isAttribute ? { skills: [], attributes: front } : { skills: front, attributes: [] };
  const back = attributes.map((phrase) => ({ ...(nameOf(phrase, true, naming) as StatName), isAttribute: true }));
  // `Odolnost (ODO)` names one attribute twice.
  const others = front.filter(({ key }) => !back.some((attribute) => attribute.key === key));
  for (const { name } of others.filter(({ isAttribute }) => isAttribute)) {
    naming.onDoubt(
      text(
        `${name} stands where a skill belongs, and was added to the attribute in brackets.`,
        `${name} stojí na místě dovednosti a přičítá se k atributu v závorce.`,
      ),
    );
  }
  return { skills: others, attributes: back };
}

export function named(side: BookSide, naming: Naming): BookSide<StatName> {
  const terms = [...side.terms].map(([variable, { pairings, isBare }]): [string, Term<StatName>] => [
    variable,
    { pairings: pairings.map((pairing) => pairingOf(pairing, isBare, naming)), isBare },
  ]);
  return { ...side, terms: new Map(terms) };
}
