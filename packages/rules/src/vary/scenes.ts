// The keys of an adventure's scenes as variables.
import { attempt, GAME_NUMBER, isRecord, numbered, readNumber, type Text, text, verbatim } from "@kostka/base";
import { ObstacleCheck } from "../adventure/obstacle-check.ts";
import type { Party } from "../adventure/party.ts";
import { GROUPS, isObstacle, kindOf, type Obstacle, type SceneKind } from "../adventure/schema/scene.ts";
import { type Adventure, readScene, type Scene, sceneDocument } from "../formats/adventure.ts";
import { YES_OR_NO } from "../system/fighter-form.ts";
import { ADVANTAGE, DISADVANTAGE } from "../system/modifiers.ts";
import { DIFFICULTY, harderBy, OPPONENTS_BONUS } from "./difficulty.ts";
import type { Domain, Situation, Variable } from "./variable.ts";

type Key = Domain & { readonly label: Text; readonly isObscure?: boolean };

const FLAG = { choices: YES_OR_NO, current: false };
const FROM_ONE = { bounds: { min: 1 } };

function effectKeys({ book }: Party): Record<string, Key> {
  const surfaces = book.system.fall?.surfaces;
  return {
    damage: { label: text("damage", "zranění") },
    fall: { label: text("height of the fall", "výška pádu"), bounds: { min: 0 } },
    ...(surfaces && { surface: { label: text("surface", "povrch"), choices: surfaces } }),
    heal: { label: text("healing", "léčení") },
    breath: { label: text("rounds without air", "kola bez vzduchu"), bounds: { min: 0 } },
    unprepared: { label: text("no time to take a breath", "bez nádechu"), ...FLAG },
    end: { label: text("ends the evening", "ukončí večer"), ...FLAG },
  };
}

export const AFTER = {
  ifPassed: text("Only if this scene was passed", "Jen když vyšla scéna"),
  ifFailed: text("Only if this scene was failed", "Jen když nevyšla scéna"),
};

const EFFECTS = {
  onFailure: text("On a failure", "Při neúspěchu"),
  onSuccess: text("On a success", "Při úspěchu"),
  harm: text("With no roll", "Bez hodu"),
};

/** The keys of each kind of scene, by their paths. An effect's are offered only where the scene has them. */
function keysOf(party: Party): Record<SceneKind, Record<string, Key>> {
  const members = Object.fromEntries(party.members.map(({ name }) => [name, verbatim(name)]));
  const effect = (key: keyof typeof EFFECTS, only?: string): Record<string, Key> =>
    Object.fromEntries(
      Object.entries(effectKeys(party))
        .filter(([inner]) => inner === (only ?? inner))
        .map(([inner, { label, ...rest }]) => [
          `${key}.${inner}`,
          {
            ...rest,
            isObscure: true,
            label: text(`${EFFECTS[key].en}: ${label.en}`, `${EFFECTS[key].cs}: ${label.cs}`),
          },
        ]),
    );
  const { everyone, best, anyone } = GROUPS;
  const conditions = {
    chance: { label: text("Chance that it happens", "Šance, že nastane"), current: "100%" },
    ...Object.fromEntries(Object.entries(AFTER).map(([key, label]) => [key, { label, isObscure: true }])),
  };
  return {
    check: {
      x: { label: verbatim("X"), isObscure: true },
      modifier: { label: party.book.system.printing.modifier, current: 0 },
      who: {
        label: text("Who rolls", "Kdo hází"),
        choices: { everyone, best, anyone, ...members },
        current: "everyone",
      },
      need: { label: text("Successes needed", "Kolik jich musí uspět"), bounds: { min: 1, max: party.members.length } },
      tries: { label: text("Tries", "Počet pokusů"), current: 1, ...FROM_ONE },
      ...(party.book.system.advantage && {
        advantage: { label: ADVANTAGE, ...FLAG },
        disadvantage: { label: DISADVANTAGE, ...FLAG },
      }),
      check: { label: text("Check", "Hod") },
      ...{ ...effect("onFailure"), ...effect("onSuccess"), ...conditions },
    },
    fight: {
      partySurprised: { label: text("The party is surprised", "Družina je překvapená"), ...FLAG },
      foesSurprised: { label: text("The foes are surprised", "Protivníci jsou překvapení"), ...FLAG },
      rounds: { label: text("Rounds at most", "Nejvýše kol"), ...FROM_ONE },
      ...{ ...effect("onFailure", "end"), ...effect("onSuccess", "end"), ...conditions },
    },
    harm: {
      ...effect("harm"),
      who: { label: text("Who suffers it", "Koho postihne"), choices: { everyone, ...members }, current: "everyone" },
      ...conditions,
    },
    rest: {
      rest: { label: text("Points regained", "Kolik se vyléčí"), bounds: { min: 0 } },
      restores: { label: text("Restores actions", "Obnoví akce"), ...FLAG },
      ...conditions,
    },
  };
}

