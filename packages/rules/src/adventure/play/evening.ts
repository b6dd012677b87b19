// An adventure as one program: small rule functions, and the adventure in the lists that they share.

import { idsOf, type Text, uniqueTexts, within } from "@kostka/base";
import { build, LIMITS, type Program } from "@kostka/dice";
import type { Combat } from "../../system/combat.ts";
import type { Bindings, Rulebook } from "../../system/rulebook.ts";
import { combatOf } from "../fighter.ts";
import { atObstacle } from "../obstacle-check.ts";
import { Party } from "../party.ts";
import type { Member } from "../schema/fighter.ts";
import { kindOf, type Scene, type SceneKind } from "../schema/scene.ts";
import ACTIONS from "./actions.kostka.ts";
import { type ChanceOf, EveningBuilder } from "./builder.ts";
import { Counters } from "./counters.ts";
import DEFAULTS from "./defaults.kostka.ts";
import EFFECTS from "./effects.kostka.ts";
import { Effects } from "./effects.ts";
import EVENING from "./evening.kostka.ts";
import ORDER from "./order.kostka.ts";
import { assumptionsOf, missingLimits } from "./remarks.ts";
import { definitionOf, dispatch } from "./rolls.ts";
import { type Listed, ROWS, Roster, SIDES, WAYS } from "./roster.ts";
import { Casts } from "./scenes/casts.ts";
import { checkKind } from "./scenes/check.ts";
import { fightKind } from "./scenes/fight.ts";
import { harmKind } from "./scenes/harm.ts";
import type { FightCounts, Kind, SceneParts } from "./scenes/kind.ts";
import { restKind } from "./scenes/rest.ts";
import ROLLERS from "./scenes/rollers.kostka.ts";
import { type EveningStart, earlierScenes, OUTCOMES, resumeFighters } from "./start.ts";
import { NEVER, Table } from "./table.ts";
import TARGETS from "./targets.kostka.ts";
import TURN from "./turn.kostka.ts";
import WOUNDS from "./wounds.kostka.ts";

const KINDS: Readonly<Record<SceneKind, (parts: SceneParts) => Kind>> = {
  check: checkKind,
  fight: fightKind,
  harm: harmKind,
  rest: restKind,
};

/** An adventure made ready to be simulated or traced. Its outputs are `finished`, `defeat`, `ended`, `death` and `knockOut`. */
export interface Evening {
  readonly program: Program;
  readonly counters: Counters;
  readonly members: number;
  /** By the number that the program knows each by, less 1. */
  readonly fighters: readonly Listed[];
  readonly actions: readonly string[];
  readonly scenes: readonly { readonly scene: Scene; readonly kind: SceneKind; readonly fight?: FightCounts }[];
  readonly tells: Combat<object>["tells"];
  readonly assumptions: readonly Text[];
  readonly warnings: readonly Text[];
  /** Places a fault that only playing finds, such as a division by zero, in the adventure. */
  locate(error: unknown): unknown;
}

/** Healing between scenes stops after this many uses, since one with no limit may never succeed. */
const MOST_HEALINGS = 1000;
export const STEPS = { inOneRoll: 5000, most: 1e11 };

const zeros = (length: number): number[] => new Array(length).fill(0);

export function constantsOf({ has, book: { rules }, combat }: EveningBuilder): Bindings {
  const fixed = { ...SIDES, ...ROWS, ...WAYS, ...OUTCOMES, mostLost: NEVER - 1, mostHealings: MOST_HEALINGS };
  return {
    ...Object.fromEntries(Object.entries(fixed).map(([name, value]) => [name, build.value(value)])),
    mayDrown: has.has("drowning"),
    hasActions: has.has("actions"),
    hasBackRow: has.has("backRow"),
    hasReloading: has.has("reloading"),
    hasSurprise: has.has("surprise"),
    healsBetweenScenes: has.has("healing") && rules.healsBetweenScenes,
    startsLoaded: rules.startsLoaded,
    surpriseCostsTurn: has.has("surprise") && !rules.surprisedAct,
    rerollsTies: combat.rerollsTies(rules),
    fallenStillAct: combat.fallenStillAct(rules),
  };
}

/** The lists that are no column of a table. */
export function stateOf(
  builder: EveningBuilder,
  { fighters, members }: Roster,
  largestFight: number,
): Record<string, number[]> {
  const rows = fighters.columns.standsIn.slice(0, members.length);
  const [order, waiting, rolled, equals, groupAt, chosen] = Array.from({ length: 6 }, () => zeros(largestFight));
  return {
    standing: [rows.filter((row) => row > 0).length, 0],
    inFront: [rows.filter((row) => row === ROWS.frontRow).length, 0],
    firstOf: [1, 1],
    lastOf: [members.length, 0],
    isSurprised: [0, 0],
    ...earlierScenes(builder),
    ...{ order, waiting, rolled, equals, groupAt, chosen },
  };
}

/** Each member's first aid, and the members from the best at it. */
function firstAidOf({ has, combat, party, book, rolls }: EveningBuilder): Record<string, number[]> {
  const { drowning } = combat;
  if (!has.has("drowning") || !drowning) return {};
  const shapes = party.members.map((who) => rolls.shapeOf(book.system.planCheck(drowning.firstAid(who, book), book)));
  const byBonus = (a: number, b: number): number => shapes[b - 1].checkBonus - shapes[a - 1].checkBonus;
  return {
    firstAidCheck: shapes.map((shape) => rolls.checks.add(shape)),
    byFirstAid: shapes.map((_, index) => index + 1).sort(byBonus),
  };
}

