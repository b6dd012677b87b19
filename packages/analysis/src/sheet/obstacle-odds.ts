import { type Chance, remember, type Text } from "@kostka/base";
import {
  type Actor,
  inCheck,
  type Modifier,
  type ObstacleCheck,
  type ResolvedSide,
  type Rulebook,
  reachesOf,
  totalOf,
} from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";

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
  readonly #byGap = new Map<string, Omit<Odds, "bonus">>();
  readonly #diceKeys = new Map<ResolvedSide["dice"], string>();

  constructor(book: Rulebook, evaluator: Evaluator) {
    this.#book = book;
    this.#evaluator = evaluator;
  }

  /** Gives each member's odds in this check. `harder` is added to the difficulty. */
  in(check: ObstacleCheck, harder = 0): (who: Actor) => Odds {
    const known = new Map<readonly Modifier[], Map<string, Odds>>();
    return (who) => {
      const [{ dice, bonus }, extras] = [check.rollOf(who), check.extrasFor(who)];
      return remember(
        remember(known, extras, () => new Map()),
        this.#keyOf(dice) + bonus,
        () => inCheck(() => this.#solve(check, { dice, bonus, modifiers: extras }, harder)),
      );
    };
  }

  #keyOf(dice: ResolvedSide["dice"]): string {
    return remember(this.#diceKeys, dice, () => `${dice && (this.#book.isDie(dice) || this.#book.show(dice))}|`);
  }

  #solve({ bound }: ObstacleCheck, { dice, bonus: own, modifiers }: ResolvedSide, harder: number): Odds {
    const bonus = own + totalOf(modifiers);
    const inDie = modifiers.filter(({ edge }) => edge !== undefined);
    const shift = harder - bonus + totalOf(inDie);
    const right = bound.against.map((side) => ({ ...NO_BONUS, dice: side.dice, bonus: side.bonus + shift }));
    const key = `${this.#keyOf(dice)}${inDie.at(0)?.edge} ${right.map((side) => this.#keyOf(side.dice) + side.bonus)}`;
    const odds = remember(this.#byGap, key, () => {
      const { chances } = this.#evaluator.exact(bound.plan({ ...NO_BONUS, dice }, inDie, right).program());
      const [first, second] = chances.values();
      if (right.length === 1) return { success: first, failure: second };
      const reaches = reachesOf([...chances.values()]);
      return { failure: first, success: reaches[1], tiers: [...chances.values()], reaches };
    });
    return { bonus, success: odds.success, failure: odds.failure, tiers: odds.tiers, reaches: odds.reaches };
  }
}
