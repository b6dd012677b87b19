import { checkValue } from "../arithmetic.ts";
import { callsFor, type Die, faceOn, keptRanks, scoreOf } from "../die.ts";
import type { FaceSource } from "../faces.ts";
import { faults } from "../faults.ts";
import type { Dice } from "../program.ts";

/** One face that was thrown, and what became of it. */
export interface Throw {
  readonly face: number;
  /** `extra` is a throw that an explosion or an open-ended roll called for. */
  readonly role: "counted" | "extra" | "rerolled" | "dropped";
}

interface Thrown {
  throws: readonly Throw[];
  readonly value: number;
}

const K6: Die = { sides: 6 };

/** Throws the dice of a trace, one by one. */
export class Thrower {
  /** Every face, in the order thrown. */
  readonly faces: number[] = [];
  readonly #source: FaceSource;
  readonly #mostThrows: number;

  constructor(source: FaceSource, mostThrows: number) {
    this.#source = source;
    this.#mostThrows = mostThrows;
  }

  #throw(die: Die): number {
    const face = faceOn(die, this.#source(die.sides, die.faces));
    if (this.faces.push(face) > this.#mostThrows) throw faults.trialLimit(this.#mostThrows);
    return face;
  }

  openRoll(): Thrown {
    const throws: Throw[] = [this.#throw(K6), this.#throw(K6)].map((face) => ({ face, role: "counted" }));
    let value = throws[0].face + throws[1].face;
    const direction = value === 12 ? 1 : value === 2 ? -1 : 0;
    while (direction !== 0) {
      const face = this.#throw(K6);
      throws.push({ face, role: "extra" });
      if (direction === 1 ? face <= 3 : face >= 4) break;
      value += direction;
    }
    return { throws, value };
  }

  #die({ die, at }: Dice): Thrown {
    const { reroll, explode } = die;
    const throws: Throw[] = [];
    for (let value = 0, isFirst = true; ; isFirst = false) {
      let face = this.#throw(die);
      for (let again = true; again && callsFor(reroll, face); again = !reroll?.once) {
        throws.push({ face, role: "rerolled" });
        face = this.#throw(die);
      }
      throws.push({ face, role: isFirst ? "counted" : "extra" });
      value = checkValue(value + scoreOf(die, face), at);
      if (!callsFor(explode, face) || (explode?.once && !isFirst)) return { throws, value };
    }
  }

  /** `singles` are the values of the dice, in the order thrown. */
  dice(node: Dice, count: number): Thrown & { readonly singles: readonly number[] } {
    const dice: Thrown[] = [];
    while (dice.length < count) dice.push(this.#die(node));
    const { from, to } = keptRanks(count, node.keeps);
    // Of equal dice, the later ones are dropped.
    const ranked =
      to - from === count ? dice : (from > 0 ? dice.toReversed() : dice).toSorted((a, b) => b.value - a.value);
    let sum = 0;
    ranked.forEach((die, rank) => {
      if (rank >= from && rank < to) sum += die.value;
      else die.throws = die.throws.map(({ face }) => ({ face, role: "dropped" }));
    });
    const throws: Throw[] = [];
    // `flatMap` would take longer than all the rest.
    for (const die of dice) for (const one of die.throws) throws.push(one);
    return { throws, value: checkValue(sum, node.at), singles: dice.map(({ value }) => value) };
  }
}
