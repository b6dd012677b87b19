// Scenes and intents point at members and at scenes. These keep them pointing at the same ones while rows come, go and move.
import { foldName } from "@kostka/base";
import type { Subject } from "@kostka/workbench/adventure";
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
import { boundSubject, isEmptyIntent, lineOf, subjectsOf } from "./intents/intent-draft.ts";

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

/** `changed` with the intents of `draft` at their rows' new places. One whose row has none keeps its name. */
function withIntentsMoved(
  changed: Draft,
  draft: Draft,
  moves: Partial<Record<"scene" | "member", (row: number) => number | undefined>>,
): Draft {
  if (!draft.expect) return changed;
  const { scene: sceneAt = (row) => row, member: memberAt = (row) => row } = moves;
  const subjects = subjectsOf(draft);
  const moved = (subject: Subject): Subject | string => {
    const rows = {
      ...("scene" in subject && { scene: sceneAt(subject.scene) }),
      ...("member" in subject && { member: memberAt(subject.member) }),
    };
    return Object.values<number | undefined>(rows).includes(undefined)
      ? subjects.nameOf(subject)
      : ({ ...subject, ...rows } as Subject);
  };
  const expect = draft.expect.flatMap((intent) => {
    const subject = typeof intent.subject === "string" ? intent.subject : moved(intent.subject);
    return isEmptyIntent(intent) && typeof subject === "string" ? [] : [{ ...intent, subject }];
  });
  return { ...changed, expect };
}

const nowhere = (): undefined => undefined;

/** Turns rows into names, which hold when the rows are replaced or written out. */
export function withNamesLoose(draft: Draft): Draft {
  return rewritten(withIntentsMoved(draft, draft, { scene: nowhere, member: nowhere }), {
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
  const subjects = subjectsOf(draft);
  const expect = draft.expect?.map((intent) =>
    // With no limit, a name is a line that could not be read, and must stay to be mended.
    isEmpty([intent.least, intent.most]) ? intent : { ...intent, subject: boundSubject(intent, subjects) },
  );
  return rewritten(
    { ...draft, ...(expect && { expect }) },
    {
      member: binding(draft.party.map(fighterName)),
      scene: binding(draft.obstacles.map(sceneName)),
    },
  );
}

/** Their advantages go with them. A scene that they roll in keeps their name, as an error: it must not pass to others. */
export function withoutMember(draft: Draft, row: number): Draft {
  const member = (at: number): number | undefined => (at === row ? undefined : at > row ? at - 1 : at);
  return rewritten(withIntentsMoved({ ...draft, party: draft.party.toSpliced(row, 1) }, draft, { member }), {
    member(entry, list) {
      if (entry === row) return list === "who" ? fighterName(draft.party[row], row) : undefined;
      return typeof entry === "number" && entry > row ? entry - 1 : entry;
    },
  });
}

/**
 * The scenes of these rows, in this order. A row that is given twice is copied. A condition on a scene that is gone
 * keeps its name, and so shows as an error.
 */
export function withScenesAt(draft: Draft, rows: readonly number[]): Draft {
  const moved = new Map(rows.map((row, place) => [row, place] as const).reverse());
  return rewritten(
    withIntentsMoved({ ...draft, obstacles: rows.map((row) => draft.obstacles[row]) }, draft, {
      scene: (row) => moved.get(row),
    }),
    {
      scene: (entry) =>
        typeof entry === "string" ? entry : (moved.get(entry) ?? sceneName(draft.obstacles[entry], entry)),
    },
  );
}

/** The second's characters, scenes and intents after the first's. Rows that are still empty make way. */
export function joined(first: Draft, second: Draft): Draft {
  const [own, added] = [first, second].map(withNamesLoose);
  const party = added.party.length > 0 ? own.party.filter((it) => !isEmpty(it)) : own.party;
  const obstacles = added.obstacles.length > 0 ? own.obstacles.filter((it) => !isEmptyScene(it)) : own.obstacles;
  const subjects = subjectsOf(own);
  const lines = new Set(own.expect?.map((intent) => lineOf(intent, subjects)));
  const expect = [...(own.expect ?? []), ...(added.expect ?? []).filter((it) => !lines.has(lineOf(it, subjects)))];
  const sum = { ...own, party, obstacles: [...obstacles, ...added.obstacles], ...(expect.length > 0 && { expect }) };
  return withNamesBound(withMembers(sum, added));
}

/** The draft with its party, its scenes and its intents replaced by whichever the other has. References follow the names. */
export function replaced(draft: Draft, by: Draft): Draft {
  const own = withNamesLoose(draft);
  return joined(
    {
      ...own,
      ...(by.party.length > 0 && { columns: [], party: [] }),
      ...(by.obstacles.length > 0 && { obstacles: [] }),
      ...(by.expect?.length && { expect: [] }),
    },
    by,
  );
}
