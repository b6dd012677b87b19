// What a binding says about the parts of a check that may not have been read as meant.
import { distanceBetween, looseKey, nearest, type Text, text } from "@kostka/base";
import type { Actor, Stats } from "../system/actor.ts";
import type { StatName } from "../system/attributes.ts";
import type { GameSystem } from "../system/game-system.ts";
import type { Aside } from "./form.ts";
import { DIFFICULTY_KEY } from "./naming.ts";

export function addsNothing({ words, isLabel }: Aside): Text {
  return isLabel
    ? text(`"${words}" was read as a label, and is not added.`, `„${words}“ se čte jako popisek a nepřičítá se.`)
    : text(`"${words}" was read as a note, and does not count.`, `„${words}“ se čte jako poznámka a nepočítá se.`);
}

export function missingPlus(aside: Aside): Text {
  const { en, cs } = addsNothing(aside);
  return aside.withPlus
    ? text(`${en} To add it, write: ${aside.withPlus}`, `${cs} Pro přičtení napište: ${aside.withPlus}`)
    : text(en, cs);
}

export function unknownAttribute(game: GameSystem, { name, isAttribute }: StatName): Text[] {
  if (!game.printing.omitsDie || !isAttribute || game.attributes.find(name).isAttribute) return [];
  const known = game.attributes.list.map((it) => it.name).join(", ");
  return [
    text(
      `${name} is none of the attributes ${known}. Is it a slip?`,
      `${name} není žádný z atributů ${known}. Není to překlep?`,
    ),
  ];
}

const skillsOf = (stats: Stats): string[] =>
  [...stats].flatMap(([key, { name, isAttribute }]) => (isAttribute || key === DIFFICULTY_KEY ? [] : [name]));

export function untrained({ name }: StatName, sources: readonly Stats[], isOpponent: boolean): Text {
  const closest = nearest(name, [...new Set(sources.flatMap(skillsOf))]);
  const guess = closest && distanceBetween(name, closest) <= Math.max(2, name.length * 0.6) ? closest : undefined;
  const hint = guess ? text(` Did you mean ${guess}?`, ` Nemá to být ${guess}?`) : text("", "");
  return isOpponent
    ? text(
        `The opponent has no ${name}, so it counts 0.${hint.en}`,
        `Protivník nemá dovednost ${name}, počítá se 0.${hint.cs}`,
      )
    : text(`Nobody has ${name}, so it counts 0.${hint.en}`, `Dovednost ${name} nikdo nemá, počítá se 0.${hint.cs}`);
}

function isSlipOf(name: string, other: string): boolean {
  const [a, b] = [name, other].map(looseKey);
  if (Math.abs(a.length - b.length) > 2 || a.replace(/\d/g, "") === b.replace(/\d/g, "")) return false;
  const sorted = (key: string): string => [...key].sort().join("");
  const gap = distanceBetween(name, other);
  return gap <= (a.length > 7 ? 2 : a.length > 3 ? 1 : 0) || (gap === 2 && sorted(a) === sorted(b));
}

/** A skill that some have, and that another has under almost the same name. */
export function misspelt({ key, name }: StatName, rollers: readonly Actor[]): Text[] {
  if (rollers.every(({ stats }) => stats.has(key))) return [];
  const [trained, others] = [true, false].map((has) => rollers.filter(({ stats }) => stats.has(key) === has));
  const beside = new Set(trained.flatMap(({ stats }) => skillsOf(stats)));
  const slips = new Set(others.flatMap(({ stats }) => skillsOf(stats)));
  return [...slips]
    .filter((other) => !beside.has(other) && isSlipOf(name, other))
    .map((other) => {
      const who = others.flatMap((it) => (it.stats.has(looseKey(other)) ? [it.name] : [])).join(", ");
      return text(
        `${name} counts 0 for ${who}. Is ${other} a slip for it?`,
        `${who}: ${name} se počítá jako 0. Není ${other} překlep?`,
      );
    });
}

export function readAsFixed({ name, isAttribute }: StatName): Text {
  const rolled = isAttribute ? `(${name})` : `${name} (OBR)`;
  return text(
    `${name} was read as a fixed difficulty. If the opponent rolls too, write ${rolled}.`,
    `${name} se čte jako pevná obtížnost. Hází-li i protivník, napište ${rolled}.`,
  );
}

export function readAsRoll(added: readonly StatName[], lacking: readonly StatName[]): Text {
  const [sum, absent] = [added, lacking].map((names) => names.map(({ name }) => name).join(", "));
  const gap = absent
    ? text(` The opponent has no ${absent}, so it counts 0.`, ` Hodnotu ${absent} nemá, počítá se 0.`)
    : text("", "");
  return text(
    `The opponent rolls too, and adds ${sum}.${gap.en} For a fixed difficulty write a number or X.`,
    `Hází i protivník a přičítá ${sum}.${gap.cs} Pevnou obtížnost zapište číslem nebo jako X.`,
  );
}
