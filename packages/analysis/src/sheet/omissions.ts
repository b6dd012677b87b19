// What a sheet leaves out, in words that travel with it into every export.
import { type Problem, type Text, text } from "@kostka/base";
import type { Game } from "@kostka/rules";
import type { Adventurer } from "./party.ts";

export function obstacleLeftOut(name: string, { text: cause }: Pick<Problem, "text">): Text {
  return text(`The obstacle "${name}" is left out. ${cause.en}`, `Překážka „${name}“ je vynechaná. ${cause.cs}`);
}

function cellName({ place }: Problem): Text {
  const key = String(place.path?.[2]);
  if (key === "hitPoints") return text(", hit points", ", životy");
  return key === "name" || key === "character" || place.path?.length === 2
    ? text("", "")
    : text(`, ${key}`, `, ${key}`);
}

function causeIn(who: Adventurer, problem: Problem): Text {
  const { en, cs } = cellName(problem);
  return text(`${who.name}${en}: ${problem.text.en}`, `${who.name}${cs}: ${problem.text.cs}`);
}

export function cellsLeftOut(who: Adventurer, problem: Problem, obstacles: readonly string[]): Text {
  const { en, cs } = causeIn(who, problem);
  const names = obstacles.join(", ");
  return text(`${en} These are not worked out (?): ${names}.`, `${cs} Nespočítáno (?): ${names}.`);
}

export function limitsLeftOut(who: Adventurer, problem: Problem): Text {
  const { en, cs } = causeIn(who, problem);
  return text(`${en} Knock-out and death are not worked out.`, `${cs} Vyřazení a smrt nelze spočítat.`);
}

/** An attribute or hit points that cannot be read, though no obstacle needs them. */
export function idleFaults(who: Adventurer, reported: ReadonlySet<string>): Text[] {
  const unread = [...who.stats.values()].flatMap((stat) => (stat.isAttribute && stat.problem ? [stat.problem] : []));
  const placed = unread.map((it) => ({ ...it, place: { path: ["party", who.index, ...(it.place.path ?? [])] } }));
  return [...placed, ...(who.limits.problem ? [who.limits.problem] : [])]
    .filter((problem) => !reported.has(placeKey(problem)))
    .map((problem) => {
      const { en, cs } = causeIn(who, problem);
      return text(`${en} No obstacle needs it.`, `${cs} Žádná překážka to nepotřebuje.`);
    });
}

export const placeKey = ({ place }: Problem): string => JSON.stringify(place.path);

export function missingLimits(party: readonly Adventurer[], game: Game): Text[] {
  const namesOf = (lacks: (limits: { knockOut?: number; death?: number }) => boolean): string =>
    party.flatMap(({ name, limits }) => (!limits.problem && lacks(limits.value) ? [name] : [])).join(", ");
  const noLife = namesOf(({ knockOut }) => knockOut === undefined);
  const noDeath = namesOf(({ knockOut, death }) => knockOut !== undefined && death === undefined);
  const [life, death] =
    game === "hlidka"
      ? [text("hit points", "životů"), "ODO"]
      : [text("Odl or a wound limit", "Odl či meze zranění"), "Odl"];
  return [
    noLife &&
      text(
        `Without ${life.en}, the chance of a knock-out is left out for: ${noLife}.`,
        `Bez ${life.cs} nelze určit šanci na vyřazení: ${noLife}.`,
      ),
    noDeath &&
      text(
        `Without ${death}, the chance of death is left out for: ${noDeath}.`,
        `Bez ${death} nelze určit šanci na smrt: ${noDeath}.`,
      ),
  ].filter((warning) => warning !== "");
}
