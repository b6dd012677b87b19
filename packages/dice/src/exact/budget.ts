import { KostkaError, text } from "@kostka/base";

/** One operation is about a nanosecond on a current core. Counting them, not the clock, keeps answers repeatable. */
const OPERATIONS = 2e9;
/** For results kept for reuse. With the tables in use, which `hold` bounds, the total stays under 512 MB. */
const KEPT_BYTES = 160e6;
const TABLE_BYTES = 60e6;
/** More distinct results than this are of no use to a reader, and would not fit in an answer. */
export const MOST_OUTCOMES = 2 ** 21;

/** The code of the error after which a caller should simulate. */
export const TOO_LARGE = "too-large-for-exact";

/** The work and memory that exact answers may still use. Past either, it throws an error coded `TOO_LARGE`. */
export class Budget {
  #operations: number;
  #keptBytes = KEPT_BYTES;
  /** When fewer operations than this are left, `#onAlarm` is called. */
  #alarm = 0;
  #onAlarm: (() => void) | undefined;

  constructor(operations = OPERATIONS) {
    this.#operations = operations;
  }

  get left(): number {
    return this.#operations;
  }

  /** Call it before the work, so that what cannot finish never starts. */
  spend(operations: number): void {
    this.#operations -= operations;
    if (this.#operations >= this.#alarm) return;
    if (this.#operations < 0) this.giveUp();
    this.#alarm = 0;
    this.#onAlarm?.();
  }

  /** Calls `check` once, if the work goes on for this many more operations. It may end the work by throwing. */
  after(operations: number, check: () => void): this {
    this.#alarm = Math.max(0, this.#operations - operations);
    this.#onAlarm = check;
    return this;
  }

  keep(bytes: number): void {
    this.#keptBytes -= bytes;
    if (this.#keptBytes < 0) this.giveUp();
  }

  /** Allows one working table of this size. */
  hold(bytes: number): void {
    if (bytes > TABLE_BYTES) this.giveUp();
    this.spend(150 + bytes / 4);
  }

  giveUp(): never {
    throw new KostkaError(
      TOO_LARGE,
      text("This is too large to work out exactly.", "Na přesný výpočet je to příliš velké."),
    );
  }
}
