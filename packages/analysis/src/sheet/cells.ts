import { type Chance, remember } from "@kostka/base";
import type { Actor, Limits } from "@kostka/rules";
import type { Totals } from "../totals.ts";
import type { Odds } from "./obstacle-odds.ts";

export interface Cell extends Odds {
  /** Counting the tries that succeed as no damage. */
  readonly expectedDamage?: number;
  /** What that is a share of: the damage that knocks out, or the mean damage of a failure if that is more. */
  readonly damageScale?: number;
  /** Of failing and being knocked out or killed, from the hit points given. */
  readonly knockedOut?: Chance;
  readonly dead?: Chance;
}

function both(a: Chance, b: Chance): Chance {
  return {
    probability: a.probability * b.probability,
    possible: a.possible && b.possible,
    certain: a.certain && b.certain,
  };
}

function cellOf(odds: Odds, harm: Totals, { knockOut, death }: Limits): Cell {
  const { success, failure, bonus, tiers, reaches } = odds;
  return {
    success,
    failure,
    bonus,
    tiers,
    reaches,
    expectedDamage: failure.probability * harm.mean,
    damageScale: Math.max(knockOut ?? 0, harm.mean),
    knockedOut: knockOut === undefined ? undefined : both(failure, harm.atLeast(knockOut)),
    dead: death === undefined ? undefined : both(failure, harm.atLeast(death)),
  };
}

/** A member's cell in a check that does harm. */
export type HarmfulCell = (odds: Odds, harm: Totals) => Cell;

function cellsWithin(limits: Limits): HarmfulCell {
  const known = new Map<Totals, Map<Odds, Cell>>();
  return (odds, harm) => {
    const byOdds = known.get(harm) ?? remember(known, harm, () => new Map<Odds, Cell>());
    return byOdds.get(odds) ?? remember(byOdds, odds, () => cellOf(odds, harm, limits));
  };
}

/** By member. Equal cells are one object, which spares a large sheet most of its memory. */
export function harmfulCells(party: readonly Actor[]): HarmfulCell[] {
  const byLimits = new Map<string, HarmfulCell>();
  return party.map((who) => {
    const limits: Limits = who.limits.problem ? {} : who.limits.value;
    return remember(byLimits, `${limits.knockOut} ${limits.death}`, () => cellsWithin(limits));
  });
}
