import { foldName } from "@kostka/base";
import { checkValue } from "../arithmetic.ts";
import { build } from "../build.ts";
import { withFaces } from "../face-loop.ts";
import { LIMITS } from "../limits.ts";
import { BUILT_IN, POOL_FUNCTIONS, unknownFunction } from "../notation/calls.ts";
import type {
  Call,
  Definition,
  Expression,
  Parameter,
  Program,
  Routine,
  Script,
  SharedList,
  Source,
} from "../program.ts";
import { inSource, locateIn } from "../sources.ts";
import { namesWritten } from "../walk.ts";
import {
  callsTooDeep,
  guessAt,
  noResult,
  noSuchFunction,
  notInFunction,
  noValue,
  recursion,
  wholeSharedList,
  wrongArity,
} from "./errors.ts";
import { withLists } from "./lists.ts";
import { outputsOf } from "./outputs.ts";
import { type Names, Resolver } from "./resolver.ts";

/** Where the names that a script leaves open come from. Each is asked for as it is written. */
export interface Library {
  /** Asked first. The expression takes the name's place, so its dice are rolled at each use. */
  readonly constant?: (name: string) => Expression | undefined;
  /** The number becomes one of the program's `parameters`. */
  readonly parameter?: (name: string) => number | undefined;
  /** Asked last. Any function can use the list, as `name[i]`, `name[i] = v`, `len(name)` or `count(name[i..j] > x)`. */
  readonly shared?: (name: string) => readonly number[] | undefined;
  /** How many counters the procedure `tally(index, amount)` can add to. Without it there is no such procedure. */
  readonly counters?: number;
  /** Asked for a function that the script does not define. */
  readonly definition?: (name: string) => Definition | undefined;
  /** The functions that it offers, for the hint in an error. */
  readonly functionNames?: () => readonly string[];
  /** An error of the library's own for a name that has no value. */
  readonly unknown?: (name: string, at: number) => Error | undefined;
}

/** The offsets of each source start at a multiple of this. */
const SOURCE_SPAN = 2 ** 20;
/** Nodes from the top of the tree to a leaf, through calls. A call in a sum takes three. */
const MOST_DEPTH = 3 * LIMITS.nesting + 2;

/**
 * Looks up a script's names and checks it. The program has only the functions that it needs, and no branch that a
 * constant rules out. `{ ...program, parameters }` with other values is a program too.
 */
export function link(script: Script, library: Library = {}): Program {
  return linking(script, library, (linker) => linker.program());
}

/** Checks the names and calls in each function of a script, whether anything calls it or not. */
export function checkDefinitions(script: Script, library: Library): void {
  linking(script, library, (linker) => {
    for (const { name, at, parameters } of script.definitions)
      linker.routine({ kind: "call", at, name, arguments: parameters.map((it) => build.value(it)) }, at, 0);
  });
}

function linking<T>(script: Script, library: Library, work: (linker: Linker) => T): T {
  const linker = new Linker(script, library);
  try {
    return work(linker);
  } catch (error) {
    const located = locateIn(linker, error);
    throw script.source ? inSource(located, script.source) : located;
  }
}

class Linker implements Names {
  readonly sources: (Source & { start: number })[] = [];
  constantsUsed = 0;
  hasLists = false;
  readonly #script: Script;
  readonly #library: Library;
  readonly #parameters: Parameter[] = [];
  readonly #shared = new Map<string, SharedList>();
  readonly #linked = new Map<string, { routine: Routine; depth: number }>();
  /** The functions and constants that are being linked, outermost first. */
  readonly #open: string[] = [];

  constructor(script: Script, library: Library) {
    this.#script = script;
    this.#library = library;
    if (script.source?.file !== undefined) this.sources.push({ ...script.source, start: 0 });
  }

