import { keyInWords, refuse, type Text, text } from "@kostka/base";
import type { Actor } from "./actor.ts";
import type { Role } from "./combat.ts";

/** Gathers what a fighter lacks, so that one error can name it all. */
export class Lacks {
  readonly #actor: Actor;
  readonly #role: Role;
  readonly #vital = new Set<string>();
  readonly #others = new Set<string>();

  constructor(actor: Actor, role: Role) {
    this.#actor = actor;
    this.#role = role;
  }

  /** A number that a member must have, and that counts 0 for a foe. */
  need(name: string, value: number | undefined): number {
    if (value === undefined) this.#others.add(name);
    return value ?? 0;
  }

  /** One that a foe must have too. */
  insist(name: string, isThere: boolean): void {
    if (!isThere) this.#vital.add(name);
  }

  /** Throws, or says what counted 0. `standIn` tells what else would do for some of the numbers. Outside a fight nothing is needed. */
  settle(standIn: { numbers: readonly string[]; advice: Text }): Text[] {
    const { isFoe, fights } = this.#role;
    if (!fights) return [];
    const [{ name }, others] = [this.#actor, [...this.#others].join(", ")];
    if (this.#vital.size === 0 && others === "") return [];
    if (this.#vital.size === 0 && isFoe)
      return [text(`${name} has no ${others}: 0 was used.`, `${name} nemá ${others}: počítá se 0.`)];
    const advice = standIn.numbers.some((it) => this.#others.has(it)) ? standIn.advice : undefined;
    const all = [...this.#vital, ...(isFoe ? [] : this.#others)];
    throw refuse(
      "missing-value",
      `${name} lacks what a fight needs: ${all.join(", ")}.${advice ? ` ${advice.en}` : ""}`,
      `${name} nemá, co je potřeba k boji: ${all.map((it) => keyInWords(it, "cs")).join(", ")}.${advice ? ` ${advice.cs}` : ""}`,
    );
  }
}
