// Moves the rounds of a loop over faces into the sweep that counts those faces, so that no count has to be kept.
import { remember } from "@kostka/base";
import type { Statement } from "../../program.ts";
import { namesWritten } from "../../walk.ts";
import { type Bundle, statementsOf, type Writer } from "./writer.ts";

type Part = Statement | Bundle;

export class Hoister {
  /** What is still to run after the sweep. */
  readonly rest: Part[];
  readonly #writer: Writer;
  /** The sweep's variables that do not yet have their last value. */
  readonly #unfinished: Set<string>;
  /** What the sweep reads, which no round may change under it. */
  readonly #read: ReadonlySet<string>;
  readonly #uses = new Map<Part, { reads: ReadonlySet<string>; writes: ReadonlySet<string> }>();

  constructor(writer: Writer, following: readonly Part[], unfinished: readonly string[], read: readonly string[]) {
    this.#read = new Set(read);
    this.rest = [...following];
    this.#writer = writer;
    this.#unfinished = new Set(unfinished);
  }

  /** Takes out the bundles that want this place, where running them sooner changes nothing. */
  take(place: object, finished: Iterable<string>): Statement[] {
    for (const name of finished) this.#unfinished.delete(name);
    this.#writer.count(this.rest.length / 100);
    return this.rest
      .filter((part) => "wants" in part && part.wants === place)
      .flatMap((bundle) => {
        const index = this.rest.indexOf(bundle);
        const { reads, writes } = this.#usesOf(bundle);
        const isReady =
          ![...reads].some((name) => this.#unfinished.has(name)) && ![...writes].some((name) => this.#read.has(name));
        if (!isReady || this.rest.slice(0, index).some((part) => this.#mustPrecede(part, bundle))) return [];
        this.rest.splice(index, 1);
        return statementsOf(bundle);
      });
  }

  /** A `given` may throw away the very cases in which the later part would fail. */
  #mustPrecede(earlier: Part, later: Part): boolean {
    const [a, b] = [this.#usesOf(earlier), this.#usesOf(later)];
    this.#writer.count((a.writes.size + b.writes.size) / 50);
    return (
      ("kind" in earlier && earlier.kind === "given") ||
      [...a.writes].some((name) => b.reads.has(name) || b.writes.has(name)) ||
      [...b.writes].some((name) => a.reads.has(name))
    );
  }

  #usesOf(part: Part): { reads: ReadonlySet<string>; writes: ReadonlySet<string> } {
    return remember(this.#uses, part, () => {
      const statements = statementsOf(part);
      return { reads: this.#writer.flows.ofBlock(statements).needs, writes: new Set(namesWritten(statements)) };
    });
  }
}
