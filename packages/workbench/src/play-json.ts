import type { Played, PlayedScene, Share, Story } from "@kostka/analysis";
import { numbered } from "@kostka/base";
import { inLanguage } from "./answer.ts";
import type { EveningChances, EveningStory, Language, PlayedEvening, SceneDetails } from "./types.ts";

// Records by name come from Object.fromEntries, which takes "__proto__" for a key like any other.

function chancesOf<T>({ chances, party, scenes }: Played, read: (share: Share) => T): EveningChances<T> {
  const { finished, defeat, ended, death, knockOut } = chances;
  const each = <Key extends string>(shares: Record<Key, Share>): Record<Key, T> =>
    Object.fromEntries(Object.entries<Share>(shares).map(([key, share]) => [key, read(share)])) as Record<Key, T>;
  return {
    chances: each({ finished, defeat, ended, death, knockOut }),
    party: Object.fromEntries(
      party.map(({ name, standing, knockedOut, dead }) => [name, each({ standing, knockedOut, dead })]),
    ),
    scenes: scenes.map((it) =>
      each({ reached: it.reached, passed: it.passed, death: it.death, knockOut: it.knockOut }),
    ),
  };
}

function detailsOf({ members, fight }: PlayedScene, { party }: Played): Omit<SceneDetails, "name" | "kind"> {
  const left = Object.fromEntries(members.flatMap((it, index) => (it.left ? [[party[index].name, it.left]] : [])));
  if (!fight) return { left };
  // The members come first, so it is a foe of the same name that gets a number.
  const fighters = fight.rounds.length > 0 ? fight.fighters : [];
  const names = numbered(fighters.map(({ name }) => name));
  const [dealt, taken] = (["dealt", "taken"] as const).map((key) =>
    Object.fromEntries(fighters.map((fighter, index) => [names[index], fighter[key]])),
  );
  return { left, rounds: fight.rounds, dealt, taken };
}

/** A played evening as the library and `--json` give it. */
export function eveningJson(played: Played, language: Language): PlayedEvening {
  const { title, game, trials, seed } = played;
  const { chances, party, scenes } = chancesOf(played, ({ probability }) => probability);
  return {
    title,
    game,
    method: "simulated",
    trials,
    seed,
    chances,
    party,
    scenes: played.scenes.map((scene, index) => ({
      name: scene.name,
      kind: scene.kind,
      ...scenes[index],
      ...detailsOf(scene, played),
    })),
    intervals: chancesOf(played, ({ interval }) => interval),
    assumptions: inLanguage(played.assumptions, language),
    warnings: inLanguage(played.warnings, language),
  };
}

/** A story in one language. */
export function storyJson(
  { seed, ending, scenes, closing, assumptions, warnings }: Story,
  language: Language,
): EveningStory {
  return {
    seed,
    ending,
    scenes: scenes.map(({ name, lines }) => ({ name, lines: lines.map((line) => line[language]) })),
    closing: closing.map((line) => line[language]),
    assumptions: inLanguage(assumptions, language),
    warnings: inLanguage(warnings, language),
  };
}
