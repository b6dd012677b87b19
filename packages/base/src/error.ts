import { keyWithLabel } from "./key-labels.ts";
import { inEach, type Language, type Text } from "./text.ts";

/** Where bad input is. Each layer that an error passes through adds what it knows. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  /** Keys and indexes that lead to the value in a document or in a question's parameters. */
  readonly path?: readonly (string | number)[];
  /** The last key or column of `path`, as the file spells it. */
  readonly field?: string;
  readonly notation?: string;
  /** An index into `notation`. */
  readonly offset?: number;
}

/** An error as plain data, which can cross a worker boundary. */
export interface Problem {
  readonly code: string;
  readonly text: Text;
  readonly place: Place;
}

/** The one error that bad input causes. Any other exception is a fault in Kostka. */
export class KostkaError extends Error implements Problem {
  override readonly name = "KostkaError";
  readonly code: string;
  readonly text: Text;
  readonly place: Place;

  constructor(code: string, text: Text, place: Place = {}) {
    super(text.en);
    this.code = code;
    this.text = text;
    this.place = place;
  }
}

/** Runs `work`, and adds `place` to any error of ours. A path goes in front of the one that the error has. */
export function within<T>(place: Place, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw locate(error, place);
  }
}

/** The error with `place` added, as `within` adds it. One that is not ours is returned as it is. */
export function locate(error: unknown, place: Place): unknown {
  if (!(error instanceof KostkaError)) return error;
  const path = [...(place.path ?? []), ...(error.place.path ?? [])];
  return new KostkaError(error.code, error.text, { ...place, ...error.place, ...(path.length > 0 && { path }) });
}

/** A value, or the problem that stood in its way. It can cross a worker boundary. */
export type Attempt<T> = { readonly value: T; readonly problem?: undefined } | { readonly problem: Problem };

/** An error of ours as plain data. Any other is thrown again. */
export function problemOf(error: unknown): Problem {
  if (!(error instanceof KostkaError)) throw error;
  return { code: error.code, text: error.text, place: error.place };
}

/** Runs `work`, and gives its value or its problem. An exception that is not ours goes on. */
export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

/** The value, or else the problem thrown as an error again. */
export function unwrap<T>(result: Attempt<T>): T {
  if (result.problem) throw new KostkaError(result.problem.code, result.problem.text, result.problem.place);
  return result.value;
}

/** The part of the notation that holds the error, and the index in it to point at. */
export function excerptOf({ notation, offset }: Place): { line: number; text: string; column: number } | undefined {
  if (notation === undefined || offset === undefined) return undefined;
  const reach = 36;
  const lines = notation.slice(0, offset).split("\n");
  const before = [...(lines.at(-1) ?? "").normalize("NFC")];
  const [after] = notation.slice(offset).split(/\r?\n/, 1);
  const head = before.length > reach ? ["…", ...before.slice(-reach)] : before;
  const tail = after.length > reach ? `${after.slice(0, reach)}…` : after;
  return { line: lines.length, text: (head.join("") + tail).replaceAll("\t", " "), column: head.length };
}

/** The file of an error from running a ruleset's script. Only the application knows the real one, if there is any. */
export const SCRIPT_FILE = "<script>";

/** "The house rules' script, line 3", for a problem there that no file is known for. */
export function placeInScript({ file, line, path }: Place, language: Language): string | undefined {
  if (line === undefined || (file === undefined ? path?.at(-1) !== "script" : file !== SCRIPT_FILE)) return undefined;
  return language === "cs" ? `Skript domácích pravidel, řádek ${line}` : `The house rules' script, line ${line}`;
}

/** A problem's words for where no place is shown. One in a ruleset's script still says so, since the cause lies there. */
export function causeOf({ text: words, place }: Pick<Problem, "text" | "place">): Text {
  return inEach((language) => [placeInScript(place, language), words[language]].filter(Boolean).join(": "));
}

/** "party.csv, line 3, Životy", for a problem in a file. */
export function placeInFile(place: Place, language: Language): string | undefined {
  const { file, line, path = [], field } = place;
  const inScript = placeInScript(place, language);
  if (inScript || file === undefined) return inScript;
  const lineText = line && `${language === "cs" ? "řádek" : "line"} ${line}`;
  const key = field ?? path.findLast((step) => typeof step === "string");
  return [file, lineText, key && keyWithLabel(key, language)].filter(Boolean).join(", ");
}
