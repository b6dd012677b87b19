// The foes of a fight, one by one.
import { numbered } from "@kostka/base";
import type { Foe } from "../schema/fighter.ts";
import { shareOf } from "../schema/parts.ts";
import { NEVER } from "./table.ts";

/** Each foe of a fight under a name of its own: `Vlk` with a count of 2 is `Vlk 1` and `Vlk 2`. */
export function eachFoe<Written extends Foe>(fight: readonly Written[]): { name: string; written: Written }[] {
  const foes = fight.flatMap((written) => {
    const { name, count = 1 } = written;
    return Array.from({ length: count }, (_, place) => ({
      name: count === 1 ? name : `${name} ${place + 1}`,
      written,
    }));
  });
  return numbered(foes.map(({ name }) => name)).map((name, index) => ({ name, written: foes[index].written }));
}

/** The harm at which a foe with so many points leaves the fight. */
export function fleesAfter({ fleesAt }: Foe, points = NEVER): number {
  if (fleesAt === undefined) return NEVER;
  return points - (typeof fleesAt === "number" ? fleesAt : Math.floor(points * shareOf(fleesAt) + 1e-9));
}
