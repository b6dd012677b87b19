// What a game supplies for an evening to be played in it.
import { type Text, unwrap } from "@kostka/base";
import type { Expression } from "@kostka/dice";
import type { Actor, Limits, NamedCell } from "./actor.ts";
import type { Check } from "./check.ts";
import type { FighterKeys } from "./fighter-cells.ts";
import type { FighterForm } from "./fighter-form.ts";
import type { Models } from "./models.ts";
import type { RuleFile } from "./rule-file.ts";
import type { Rulebook } from "./rulebook.ts";

export interface Role {
  /** What a foe lacks counts 0, where for a member it would be an error. */
  readonly isFoe: boolean;
  /** False for a member of an adventure with no fight, who needs no combat numbers and may lack the limits. */
  readonly fights: boolean;
  /** The adventure has a scene without air. */
  readonly mayDrown: boolean;
  /** The hit points that they have lost before the evening. */
  readonly wounds?: number;
}

/** Someone's numbers for an evening. */
export interface FightingNumbers {
  /** The points when unhurt. Targets, healing and flight go by the points left of these. */
  readonly points?: number;
  /** The harm that they start with. The limits below count it. */
  readonly wounds?: number;
  /** The least harm that takes them out, and that kills. Where one is missing, that never happens. */
  readonly knockOut?: number;
  readonly death?: number;
  /** The game's rule file reads each as a list by fighter, such as `attackNumber[who]`, and may change it. */
  readonly numbers: Readonly<Record<string, number>>;
  /** What their weapon implies. The fighter's own keys override it. */
  readonly ranged: boolean;
  readonly reload: number;
  readonly warnings: readonly Text[];
  readonly assumptions: readonly Text[];
}

/** What wounds take off a fighter's rolls, in a game where the wounded roll for it. */
export interface WoundMalus<Rules> {
  /** The one of the game's lists that holds it. */
  readonly list: string;
  /** What it can be, the least harm that calls for the roll, and the harm below which healing has ended it. */
  termsFor(fighter: FightingNumbers, rules: Rules): { choices: readonly number[]; from: number; endsBelow: number };
  /** What it adds to a check. With no `malus`, that includes the roll for it. */
  onCheck(fighter: FightingNumbers, malus?: number): Expression;
  assumptions(book: Rulebook<Rules>): Text[];
}

export interface Combat<Rules> {
  /**
   * Defines what the fight calls. `who` and `target` number the fighters. Besides the game's own lists, the functions
   * may read `lost[who]`, all the harm that has not been healed, and `isRanged[who]`.
   *
   * - `game.order(who)`: the roll for order. The highest acts first.
   * - `game.attack(who, target, isSurprised)`: one attack, and the harm that it does, 0 for a miss.
   *
   * These may be left out, and then do nothing:
   *
   * - `game.startRound(who)`
   * - `game.afterHarm(who, harm)` and `game.afterHealing(who)`, once `lost` has changed, whatever changed it.
   * - `game.checkMalus(who)`: what wounds add to a check.
   *
   * With `drowning`, also `game.heldBreath(who, isUnprepared)`, in rounds, and `game.drowningDamage(round)`.
   */
  readonly ruleFile: RuleFile;
  /** The cells that `numbersOf` reads, besides attributes and skills. */
  readonly keys: FighterKeys;
  /** Without it, an editor lists those cells like any others. */
  readonly form?: FighterForm;
  /** The equipment in one of the game's character files, under `keys`. */
  carriedBy?(character: object): NamedCell[];
  /** Without them, Balance does not weigh the game's fights. */
  readonly models?: Models<Rules>;
  /** It gives the same keys in `numbers` for every role. An error's path is relative to the actor. */
  numbersOf(actor: Actor, role: Role, book: Rulebook<Rules>): FightingNumbers;
  /** Whether those who tie for order roll again. If not, the one listed first acts first. */
  rerollsTies(rules: Rules): boolean;
  /** Whether a fighter who goes down still takes their turn in that round. */
  fallenStillAct(rules: Rules): boolean;
  /** The game's uncertain settings that a played evening rests on. */
  assumptions(
    has: { fight: boolean; shots: boolean; surprise: boolean; harm: boolean; checks: boolean },
    book: Rulebook<Rules>,
  ): Text[];
  /** By the name of one of the game's lists: what a story says when a fighter's entry in it changes. */
  readonly tells?: Readonly<Record<string, (name: string, value: number) => Text>>;
  readonly malus?: WoundMalus<Rules>;
  /** For a game with rules for being without air: the check by which this member saves one who has drowned. */
  readonly drowning?: { firstAid(actor: Actor, book: Rulebook<Rules>): Check };
}

/** Outside a fight, limits that cannot be read are no error here, since the evening may harm nobody. */
export function limitsIn({ limits }: Actor, { fights }: Role): Limits {
  return limits.problem && !fights ? {} : unwrap(limits);
}
