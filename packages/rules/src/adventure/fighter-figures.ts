// One member or foe alone, as a sheet shows them.

import { attempt, type Problem, type Text, uniqueTexts } from "@kostka/base";
import { headerName } from "../book/headers.ts";
import { keyOf } from "../system/fighter-cells.ts";
import type { Rulebook } from "../system/rulebook.ts";
import { fighterOf, fightKeysOf, foeActorOf, woundsOf } from "./fighter.ts";
import { idleKeysOf } from "./idle-keys.ts";
import { memberActorOf } from "./party.ts";
import type { Foe } from "./schema/fighter.ts";

type Named = readonly (readonly [name: string, value: number])[];

export interface FighterFigures {
  /** Those of the game's usual ones that are given. */
  readonly attributes: Named;
  readonly skills: Named;
  /** Empty while a fight would refuse the fighter. */
  readonly combat: readonly (readonly [label: Text, value: number])[];
  /** Their paths start at the fighter. */
  readonly problems: readonly Problem[];
  readonly warnings: readonly Text[];
  readonly assumptions: readonly Text[];
}

/** The numbers that an adventure would read for this member or foe. A bad one costs only what rests on it. */
export function figuresOf(written: Foe, isFoe: boolean, book: Rulebook): FighterFigures {
  const { system } = book;
  const own = memberActorOf(written, [], book);
  const actor = isFoe ? foeActorOf(written, [], book) : own;
  const role = { isFoe, fights: true, mayDrown: false, wounds: woundsOf(written) };
  const read = attempt(() => fighterOf(actor, role, book));
  const fighter = read.problem ? undefined : read.value;

  const ofFights = new Set(fightKeysOf(system).map(keyOf));
  const attributes = system.printing.partyColumns.flatMap((name) => own.stats.get(headerName(system, name).key) ?? []);
  const skills = [...own.stats.values()].filter(({ name, isAttribute }) => !isAttribute && !ofFights.has(keyOf(name)));
  const named = (stats: typeof skills): Named => stats.flatMap((it) => (it.problem ? [] : [[it.name, it.value]]));
  const figures = fighter ? (system.combat?.form?.figures(fighter) ?? []) : [];
  return {
    attributes: named(attributes),
    skills: named(skills),
    combat: figures.flatMap(([label, value]) => (value === undefined ? [] : [[label, value]])),
    problems: [...attributes, read].flatMap(({ problem }) => problem ?? []),
    warnings: uniqueTexts([
      ...actor.warnings,
      ...(fighter?.warnings ?? []),
      ...idleKeysOf(actor, isFoe, written.actions ?? [], system),
    ]),
    assumptions: fighter?.assumptions ?? [],
  };
}