function mayDrown(scene: Scene): boolean {
  const effects = "harm" in scene ? [scene.harm] : "check" in scene ? [scene.onFailure, scene.onSuccess] : [];
  return effects.some((effect) => effect?.breath !== undefined);
}

/**
 * Checks an adventure's scenes and fighters, and builds its program. An error's path starts at `party` or `obstacles`.
 * With `addedAt`, the other scenes get the dice that they would get without the scene at that index. With `start`,
 * the outputs `death` and `knockOut` count only what happens from there on.
 */
export function eveningOf(
  members: readonly Member[],
  written: readonly Scene[],
  book: Rulebook,
  chanceOf: ChanceOf,
  { addedAt = Infinity, start }: { addedAt?: number; start?: EveningStart } = {},
): Evening {
  const combat = within({ path: ["game"] }, () => combatOf(book.system));
  const builder = new EveningBuilder(new Party(members, book), combat, written, chanceOf, start);
  const roster = new Roster(members, written.some(mayDrown), builder);
  const counters = new Counters(
    written.length,
    roster.members.map(({ points }) => points),
  );
  const parts = { builder, roster, counters, effects: new Effects(builder), casts: new Casts(builder) };
  const used = idsOf(KINDS).filter((kind) => written.some((scene) => kindOf(scene) === kind));
  const kinds = used.map((kind) => KINDS[kind](parts));
  const table = new Table("sceneKind", "sceneRow", "sceneDice", "sceneCondition", "endsIfPassed", "endsIfFailed");
  const scenes = written.map((scene, index) =>
    atObstacle(index, () => {
      const kind = kindOf(scene);
      const sceneCondition = builder.conditionOf(index === start?.scene || scene, index);
      const { row: sceneRow, fight, ...endings } = kinds[used.indexOf(kind)].layOut(scene, index);
      builder.rolls.placeAt("obstacles", index);
      const sceneDice = index === addedAt ? written.length : index + Number(index < addedAt);
      table.add({ sceneKind: used.indexOf(kind) + 1, sceneRow, sceneDice, sceneCondition, ...endings });
      return { scene, kind, fight };
    }),
  );
  if (start) {
    const present = scenes.at(start.scene)?.fight?.fighters ?? members.map((_, index) => index + 1);
    resumeFighters(start, present, roster, builder);
  }

  const { effects, casts } = parts;
  const tables: Table<string>[] = [
    ...[table, builder.conditions, builder.rolls.checks, roster.fighters, roster.numbers, roster.actions],
    ...[effects.table, effects.cells, casts.table, casts.places, ...kinds.map((kind) => kind.table)],
  ];
  const largestFight = scenes.reduce((most, { fight }) => Math.max(most, fight?.fighters.length ?? 0), members.length);
  const shared: Record<string, readonly number[]> = Object.assign(
    { binWidth: counters.bins.map(({ width }) => width), firstBin: counters.bins.map(({ first }) => first) },
    stateOf(builder, roster, largestFight),
    firstAidOf(builder),
    ...tables.map(({ columns }) => columns),
  );
  const files = [
    combat.ruleFile,
    DEFAULTS,
    EVENING,
    WOUNDS,
    EFFECTS,
    TARGETS,
    ACTIONS,
    ORDER,
    TURN,
    ROLLERS,
    ...kinds.map(({ ruleFile }) => ruleFile),
  ];
  const sceneOfKind = definitionOf(
    "sceneOfKind",
    ["number", "s", "row"],
    dispatch(kinds.map(({ plays }) => build.call(plays, "s", "row"))),
  );
  const program = book.link(
    EVENING.script.statements,
    {
      ...constantsOf(builder),
      ...counters.starts,
      binsInScene: counters.binsInScene,
      members: members.length,
      scenes: written.length,
      fighters: roster.fighters.size,
      isResumed: start !== undefined,
      scenesBefore: start?.scene ?? 0,
      deadBefore: roster.fighters.columns.isDead.slice(0, members.length).filter(Boolean).length,
    },
    {
      definitions: [sceneOfKind, ...builder.rolls.definitions, ...files.flatMap(({ script }) => script.definitions)],
      shared,
      counters: counters.size,
    },
  );
  const healing = builder.has.has("healing") ? written.length * MOST_HEALINGS : 0;
  const mostSteps = Math.min(
    STEPS.most,
    LIMITS.trialSteps + STEPS.inOneRoll * (builder.steps + healing + written.length * members.length),
  );
  return {
    program: { ...program, mostSteps },
    counters,
    members: members.length,
    fighters: roster.listed,
    actions: roster.actionNames,
    tells: combat.tells,
    locate: (error) => builder.rolls.locate(error),
    scenes,
    assumptions: uniqueTexts([
      ...assumptionsOf(builder, roster),
      ...builder.assumptions,
      ...book.scope.assumedInReplaced(program),
    ]),
    warnings: uniqueTexts([...builder.warnings, ...missingLimits(builder, roster), ...book.scope.scriptWarnings()]),
  };
}
