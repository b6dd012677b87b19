import type { RuleFile } from "../../../system/rule-file.ts";
import type { Scene } from "../../schema/scene.ts";
import type { EveningBuilder } from "../builder.ts";
import type { Counters } from "../counters.ts";
import type { Effects } from "../effects.ts";
import type { Roster } from "../roster.ts";
import type { Table } from "../table.ts";
import type { Casts } from "./casts.ts";

export interface SceneParts {
  readonly builder: EveningBuilder;
  readonly roster: Roster;
  readonly effects: Effects;
  readonly casts: Casts;
  readonly counters: Counters;
}

/** Where a fight's counts stand, as indexes into a tally's counters. */
export interface FightCounts {
  /** One counter for each number of rounds, from 0. */
  readonly rounds: { readonly start: number; readonly count: number };
  /** Two for each of `fighters`: the harm dealt, and taken. */
  readonly harms: number;
  /** By their numbers in the roster. */
  readonly fighters: readonly number[];
}

export interface LaidOut {
  /** Its row in its kind's table. */
  readonly row: number;
  readonly endsIfPassed?: boolean;
  readonly endsIfFailed?: boolean;
  readonly fight?: FightCounts;
}

/** One kind of scene: the rule that plays it, and the data that the rule reads. */
export interface Kind<Of extends Scene = Scene> {
  readonly ruleFile: RuleFile;
  /** The function in that file. It takes the scene's number and its row, and gives whether the scene passed. */
  readonly plays: string;
  readonly table: Table<string>;
  /** An error's path is relative to the scene, unless it starts at the top of the adventure. */
  layOut(scene: Of, index: number): LaidOut;
}
