import { type Chance, remember, type Text, within } from "@kostka/base";
import type { Program } from "@kostka/dice";
import {
  type Actor,
  type Hazard,
  inCheck,
  type Modifier,
  type ObstacleCheck,
  type Roll,
  type Rulebook,
  reachesOf,
  totalOf,
} from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { Totals } from "../totals.ts";

export interface Odds {
  readonly success: Chance;
  readonly failure: Chance;
  /** All the modifiers together. */
  readonly bonus: number;
  /** With several thresholds: the chance of none and of each as the highest reached, and of at least each. */
  readonly tiers?: readonly Chance[];
  readonly reaches?: readonly Chance[];
}

export interface TierNames {
  readonly key: string;
  readonly band: Text;
  readonly atLeast: Text;
}

/** What has been solved under one rulebook. It holds for any party. */
export type SolvedGaps = Map<string, Omit<Odds, "bonus">>;

const NO_BONUS = { bonus: 0, modifiers: [] };

/** What holds for everyone who tries: how the check was read, what it rests on, and its tiers if it has several. */
export function describeCheck({ bound, isOpposed }: ObstacleCheck): {
  notes: readonly Text[];
  assumptions: readonly Text[];
  tiers?: TierNames[];
} {
  const { notes = [], assumptions = [], tiers, labels } = inCheck(() => bound.plan(NO_BONUS, []));
  return {
    notes: isOpposed ? notes : bound.notes,
    assumptions,
    tiers: tiers?.map(({ key, atLeast }) => ({ key, atLeast, band: labels[key] })),
  };
}

/** Solves the checks of one party. Only the gap between bonus and difficulty matters, so a sheet needs a few dozen. */
export class ObstacleOdds {
  readonly #book: Rulebook;
  readonly #evaluator: Evaluator;
  readonly #byGap: SolvedGaps;
  readonly #byTerms = new Map<string, Map<Roll, Odds>>();
  readonly #totals = new Map<string, Totals>();
  readonly #harms = new Map<Program, Totals>();
  readonly #diceKeys = new Map<Roll["dice"], string>();

  constructor(book: Rulebook, evaluator: Evaluator, solved: SolvedGaps = new Map()) {
    this.#byGap = solved;
    this.#book = book;
    this.#evaluator = evaluator;
  }

  /** Gives each member's odds in this check. `harder` is added to the difficulty. */
  in(check: ObstacleCheck, harder = 0): (who: Actor) => Odds {
    const known = new Map<readonly Modifier[], Map<Roll, Odds>>();
    return (who) => {
      const [roll, extras] = [check.rollOf(who), check.extrasFor(who)];
      const byRoll = known.get(extras) ?? remember(known, extras, () => this.#solvedAlike(check, extras, harder));
      return byRoll.get(roll) ?? remember(byRoll, roll, () => inCheck(() => this.#solve(check, roll, extras, harder)));
    };
  }

  /** What a failure does to this member. */
  harmOf(hazard: Hazard, who: Actor): Totals {
    const damage = hazard.damageTo(who);
    return (
      this.#harms.get(damage) ??
      remember(this.#harms, damage, () => within({ path: hazard.path }, () => new Totals(damage, this.#evaluator)))
    );
  }

  #keyOf(dice: Roll["dice"]): string {
    return remember(this.#diceKeys, dice, () => `${dice && (this.#book.isDie(dice) || this.#book.show(dice))}|`);
  }

  /** Checks with the same right side and the same circumstances give a roll the same odds. */
  #solvedAlike({ bound }: ObstacleCheck, modifiers: readonly Modifier[], harder: number): Map<Roll, Odds> {
    const against = bound.against.map(({ dice, bonus }) => this.#keyOf(dice) + (bonus + harder));
    const circumstances = modifiers.map((modifier) => `${modifier.edge} ${totalOf([modifier])}`);
    return remember(this.#byTerms, `${against} ${circumstances}`, () => new Map<Roll, Odds>());
  }

  #solve({ bound }: ObstacleCheck, { dice, bonus: own }: Roll, modifiers: readonly Modifier[], harder: number): Odds {
    const bonus = own + totalOf(modifiers);
    const inDie = modifiers.filter(({ edge }) => edge !== undefined);
    const shift = harder - bonus + totalOf(inDie);
    const right = bound.against.map((side) => ({ ...NO_BONUS, dice: side.dice, bonus: side.bonus + shift }));
    const rollKey = `${this.#keyOf(dice)}${inDie.at(0)?.edge}`;
    const odds = remember(this.#byGap, `${rollKey} ${right.map((side) => this.#keyOf(side.dice) + side.bonus)}`, () => {
      const programOf = (against: typeof right): Program =>
        bound.plan({ ...NO_BONUS, dice }, inDie, against).program(["total"]);
      if (right.length === 1) {
        const [success, failure] = this.#evaluator.exact(programOf(right)).chances.values();
        return { success, failure };
      }
      // Thresholds come in too many combinations to run a program for each.
      const totals = remember(this.#totals, rollKey, () => new Totals(programOf([]), this.#evaluator));
      const edges = [-Infinity, ...right.map((side) => side.bonus), Infinity];
      const tiers = edges.slice(1).map((next, tier) => totals.between(edges[tier], next));
      const reaches = reachesOf(tiers);
      return { failure: tiers[0], success: reaches[1], tiers, reaches };
    });
    return { bonus, success: odds.success, failure: odds.failure, tiers: odds.tiers, reaches: odds.reaches };
  }
}
