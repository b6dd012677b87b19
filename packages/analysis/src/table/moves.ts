// What each tap at the table does to the marks. All of these take marks that are fitted to the adventure.
import { foldName } from "@kostka/base";
import type { Adventure, Condition } from "@kostka/rules";
import type { FighterNow } from "./fighters.ts";
import type { FighterMarks, Outcome, PartMarks, SceneMarks, TableMarks } from "./marks.ts";

const changed = <T>(list: readonly T[], at: number, change: (item: T) => Partial<T>): T[] =>
  list.map((item, index) => (index === at ? { ...item, ...change(item) } : item));

/** Changes the marks of one scene, usually the present one. */
export function markScene(
  marks: TableMarks,
  change: (scene: SceneMarks) => Partial<SceneMarks>,
  at = marks.at,
): TableMarks {
  return { ...marks, scenes: changed(marks.scenes, at, change) };
}

/** Changes what these members have marked in a scene. */
export function markParts(
  marks: TableMarks,
  members: readonly number[],
  change: (part: PartMarks) => PartMarks,
  at = marks.at,
): TableMarks {
  const partsOf = ({ parts = [] }: SceneMarks): PartMarks[] =>
    marks.party.map((_, index) => ({ ...parts[index], ...(members.includes(index) && change(parts[index] ?? {})) }));
  return markScene(marks, (scene) => ({ parts: partsOf(scene) }), at);
}

/** Changes the marks of one member or foe. */
export function markFighter(
  marks: TableMarks,
  { index, foeIn }: Pick<FighterNow, "index" | "foeIn">,
  change: (fighter: FighterMarks) => Partial<FighterMarks>,
): TableMarks {
  if (foeIn === undefined) return { ...marks, party: changed(marks.party, index, change) };
  return markScene(marks, ({ foes }) => ({ foes: changed(foes, index, change) }), foeIn);
}

/** Marks damage, or healing if `amount` is below 0. Healing stops at the maximum, and the dead stay as they are. */
export function markHarm(marks: TableMarks, { obstacles }: Adventure, who: FighterNow, amount: number): TableMarks {
  const { wounds, death = Infinity, malus } = who;
  const harmed = markFighter(marks, who, ({ harm = 0, malus: rolled }) => {
    const before = Math.max(0, wounds + harm);
    const lost = before >= death ? before : Math.max(0, before + amount);
    return { harm: lost - wounds, malus: lost < (malus?.endsBelow ?? 0) ? undefined : rolled };
  });
  const scene = obstacles[marks.at] ?? {};
  if ("fight" in scene && amount > 0) return markScene(harmed, () => ({ isUnderWay: true }));
  const isOfScene = amount > 0 ? "harm" in scene : "rest" in scene;
  return isOfScene && who.foeIn === undefined ? markParts(harmed, [who.index], () => ({ isDone: true })) : harmed;
}

/** Spends a use of an action that has so many, or gives one back if `count` is −1. */
export function markUse(
  marks: TableMarks,
  who: FighterNow,
  action: { index: number; uses: number },
  count: number,
): TableMarks {
  const { index, uses } = action;
  return markFighter(marks, who, ({ actions }) => ({
    actions: changed(actions, index, ({ spent = 0 }) => ({
      spent: Math.max(0, Math.min(uses, Math.min(uses, spent) + count)),
    })),
  }));
}

/** Gives these members advantage (1) or disadvantage (−1), or takes it away if all have it. A bonus adds up instead. */
export function markEdge(
  marks: TableMarks,
  members: readonly { readonly index: number; readonly edge: number }[],
  direction: 1 | -1,
  hasAdvantage: boolean,
): TableMarks {
  const parts = marks.scenes[marks.at]?.parts ?? [];
  const allHaveIt = members.every(({ index, edge }) => (parts[index]?.edge ?? edge) === direction);
  return markParts(
    marks,
    members.map(({ index }) => index),
    ({ edge = 0 }) => ({ edge: hasAdvantage ? (allHaveIt ? 0 : direction) : edge + direction }),
  );
}

/** The index of the scene that a condition names, or −1. */
export function sceneCalled({ scenes }: TableMarks, name: string): number {
  const exact = scenes.findIndex((it) => it.name === name);
  return exact >= 0 ? exact : scenes.findIndex((it) => foldName(it.name) === foldName(name));
}

/** Whether the outcomes marked so far meet a condition. Its `chance` is the GM's to roll. */
export function isMet(marks: TableMarks, { ifPassed, ifFailed }: Condition): boolean {
  const had = (name: string | undefined, outcome: Outcome): boolean =>
    name === undefined || marks.scenes[sceneCalled(marks, name)]?.outcome === outcome;
  return had(ifPassed, "passed") && had(ifFailed, "failed");
}

/** Ends the present scene, or skips it if there is no outcome, and goes to the next one that the outcomes lead to. */
export function leaveScene(marks: TableMarks, { obstacles }: Adventure, outcome: Outcome | undefined): TableMarks {
  const scene = obstacles.at(marks.at);
  if (!scene) return marks;
  let left = markScene(marks, () => ({ outcome }));
  if (outcome && "rest" in scene && scene.restores) {
    const rested = left.party.map((it) => ({ ...it, actions: it.actions.map(({ name, print }) => ({ name, print })) }));
    left = { ...left, party: rested };
  }
  const effect =
    "harm" in scene
      ? scene.harm
      : "rest" in scene
        ? undefined
        : scene[outcome === "passed" ? "onSuccess" : "onFailure"];
  const ends = outcome !== undefined && effect?.end === true;
  let at = marks.at + 1;
  // A scene that is passed over may have been played on another branch, before the GM went back.
  for (; at < obstacles.length && (ends || !isMet(left, obstacles[at])); at++)
    if (left.scenes[at].outcome) left = markScene(left, () => ({ outcome: undefined }), at);
  return { ...left, at };
}

/** Goes back to the last scene that was played, or else to the one just before. Wounds stay as they are. */
export function previousScene(marks: TableMarks): TableMarks {
  const played = marks.scenes.slice(0, marks.at).findLastIndex(({ outcome }) => outcome);
  return { ...marks, at: played >= 0 ? played : Math.max(0, marks.at - 1) };
}
