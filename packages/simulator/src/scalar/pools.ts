import { type Expression, faults, isDice, LIMITS, mostEntries, type Pool, type Rolls } from "@kostka/dice";
import { checkedCount, checkedSides, countDown, WORK } from "./dice.ts";
import { faceBelow, oneDie } from "./die.ts";
import { type Code, copyMemory, i32, type Local } from "./instructions.ts";
import { bytesIn, withListBriefly } from "./lists.ts";
import type { ListView, Scope } from "./scope.ts";

/** A pool while it is being filled. Its room is known only once all its parts are compiled. */
interface Filling {
  readonly address: Local;
  readonly length: Local;
  longest: number;
  readonly at: number;
}

function makeRoom({ frame }: Scope, { length, at }: Filling, more: Code): Code {
  return frame.unit.failIf(i32.gt(more, i32.sub(i32.of(LIMITS.entries), length.get)), () => faults.poolLimit(at));
}

const endOf = ({ address, length }: Filling): Code => i32.add(address.get, bytesIn(length.get));

function partCode(scope: Scope, part: Expression, pool: Filling): Code {
  const { frame } = scope;
  const grow = (entries: Code): Code => pool.length.set(i32.add(pool.length.get, entries));
  if (!isDice(part) && part.kind !== "rolls") {
    return withListBriefly(scope, part, ({ address, length, longest }) => {
      pool.longest += longest;
      return [makeRoom(scope, pool, length), copyMemory(endOf(pool), address, bytesIn(length)), grow(length)];
    });
  }
  pool.longest += mostEntries(part.count);
  return frame.withLocals(2, ([left, sides]) => {
    const append = (value: Code): Code => [i32.store(0, value, endOf(pool)), grow(i32.of(1))];
    if (part.kind === "rolls") {
      const start = [checkedCount(scope, part, left), makeRoom(scope, pool, left.get)];
      return [
        start,
        countDown(
          left,
          1,
          frame.round(() => append(scope.value(part.body))),
        ),
      ];
    }
    return [
      makeRoom(scope, pool, left.tee(scope.value(part.count))),
      part.kind === "computedDice" ? checkedSides(scope, part, sides) : [],
      frame.unit.failIf(i32.lt(left.get, i32.of(0)), () => faults.negativeCount(part.at)),
      frame.spend(i32.mul(left.get, i32.of(WORK.special))),
      countDown(
        left,
        1,
        append(part.kind === "dice" ? oneDie(frame, part) : i32.add(faceBelow(frame, sides), i32.of(1))),
      ),
    ];
  });
}

export function withPool(scope: Scope, node: Pool | Rolls, use: (list: ListView) => Code): Code {
  const { frame } = scope;
  return frame.withLocals(2, ([address, length]) => {
    const pool: Filling = { address, length, longest: 0, at: node.at };
    const parts = (node.kind === "pool" ? node.parts : [node]).map((part) => partCode(scope, part, pool));
    const longest = Math.min(LIMITS.entries, pool.longest);
    return [
      address.set(i32.of(frame.unit.buffer(longest))),
      length.set(i32.of(0)),
      parts,
      frame.charge(length.get),
      frame.unit.callKernel("sortDown", address.get, length.get),
      use({ address: address.get, length: length.get, longest }),
    ];
  });
}
