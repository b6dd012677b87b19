import { type Problem, SCRIPT_FILE } from "@kostka/base";
import type { Program } from "@kostka/dice";

/** The functions of rulesets' scripts that have failed after much work. Every case that calls one would repeat it. */
export class Culprits {
  /** Where each begins, by the text of its script. */
  readonly #starts = new Map<string, Set<number>>();

  /** Notes the function that the problem lies in, if that is a script's. */
  blame(program: Program, { place: { file, notation, offset } }: Problem): void {
    if (file !== SCRIPT_FILE || notation === undefined || offset === undefined) return;
    const start = Math.max(...startsIn(program, notation).filter((at) => at <= offset));
    this.#starts.set(notation, new Set(this.#starts.get(notation)).add(start));
  }

  areCalledBy(program: Program): boolean {
    return [...this.#starts].some(([script, starts]) => startsIn(program, script).some((at) => starts.has(at)));
  }
}

function startsIn({ sources, functions }: Program, script: string): number[] {
  const source = sources.find(({ text }) => text === script);
  return source ? functions.map(({ at }) => at - source.start).filter((at) => at >= 0 && at <= script.length) : [];
}
