/** Lets a limited number of jobs run at once, in the order in which they came. */
export class Turns {
  #limit: number;
  #running = 0;
  readonly #waiting = new Set<() => void>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  allowAtLeast(limit: number): void {
    this.#limit = Math.max(this.#limit, limit);
    this.#admit();
  }

  async take<T>(job: () => Promise<T>): Promise<T> {
    await new Promise<void>((enter) => {
      this.#waiting.add(enter);
      this.#admit();
    });
    try {
      return await job();
    } finally {
      this.#running--;
      this.#admit();
    }
  }

  #admit(): void {
    for (const enter of this.#waiting) {
      if (this.#running >= this.#limit) return;
      this.#waiting.delete(enter);
      this.#running++;
      enter();
    }
  }
}
