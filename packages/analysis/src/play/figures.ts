// Every chance of a played evening, under the name that a target gives it.
import { inEach, mapRecord, numbered, type Text, text } from "@kostka/base";
import type { Figure } from "../sweep/sweep.ts";
import type { Played } from "./played.ts";
import { EVENING_WORDS } from "./report.ts";
import { shareInSentence } from "./report-shares.ts";

/** The chances of the whole evening, in few words. */
export const EVENING_CHANCES: Readonly<Record<keyof Played["chances"], Text>> = {
  death: EVENING_WORDS.death,
  knockOut: EVENING_WORDS.knockOut,
  finished: text("They finish", "Dojdou do konce"),
  defeat: text("Defeat", "Porážka"),
  ended: text("Ended by a scene", "Ukončeno scénou"),
};

/** An evening stops when nobody is left up, so overwhelming foes may kill fewer than even ones do. */
function caveatOfDeaths({ defeat }: Played["chances"]): Text | undefined {
  if (defeat.probability <= 0.5) return undefined;
  const share = inEach((language) => shareInSentence(defeat, language));
  return text(
    `But the chance of a defeat is then ${share.en}, and what becomes of a defeated party is not counted as a death.`,
    `Šance na porážku je tu ale ${share.cs} a další osud poražené družiny se mezi úmrtí nepočítá.`,
  );
}

/** Those of the whole evening, and as minor ones those of each scene and member, such as `Stráže.passed`. */
export function figuresOfEvening({ chances, scenes, party }: Played): Figure[] {
  const caveats: Partial<Record<string, Text>> = { death: caveatOfDeaths(chances), dead: caveatOfDeaths(chances) };
  const own = <Key extends keyof typeof EVENING_WORDS>(
    name: string,
    shares: Record<Key, Figure["value"]>,
    keys: Key[],
  ): Figure[] =>
    keys.map((key) => ({
      key: `${name}.${key}`,
      label: inEach((language) => `${name} – ${EVENING_WORDS[key][language]}`),
      value: shares[key],
      isMinor: true,
      caveat: caveats[key],
    }));
  const canDie = party.some((member) => member.canDie);
  return [
    ...Object.values(
      mapRecord(EVENING_CHANCES, (label, key) => ({
        key,
        label,
        value: chances[key],
        isMinor: key === "death" && !canDie,
        caveat: caveats[key],
      })),
    ),
    ...numbered(scenes.map(({ name }) => name)).flatMap((name, index) =>
      own(name, scenes[index], ["reached", "passed", "knockOut", "death"]),
    ),
    ...party.flatMap((member) => own(member.name, member, ["standing", "knockedOut", "dead"])),
  ];
}
