// Carries marks over to an adventure that has been edited since they were made.
import { numbered } from "@kostka/base";
import { type Action, type Adventure, eachFoe, type Member } from "@kostka/rules";
import type { FighterMarks, Named, SceneMarks, TableMarks } from "./marks.ts";

/** What changes when something is renamed. */
const NAMING = new Set(["name", "note", "count", "who", "advantage", "disadvantage", "ifPassed", "ifFailed"]);

/** A few characters that stand for a value, whatever it and those that it refers to are called. */
export function printOf(value: unknown): string {
  const json = JSON.stringify(value, (key, inner) => (NAMING.has(key) ? undefined : inner));
  let hash = 0;
  for (let index = 0; index < json.length; index++) hash = Math.imul(hash ^ json.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

const named = (name: string, value: unknown): Named => ({ name, print: printOf(value) });

/** For each of `present`, its index in `earlier` or −1: the same in both ways, else by name, else by what it holds. */
function matches(earlier: readonly Named[], present: readonly Named[]): number[] {
  const found = present.map(() => -1);
  const ways: ((it: Named) => string)[] = [({ name, print }) => `${print} ${name}`, (it) => it.name, (it) => it.print];
  for (const keyOf of ways) {
    const taken = new Set(found);
    const free = [...earlier.keys()].filter((index) => !taken.has(index));
    const wanting = [...present.keys()].filter((index) => found[index] < 0);
    const byKey = new Map(numbered(free.map((index) => keyOf(earlier[index]))).map((key, at) => [key, free[at]]));
    for (const [at, key] of numbered(wanting.map((index) => keyOf(present[index]))).entries())
      found[wanting[at]] = byKey.get(key) ?? -1;
  }
  return found;
}

const isMarked = ({ harm, malus, isOut, actions }: FighterMarks): boolean =>
  Boolean(harm || malus || isOut) || actions.some(({ spent }) => spent);

const hasMarks = ({ outcome, harder, parts = [], foes }: SceneMarks): boolean =>
  Boolean(outcome || harder) || parts.some(({ edge }) => edge !== undefined) || foes.some(isMarked);

function lostOf<T extends Named>(
  earlier: readonly T[],
  found: readonly number[],
  matters: (it: T) => boolean,
): string[] {
  const kept = new Set(found);
  return earlier.filter((it, index) => !kept.has(index) && matters(it)).map(({ name }) => name);
}

type Present = { readonly name: string; readonly written: { readonly actions?: readonly Action[] } };

function fittedFighters(earlier: readonly FighterMarks[], present: readonly Present[]) {
  const names = present.map(({ name, written }) => named(name, written));
  const found = matches(earlier, names);
  const fighters = present.map(({ written }, index): FighterMarks => {
    const old: FighterMarks | undefined = earlier[found[index]];
    const actions = (written.actions ?? []).map((action) => named(action.name, action));
    const places = matches(old?.actions ?? [], actions);
    return {
      ...old,
      ...names[index],
      actions: actions.map((it, place) => ({ ...old?.actions[places[place]], ...it })),
    };
  });
  return { fighters, found, dropped: lostOf(earlier, found, isMarked) };
}

/** The marks with an entry for each member, scene, foe and action of the adventure, and the names whose marks are gone. */
export function fitMarks(marks: TableMarks, { party, obstacles }: Adventure): { marks: TableMarks; dropped: string[] } {
  const members = fittedFighters(
    marks.party,
    party.map((written: Member) => ({ name: written.name, written })),
  );
  const names = obstacles.map((scene) => named(scene.name, scene));
  const found = matches(marks.scenes, names);
  const dropped = [...members.dropped, ...lostOf(marks.scenes, found, hasMarks)];
  const scenes = obstacles.map((scene, index): SceneMarks => {
    const old: SceneMarks | undefined = marks.scenes[found[index]];
    const foes = fittedFighters(old?.foes ?? [], "fight" in scene ? eachFoe(scene.fight) : []);
    dropped.push(...foes.dropped);
    const parts = old?.parts && members.found.map((member) => old.parts?.[member] ?? {});
    return { ...old, ...names[index], parts, foes: foes.fighters };
  });
  // Where the present scene is gone, play goes on after the last one before it that is still there.
  const kept = found.indexOf(marks.at);
  const at = kept >= 0 ? kept : found.findLastIndex((old) => old >= 0 && old < marks.at) + 1;
  return { marks: { at, party: members.fighters, scenes }, dropped };
}
