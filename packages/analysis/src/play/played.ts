// What playing an adventure many times shows.
import type { Text } from "@kostka/base";
import type { Pairs } from "@kostka/dice";
import type { Game, RuleChange, SceneKind } from "@kostka/rules";
import type { Estimate } from "../outcomes.ts";

/** A share of all the evenings played, with its 95 % interval. It is never marked impossible or certain. */
export type Share = Required<Estimate>;

/** The points that a member has left, 0 for one who is at 0 or below. */
export interface PointsLeft {
  readonly mean: number;
  readonly p10: number;
  readonly p50: number;
  readonly p90: number;
}

export interface PlayedMember {
  readonly name: string;
  /** When unhurt. Missing for a member who lacks the numbers. */
  readonly points?: number;
  /** Whether the member has the numbers that a death needs. */
  readonly canDie: boolean;
  /** Up at the end. */
  readonly standing: Share;
  /** Went down at some point, the dead included. */
  readonly knockedOut: Share;
  readonly dead: Share;
}

export interface PlayedFighter {
  /** Unique in the fight: the foes of one group are numbered. */
  readonly name: string;
  /** The name in the adventure, which the foes of one group share. */
  readonly group: string;
  readonly isFoe: boolean;
  /** Mean harm, over the evenings in which the fight was played. */
  readonly dealt: number;
  readonly taken: number;
}

export interface PlayedScene {
  readonly name: string;
  readonly kind: SceneKind;
  readonly reached: Share;
  readonly passed: Share;
  /** Someone dies in it, and someone goes down in it. */
  readonly death: Share;
  readonly knockOut: Share;
  /** In the party's order. */
  readonly members: readonly {
    readonly death: Share;
    readonly knockOut: Share;
    /** After the scene and the healing that follows it, over the evenings in which it was played, if there were any. */
    readonly left?: PointsLeft;
  }[];
  /** Of a fight, over the evenings in which it was played. `rounds` is empty if there were none. */
  readonly fight?: { readonly rounds: Pairs; readonly fighters: readonly PlayedFighter[] };
}

export interface Played {
  readonly title: string;
  readonly game: Game;
  readonly trials: number;
  readonly seed: number;
  /** `finished`, `defeat` and `ended` add up to 1. `death` and `knockOut` are of at least one member. */
  readonly chances: Readonly<Record<"finished" | "defeat" | "ended" | "death" | "knockOut", Share>>;
  readonly party: readonly PlayedMember[];
  readonly scenes: readonly PlayedScene[];
  readonly houseRules: readonly RuleChange[];
  readonly assumptions: readonly Text[];
  readonly warnings: readonly Text[];
}

/** One evening in words. */
export interface Story {
  readonly seed: number;
  readonly ending: "finished" | "defeat" | "ended";
  /** The scenes that were played, each with its sentences. A fight has one for each round. */
  readonly scenes: readonly { readonly name: string; readonly lines: readonly Text[] }[];
  /** How it ended, and in what state each member is. */
  readonly closing: readonly Text[];
  readonly assumptions: readonly Text[];
  readonly warnings: readonly Text[];
}
