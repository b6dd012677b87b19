import { KostkaError } from "@kostka/base";
import { TOO_LARGE } from "./exact/budget.ts";
import { faults, isPastWorkLimit } from "./faults.ts";
import { heavyFunction } from "./heavy-function.ts";
import type { Program, Source } from "./program.ts";

/** Gives an error the text that its offset counts in, and the file and line if there is a file. */
export function inSource(error: unknown, { text, file }: Source, start = 0): unknown {
  if (!(error instanceof KostkaError) || error.place.notation !== undefined) return error;
  const offset = error.place.offset === undefined ? undefined : error.place.offset - start;
  return new KostkaError(error.code, error.text, {
    ...error.place,
    notation: text,
    ...(offset !== undefined && { offset }),
    ...(file !== undefined && { file, line: text.slice(0, offset ?? 0).split("\n").length }),
  });
}

/**
 * Places a run-time error that lies in another text than the script's own, such as a file of rules: its `notation`,
 * `offset`, `file` and `line` are then that text's. Any other error is returned as it is. `exact` and `trace` do this
 * themselves.
 */
export function locateIn(
  { sources, functions = [] }: Pick<Program, "sources"> & Partial<Pick<Program, "functions">>,
  error: unknown,
): unknown {
  if (!(error instanceof KostkaError) || error.place.notation !== undefined || sources.length === 0) return error;
  const located = (fault: KostkaError): unknown => {
    const { offset = -1 } = fault.place;
    const source = sources.findLast(({ start }) => start <= offset);
    return source && offset <= source.start + source.text.length ? inSource(fault, source, source.start) : undefined;
  };
  const heavy = error.code === TOO_LARGE || isPastWorkLimit(error) ? heavyFunction(functions) : undefined;
  return located(error) ?? (heavy && located(faults.heavyFunction(error.code, heavy.at))) ?? error;
}
