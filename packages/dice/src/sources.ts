import { KostkaError } from "@kostka/base";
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
export function locateIn({ sources }: Pick<Program, "sources">, error: unknown): unknown {
  const offset = error instanceof KostkaError ? (error.place.offset ?? -1) : -1;
  const source = sources.findLast(({ start }) => start <= offset);
  return source && offset <= source.start + source.text.length ? inSource(error, source, source.start) : error;
}
