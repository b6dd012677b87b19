import { FORMAT_VERSION } from "@kostka/base";
import type { LeverEdit } from "@kostka/workbench/levers";
import { type Draft, isEmptyFoe, type SceneDraft } from "../draft.ts";
import { draftOf } from "../from-document.ts";
import type { Positions } from "../reading.ts";
import { withNamesBound, withNamesLoose, withoutMember, withScenesAt } from "../references.ts";

/** `typed` with only those fields replaced in which `after` differs from `before`. */
function patched<Row extends object>(typed: Row, before: Row, after: Row): Row {
  const keys = Object.keys({ ...before, ...after }) as (keyof Row)[];
  const differing = keys.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  return { ...typed, ...Object.fromEntries(differing.map((key) => [key, after[key]])) };
}

function patchedScene(typed: SceneDraft, before: SceneDraft, after: SceneDraft): SceneDraft {
  const filled = typed.fight?.filter((foe) => !isEmptyFoe(foe)) ?? [];
  const fight = typed.fight?.map((foe) => {
    const [was, is] = [before, after].map((scene) => scene.fight?.[filled.indexOf(foe)]);
    return was && is ? patched(foe, was, is) : foe;
  });
  return { ...patched(typed, before, after), ...(fight && { fight }) };
}

/** The draft with a lever applied. Every field that it leaves alone stays as it was typed, and so do empty rows. */
export function withLever(draft: Draft, positions: Positions, { changed, added, absent }: LeverEdit): Draft {
  const rowOf = (scene: object): SceneDraft =>
    withNamesLoose(draftOf({ kostka: FORMAT_VERSION, game: draft.game, scenes: [scene] })).obstacles[0];
  const obstacles = draft.obstacles.map((typed, row) => {
    const change = changed.find(({ at }) => positions.obstacles[at] === row);
    return change ? patchedScene(typed, rowOf(change.before), rowOf(change.after)) : typed;
  });
  // Names are bound before any row moves, since a row with no name is called by its number.
  const bound = withNamesBound({ ...draft, obstacles: added ? [...obstacles, rowOf(added.scene)] : obstacles });
  const rows = [...obstacles.keys()];
  const placed = added ? withScenesAt(bound, rows.toSpliced(positions.obstacles[added.at], 0, rows.length)) : bound;
  return absent === undefined ? placed : withoutMember(placed, positions.party[absent]);
}