/** The adventure with one scene changed. */
export function withScene(adventure: Adventure, index: number, change: (scene: Scene) => Scene): Adventure {
  return { ...adventure, obstacles: adventure.obstacles.with(index, change(adventure.obstacles[index])) };
}

function sceneSetter(index: number, change: (scene: Scene, value: unknown) => Scene): Variable<Adventure>["set"] {
  return (situation: Situation<Adventure>, value) => ({
    ...situation,
    subject: withScene(situation.subject, index, (scene) => change(scene, value)),
  });
}

function valueAt(holder: unknown, [key, ...rest]: readonly string[]): unknown {
  if (key === undefined) return holder;
  return isRecord(holder) ? valueAt(holder[key], rest) : undefined;
}

function withValueAt(holder: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const record = isRecord(holder) ? holder : {};
  return { ...record, [key]: withValueAt(record[key], rest, value) };
}

function difficultyOf(obstacle: Obstacle, name: string, index: number, party: Party): Variable<Adventure> {
  // X may be missing just because it is to be varied.
  const withX = (it: Obstacle): Obstacle =>
    attempt(() => new ObstacleCheck(it, party)).problem ? { x: 0, ...it } : it;
  const check = attempt(() => new ObstacleCheck(withX(obstacle), party));
  return {
    names: DIFFICULTY.names.map((key) => `${name}.${key}`),
    label: !check.problem && check.value.isOpposed ? OPPONENTS_BONUS : DIFFICULTY.label,
    current: check.problem ? undefined : check.value.difficulty,
    set: sceneSetter(index, (scene, value) => {
      const [whole, wanted] = [withX(scene as Obstacle), readNumber(value, GAME_NUMBER)];
      const present = attempt(() => new ObstacleCheck(whole, party).difficulty);
      // A check that cannot be read is refused when it is played, with its line.
      return present.problem ? scene : harderBy(whole, wanted - present.value, party);
    }),
  };
}

export function sceneVariables({ obstacles }: Adventure, party: Party): Variable<Adventure>[] {
  const keys = keysOf(party);
  return numbered(obstacles.map(({ name }) => name)).flatMap((name, index) => {
    const scene = obstacles[index];
    const opponent = Object.keys((isObstacle(scene) && scene.opponent) || {}).map((stat): [string, Key] => [
      `opponent.${stat}`,
      { label: text(`Opponent: ${stat}`, `Protivník: ${stat}`) },
    ]);
    const own = [...Object.entries(keys[kindOf(scene)]), ...opponent].map(([key, domain]): Variable<Adventure> => {
      const path = key.split(/\.(.*)/, 2);
      const written = valueAt(scene, path);
      return {
        ...domain,
        // What a failure does is what a scene does: `Sráz.fall`.
        names: [`${name}.${key}`, ...(/^(onFailure|harm)\./.test(key) ? [`${name}.${path[1]}`] : [])],
        current: written ?? domain.current,
        isObscure: domain.isObscure && written === undefined,
        set: sceneSetter(index, (before, value) => readScene(withValueAt(sceneDocument(before), path, value))),
      };
    });
    const all = isObstacle(scene) ? [difficultyOf(scene, name, index, party), ...own] : own;
    return all.map((variable) => ({ ...variable, owner: verbatim(name) }));
  });
}
