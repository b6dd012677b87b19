import { checkValue } from "./arithmetic.ts";
import type { FaceSource } from "./faces.ts";
import { type Dice, type Die, keptDice } from "./program.ts";

export interface Throw {
  readonly face: number;
  /** `extra` is a throw that an explosion or an open-ended roll called for. */
  readonly role: "counted" | "extra" | "rerolled" | "dropped";
}

interface Thrown {
  throws: readonly Throw[];
  readonly value: number;
}

/** Throws the dice of a trace, one by one. */
export class Thrower {
  /** Every face, in the order thrown. */
  readonly faces: number[] = [];
  readonly #source: FaceSource;

  constructor(source: FaceSource) {
    this.#source = source;
  }

  #throw(sides: number): number {
    const face = this.#source(sides);
    this.faces.push(face);
    return face;
  }

  openRoll(): Thrown {
    const throws: Throw[] = [this.#throw(6), this.#throw(6)].map((face) => ({ face, role: "counted" }));
    let value = throws[0].face + throws[1].face;
    const direction = value === 12 ? 1 : value === 2 ? -1 : 0;
    while (direction !== 0) {
      const face = this.#throw(6);
      throws.push({ face, role: "extra" });
      if (direction === 1 ? face <= 3 : face >= 4) break;
      value += direction;
    }
    return { throws, value };
  }

  #die({ sides, explodes, reroll }: Die): Thrown {
    const throws: Throw[] = [];
    for (let value = 0; ; ) {
      let face = this.#throw(sides);
      for (let again = true; again && face === reroll?.face; again = !reroll.once) {
        throws.push({ face, role: "rerolled" });
        face = this.#throw(sides);
      }
      throws.push({ face, role: value === 0 ? "counted" : "extra" });
      value += face;
      if (!explodes || face < sides) return { throws, value };
    }
  }

  #single({ die, at }: Dice): Thrown {
    const thrown = this.#die(die);
    checkValue(thrown.value, at);
    return thrown;
  }

  dice(node: Dice, count: number): Thrown {
    if (count === 1 && !node.keep) return this.#single(node);
    const dice = Array.from({ length: count }, () => this.#die(node.die));
    const { kept, highest } = keptDice(count, node.keep);
    const ranked = kept === count ? dice : dice.toSorted((a, b) => (highest ? b.value - a.value : a.value - b.value));
    for (const die of ranked.slice(kept)) die.throws = die.throws.map(({ face }) => ({ face, role: "dropped" }));
    const value = checkValue(
      ranked.slice(0, kept).reduce((sum, die) => sum + die.value, 0),
      node.at,
    );
    return { throws: dice.flatMap((die) => die.throws), value };
  }
}
