import { FORMAT_VERSION } from "@kostka/base";
import type { LeverEdit } from "@kostka/workbench/levers";
import { type Draft, isEmpty } from "../draft.ts";
import { draftOf } from "../from-document.ts";
import type { Positions } from "../reading.ts";
import { withNamesBound, withNamesLoose } from "../references.ts";

/** The draft with a lever applied. The rows that it leaves alone stay as they were typed. */
export function withLever(draft: Draft, positions: Positions, { party, scenes }: LeverEdit): Draft {
  const own = withNamesLoose(draft);
  const staying = new Set(party.map((index) => positions.party[index]));
  const obstacles = scenes.map((scene) =>
    typeof scene === "number"
      ? own.obstacles[positions.obstacles[scene]]
      : withNamesLoose(draftOf({ kostka: FORMAT_VERSION, game: draft.game, scenes: [scene] })).obstacles[0],
  );
  return withNamesBound({ ...own, party: own.party.filter((it, row) => staying.has(row) || isEmpty(it)), obstacles });
}
