// What a sheet leaves out, in words that travel with it into every export.
import { causeOf, inEach, keyInWords, type Problem, type Text, text } from "@kostka/base";
import type { Actor, Party } from "@kostka/rules";

export function obstacleLeftOut(name: string, problem: Pick<Problem, "text" | "place">): Text {
  const cause = causeOf(problem);
  return text(`The scene "${name}" is left out. ${cause.en}`, `Scéna „${name}“ je vynechaná. ${cause.cs}`);
}

function cellName({ place }: Problem): Text {
  const key = String(place.path?.[2]);
  if (key === "hitPoints") return text(", hit points", ", životy");
  return key === "name" || key === "character" || place.path?.length === 2
    ? text("", "")
    : inEach((language) => `, ${keyInWords(key, language)}`);
}

function causeIn(who: Actor, problem: Problem): Text {
  const { en, cs } = cellName(problem);
  return text(`${who.name}${en}: ${problem.text.en}`, `${who.name}${cs}: ${problem.text.cs}`);
}

export function cellsLeftOut(who: Actor, problem: Problem, obstacles: readonly string[]): Text {
  const { en, cs } = causeIn(who, problem);
  const names = obstacles.join(", ");
  return text(`${en} These are not worked out (?): ${names}.`, `${cs} Nespočítáno (?): ${names}.`);
}

export function limitsLeftOut(who: Actor, problem: Problem): Text {
  const { en, cs } = causeIn(who, problem);
  return text(`${en} Knock-out and death are not worked out.`, `${cs} Bezvědomí a smrt nelze spočítat.`);
}

/** An attribute or hit points that cannot be read, though no obstacle needs them. */
export function idleFaults(who: Actor, reported: ReadonlySet<string>): Text[] {
  const unread = [...who.stats.values()].flatMap((stat) => (stat.isAttribute && stat.problem ? [stat.problem] : []));
  const placed = unread.map((it) => ({ ...it, place: { path: [...who.path, ...(it.place.path ?? [])] } }));
  return [...placed, ...(who.limits.problem ? [who.limits.problem] : [])]
    .filter((problem) => !reported.has(placeKey(problem)))
    .map((problem) => {
      const { en, cs } = causeIn(who, problem);
      return text(`${en} No scene needs it.`, `${cs} Žádná scéna to nepotřebuje.`);
    });
}

export const placeKey = ({ place }: Problem): string => JSON.stringify(place.path);

export function missingLimits({ members, book }: Party): Text[] {
  const namesOf = (lacks: (limits: { knockOut?: number; death?: number }) => boolean): string =>
    members.flatMap(({ name, limits }) => (!limits.problem && lacks(limits.value) ? [name] : [])).join(", ");
  const noLife = namesOf(({ knockOut }) => knockOut === undefined);
  const noDeath = namesOf(({ knockOut, death }) => knockOut !== undefined && death === undefined);
  const { knockOut: life, death } = book.system.life.needs;
  return [
    noLife &&
      text(
        `Without ${life.en}, the chance of a knock-out is left out for: ${noLife}.`,
        `Bez ${life.cs} nelze určit šanci na bezvědomí: ${noLife}.`,
      ),
    noDeath &&
      text(
        `Without ${death.en}, the chance of death is left out for: ${noDeath}.`,
        `Bez ${death.cs} nelze určit šanci na smrt: ${noDeath}.`,
      ),
  ].filter((warning) => warning !== "");
}