  program(): Program {
    const { statements: written, source } = this.#script;
    if (!written.some(({ kind }) => kind === "output")) throw noResult(source?.text.length ?? 0);
    const { body: statements } = new Resolver(this, { statements: written, isTop: true, depth: 0 }).resolve([]);
    const functions = [...this.#linked.values()].map(({ routine }) => routine);
    const parts = { parameters: this.#parameters, functions, statements, lists: [] };
    return {
      shared: [...this.#shared.values()],
      counters: this.#library.counters ?? 0,
      ...(this.hasLists ? withFaces({ ...parts, ...withLists(parts) }) : parts),
      sources: this.sources,
      outputs: outputsOf(statements, functions),
    };
  }

  constant(name: string, at: number, depth: number): Expression | undefined {
    const value = this.#library.constant?.(name);
    if (!value) return undefined;
    this.constantsUsed++;
    const resolver = new Resolver(this, { statements: [], isTop: false, depth, place: () => at });
    return this.#inside(name, at, () => resolver.expression(value));
  }

  parameter(name: string, at: number): boolean {
    if (this.#parameters.some((known) => known.name === name)) return true;
    const value = this.#library.parameter?.(name);
    if (value !== undefined) this.#parameters.push({ name, value: checkValue(value, at) });
    return value !== undefined;
  }

  shared(name: string, at: number): boolean {
    if (this.#shared.has(name)) return true;
    const library = this.#library;
    if (!library.shared || library.constant?.(name) || library.parameter?.(name) !== undefined) return false;
    const values = library.shared(name);
    if (!values) return false;
    for (const value of values) checkValue(value, at);
    this.#shared.set(name, { name, values });
    return true;
  }

  isTally(name: string): boolean {
    return name === "tally" && this.#library.counters !== undefined;
  }

  defines(name: string): boolean {
    const key = foldName(name);
    return (
      this.#script.definitions.some((it) => foldName(it.name) === key) || Boolean(this.#library.definition?.(name))
    );
  }

  missing(name: string, at: number, own: Script["statements"], parameters: readonly string[]): Error {
    if (this.#library.shared?.(name)) return wholeSharedList(name, at);
    const top = this.#script.statements;
    const isSet = namesWritten([...own, ...top]).includes(name);
    const inLibrary = isSet ? undefined : this.#library.unknown?.(name, at);
    if (inLibrary) return inLibrary;
    if (top.length === 0 && !isSet) return notInFunction(name, at, [...parameters, ...namesWritten(own)]);
    return noValue(name, at, { own, top, known: parameters });
  }

  routine({ name, arguments: given }: Call, at: number, depth: number): { routine: Routine; depth: number } {
    const key = foldName(name);
    const { definitions } = this.#script;
    if (depth > MOST_DEPTH) throw callsTooDeep(at);
    let linked = this.#linked.get(key);
    if (!linked) {
      const definition = definitions.find((it) => foldName(it.name) === key) ?? this.#library.definition?.(name);
      if (!definition) {
        const known = [
          ...definitions.map((it) => it.name),
          ...BUILT_IN,
          ...POOL_FUNCTIONS,
          ...(this.#library.functionNames?.() ?? []),
        ];
        const guess = guessAt(name, known);
        // Inside a function, or with a dot, it cannot be a check from the book gone wrong.
        throw !guess && (this.#open.length > 0 || name.includes("."))
          ? noSuchFunction(name, at)
          : unknownFunction(name, at, guess);
      }
      linked = this.#inside(`${definition.name}()`, at, () => this.#link(definition, depth));
      this.#linked.set(key, linked);
    }
    if (given.length !== linked.routine.parameters.length) throw wrongArity(linked.routine, given.length, at);
    if (depth + linked.depth > MOST_DEPTH) throw callsTooDeep(at);
    return linked;
  }

  #link(definition: Definition, depth: number): { routine: Routine; depth: number } {
    const { name, at, parameters } = definition;
    const start = this.#startOf(definition.source);
    const place = start === 0 ? undefined : (offset: number): number => start + offset;
    const resolver = new Resolver(this, { statements: definition.body, isTop: false, depth, place });
    const { body, result = definition.result } = resolver.resolve(parameters, definition.result);
    return { routine: { name, at: start + at, parameters, body, result, lists: [] }, depth: resolver.deepest - depth };
  }

  #startOf(source: Source | undefined): number {
    if (!source || source === this.#script.source) return 0;
    const known = this.sources.find(({ text, file }) => file === source.file && text === source.text);
    if (known) return known.start;
    const start = (this.sources.length + 1) * SOURCE_SPAN;
    this.sources.push({ ...source, start });
    return start;
  }

  #inside<T>(name: string, at: number, work: () => T): T {
    if (this.#open.includes(name)) throw recursion(this.#open.slice(this.#open.indexOf(name)), at);
    this.#open.push(name);
    const result = work();
    this.#open.pop();
    return result;
  }
}
