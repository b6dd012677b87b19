import { inEach, refuse, type Text, text, verbatim } from "@kostka/base";
import type { Actor } from "./actor.ts";
import type { Role } from "./combat.ts";

/** Gathers what a fighter lacks, so that one error can name it all. */
export class Lacks {
  readonly #actor: Actor;
  readonly #role: Role;
  readonly #vital: Text[] = [];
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

  /** What a foe must have too. Any one of several names will do. */
  insist(isThere: boolean, ...names: Text[]): void {
    if (!isThere) this.#vital.push(...names);
  }

  /** Warns of those of these numbers that a foe lacks. They are ones that nobody would mean to be 0. */
  doubts(decisive: readonly string[]): Text[] {
    const lacking = decisive.filter((name) => this.#others.has(name)).join(", ");
    if (!this.#role.fights || lacking === "") return [];
    return [
      text(
        `${lacking} not given, which makes this foe far weaker. Fill in what is missing, or write 0.`,
        `Chybí ${lacking}, takže je tento protivník mnohem slabší. Doplňte, co chybí, nebo napište 0.`,
      ),
    ];
  }

  /** Throws, or says what counted 0. `standIn` tells what else would do for some of the numbers. Outside a fight nothing is needed. */
  settle(standIn: { numbers: readonly string[]; advice: Text }): Text[] {
    const { isFoe, fights } = this.#role;
    if (!fights) return [];
    const [{ name }, others] = [this.#actor, [...this.#others].join(", ")];
    if (this.#vital.length === 0 && others === "") return [];
    if (this.#vital.length === 0 && isFoe)
      return [text(`${name} has no ${others}: 0 was used.`, `${name} nemá ${others}: počítá se 0.`)];
    const all = [...this.#vital, ...(isFoe ? [] : [...this.#others].map(verbatim))];
    const advice = all.some(({ cs }) => standIn.numbers.includes(cs)) ? standIn.advice : undefined;
    const { en, cs } = inEach((language) => all.map((it) => it[language]).join(", "));
    throw refuse(
      "missing-value",
      `${name} lacks what a fight needs: ${en}.${advice ? ` ${advice.en}` : ""}`,
      `${name} nemá, co je potřeba k boji: ${cs}.${advice ? ` ${advice.cs}` : ""}`,
    );
  }
}
