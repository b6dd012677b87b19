// What a played evening rests on, and what it lacks.
import { type Text, text, unwrap } from "@kostka/base";
import type { FightRules } from "../../system/fight-settings.ts";
import type { EveningBuilder, Feature } from "./builder.ts";
import type { Roster } from "./roster.ts";

const READINGS: readonly (readonly [Feature, ...(keyof FightRules)[]])[] = [
  ["fight", "partyTarget", "foeTarget"],
  ["usualRounds", "fightRounds"],
  ["backRow", "frontRowShields"],
  ["reloading", "startsLoaded"],
  ["surprise", "surprisedAct"],
  ["healing", "healAt", "healsBetweenScenes"],
];

export function assumptionsOf({ book, combat, has }: EveningBuilder, { members }: Roster): Text[] {
  const [fight, shots, surprise, harm, checks] = (["fight", "shots", "surprise", "harm", "checks"] as const).map((it) =>
    has.has(it),
  );
  const canDie = members.some(({ death }) => death !== undefined);
  return [
    ...(harm ? book.system.life.assumptions(book, canDie) : []),
    ...combat.assumptions({ fight, shots, surprise, harm, checks }, book),
    ...READINGS.flatMap(([feature, ...keys]) => (has.has(feature) ? book.assuming(...keys) : [])),
  ];
}

/** Where something does harm, numbers that are missing get a warning, and those that cannot be read an error. */
export function missingLimits({ book, has }: EveningBuilder, { members }: Roster): Text[] {
  if (!has.has("harm")) return [];
  for (const { actor } of members) unwrap(actor.limits);
  const { knockOut: life, death } = book.system.life.needs;
  const lacking = members.filter((it) => it.death === undefined);
  const [neverDown, neverDead] = [true, false].map((lacksBoth) =>
    lacking.flatMap((it) => ((it.knockOut === undefined) === lacksBoth ? it.actor.name : [])).join(", "),
  );
  return [
    neverDown &&
      text(
        `Without ${life.en}, these never go down or die: ${neverDown}.`,
        `Bez ${life.cs} tyto postavy nikdy nepadnou ani nezemřou: ${neverDown}.`,
      ),
    neverDead &&
      text(
        `Without ${death.en}, these never die: ${neverDead}.`,
        `Bez ${death.cs} tyto postavy nikdy nezemřou: ${neverDead}.`,
      ),
  ].filter((warning) => warning !== "");
}
