// Scenes point at members and at other scenes. These keep them pointing at the same ones while rows come, go and move.
import { foldName } from "@kostka/base";
import {
  type Draft,
  fighterName,
  isEmpty,
  isEmptyScene,
  type OnScenes,
  type Reference,
  type SceneDraft,
  sceneName,
  withMembers,
} from "./draft.ts";

interface Rewriting {
  /** Undefined drops the member from the list. */
  readonly member?: (entry: Reference, list: "advantage" | "disadvantage" | "who") => Reference | undefined;
  readonly scene?: (entry: Reference) => Reference;
}

const same = (entry: Reference): Reference => entry;

function rewritten(draft: Draft, { member = same, scene = same }: Rewriting): Draft {
  const onScenes = <T extends OnScenes>(owner: T): T => ({
    ...owner,
    ...(owner.ifPassed !== undefined && { ifPassed: scene(owner.ifPassed) }),
    ...(owner.ifFailed !== undefined && { ifFailed: scene(owner.ifFailed) }),
  });
  const rewrite = (it: SceneDraft): SceneDraft => {
    const lists = (["advantage", "disadvantage", "who"] as const).flatMap((key) => {
      const list = it[key];
      return typeof list === "object" ? [[key, list.flatMap((entry) => member(entry, key) ?? [])]] : [];
    });
    return {
      ...onScenes(it),
      ...Object.fromEntries(lists),
      ...(it.partySurprised && { partySurprised: onScenes(it.partySurprised) }),
      ...(it.foesSurprised && { foesSurprised: onScenes(it.foesSurprised) }),
      ...(it.fight && { fight: it.fight.map(onScenes) }),
    };
  };
  return { ...draft, obstacles: draft.obstacles.map(rewrite) };
}

/** Turns rows into names, which hold when the rows are replaced or written out. */
export function withNamesLoose(draft: Draft): Draft {
  return rewritten(draft, {
    member(entry, list) {
      if (typeof entry === "string") return entry;
      const member = draft.party.at(entry);
      return member && (list === "who" || !isEmpty(member)) ? fighterName(member, entry) : undefined;
    },
    scene: (entry) =>
      typeof entry === "string" ? entry : sceneName(draft.obstacles.at(entry) ?? { kind: "check" }, entry),
  });
}

/** Turns a name into the row that alone has it. */
function binding(names: readonly string[]): (entry: Reference) => Reference {
  const rows = new Map<string, number | undefined>();
  for (const [row, name] of names.map(foldName).entries()) rows.set(name, rows.has(name) ? undefined : row);
  return (entry) => (typeof entry === "number" ? entry : (rows.get(foldName(entry)) ?? entry));
}

export function withNamesBound(draft: Draft): Draft {
  return rewritten(draft, {
    member: binding(draft.party.map(fighterName)),
    scene: binding(draft.obstacles.map(sceneName)),
  });
}

/** Their advantages go with them. A scene that they roll in keeps their name, as an error: it must not pass to others. */
export function withoutMember(draft: Draft, row: number): Draft {
  return rewritten(
    { ...draft, party: draft.party.toSpliced(row, 1) },
    {
      member(entry, list) {
        if (entry === row) return list === "who" ? fighterName(draft.party[row], row) : undefined;
        return typeof entry === "number" && entry > row ? entry - 1 : entry;
      },
    },
  );
}

/**
 * The scenes of these rows, in this order. A row that is given twice is copied. A condition on a scene that is gone
 * keeps its name, and so shows as an error.
 */
export function withScenesAt(draft: Draft, rows: readonly number[]): Draft {
  const moved = new Map(rows.map((row, place) => [row, place] as const).reverse());
  return rewritten(
    { ...draft, obstacles: rows.map((row) => draft.obstacles[row]) },
    {
      scene: (entry) =>
        typeof entry === "string" ? entry : (moved.get(entry) ?? sceneName(draft.obstacles[entry], entry)),
    },
  );
}

/** The second's characters and scenes after the first's. Rows that are still empty make way. */
export function joined(first: Draft, second: Draft): Draft {
  const [own, added] = [first, second].map(withNamesLoose);
  const party = added.party.length > 0 ? own.party.filter((it) => !isEmpty(it)) : own.party;
  const obstacles = added.obstacles.length > 0 ? own.obstacles.filter((it) => !isEmptyScene(it)) : own.obstacles;
  return withNamesBound(withMembers({ ...own, party, obstacles: [...obstacles, ...added.obstacles] }, added));
}

/** The draft with its party, its scenes or both replaced by whichever the other has. References follow the names. */
export function replaced(draft: Draft, by: Draft): Draft {
  const own = withNamesLoose(draft);
  return joined(
    {
      ...own,
      ...(by.party.length > 0 && { columns: [], party: [] }),
      ...(by.obstacles.length > 0 && { obstacles: [] }),
    },
    by,
  );
}
