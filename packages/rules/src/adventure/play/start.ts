// An evening that is taken up in its middle: the scene that it starts at, and the state that everyone is in.
import type { EveningBuilder } from "./builder.ts";
import type { Roster } from "./roster.ts";
import { NEVER } from "./table.ts";

/** What is left out is as the adventure has it. */
export interface FighterStart {
  /** All the harm that has not been healed. It decides who is down or dead. */
  readonly lost?: number;
  /** What wounds take off, in a game that rolls for it. Left out, each evening rolls once for whoever is hurt. */
  readonly malus?: number;
  /** The uses that are gone, by action. */
  readonly spent?: readonly number[];
  /** True for one who takes no further part, and false for a foe who is there whatever its condition says. */
  readonly isOut?: boolean;
}

export interface MemberStart extends FighterStart {
  /** Added to their rolls in the first scene, if that is a check. */
  readonly bonus?: number;
  /** The first scene is a harm or a rest, and `lost` already counts what it does to them. */
  readonly isDone?: boolean;
}

export interface EveningStart {
  /** The index of the first scene. It is played whatever its conditions say. */
  readonly scene: number;
  /** By scene, with the indexes of the members who succeeded in it. One that is missing was skipped. */
  readonly earlier?: readonly ({ readonly hasPassed: boolean; readonly succeeded?: readonly number[] } | undefined)[];
  readonly party?: readonly MemberStart[];
  /** Those of the first scene, one by one. */
  readonly foes?: readonly FighterStart[];
  /** The members' indexes from the best at the first scene's check, where their state has changed who that is. */
  readonly bestFirst?: readonly number[];
}

/** The numbers that the rule files know a scene's outcome by. */
export const OUTCOMES = { passed: 1, failed: 2 };

/** Puts the start's state into the roster. `numbers` are those of the fighters of the first scene, members first. */
export function resumeFighters(
  { party = [], foes = [], scene }: EveningStart,
  numbers: readonly number[],
  roster: Roster,
  builder: EveningBuilder,
): void {
  const { columns } = roster.fighters;
  const { usesLeft } = roster.actions.columns;
  const members = roster.members.length;
  for (const [place, who] of numbers.entries()) {
    const row = who - 1;
    const isFoe = place >= members;
    const { lost = columns.lost[row], malus, spent = [], isOut } = (isFoe ? foes[place - members] : party[place]) ?? {};
    const isDown = lost >= columns.downAt[row];
    columns.lost[row] = Math.min(NEVER - 1, lost);
    columns.isDead[row] = Number(lost >= columns.deadAt[row]);
    if (isDown || isOut) columns.standsIn[row] = 0;
    // With this limit a foe does not turn up, and no healing raises a member.
    if (isOut || (isFoe && isDown)) columns.outAt[row] = 0;
    if (isOut) columns.healedFrom[row] = NEVER;
    if (isFoe && isOut === false) columns.presence[row] = builder.conditionOf(true, scene);
    for (const [index, count] of spent.entries()) {
      const action = columns.firstAction[row] - 1 + index;
      if (action < columns.lastAction[row]) usesLeft[action] = Math.max(0, usesLeft[action] - count);
    }
    const list = builder.combat.malus?.list;
    if (list !== undefined && malus !== undefined) roster.numbers.columns[list][row] = malus;
    else if (list !== undefined) columns.owesRoll[row] = Number(lost > 0);
  }
}

/** The lists in which the rule files look up how earlier scenes went. */
export function earlierScenes({ scenes, party, start }: EveningBuilder): Record<"outcome" | "hasSucceeded", number[]> {
  const members = party.members.length;
  const [outcome, hasSucceeded] = [1, members].map((each) => new Array<number>(scenes.length * each).fill(0));
  for (const [index, past] of (start?.earlier ?? []).slice(0, start?.scene).entries()) {
    if (!past) continue;
    outcome[index] = past.hasPassed ? OUTCOMES.passed : OUTCOMES.failed;
    for (const member of past.succeeded ?? []) hasSucceeded[index * members + member] = 1;
  }
  return { outcome, hasSucceeded };
}
