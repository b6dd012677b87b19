import { KostkaError, type Place, SCRIPT_FILE, type Text, text } from "@kostka/base";

/** A file that is in memory already. Its name tells its format, and appears in errors. */
export interface UserFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Opens a file that another one names, relative to that one. */
export type Open = (path: string, from: UserFile) => Promise<UserFile>;

const MEGABYTE = 1024 * 1024;
/** For any file or link that a user gives. */
export const MOST_BYTES = 5 * MEGABYTE;
/** For what programs write at length: a workbook's XML, and a baseline. */
export const MOST_GENERATED_BYTES = 20 * MEGABYTE;

/** The error for a file or a link past its limit. */
export function tooLarge(file?: string): KostkaError {
  return new KostkaError(
    "size-limit",
    text(
      "The limit for a file or a link is 5 MB; for a baseline or an unpacked workbook, 20 MB.",
      "Soubor nebo odkaz smí mít nejvýše 5 MB; referenční hodnoty a rozbalený sešit 20 MB.",
    ),
    { file },
  );
}

export function fileError(code: string, place: Place, en: string, cs: string): KostkaError {
  return new KostkaError(code, text(en, cs), place);
}

/** Finds the file and line of a path into what was read, or of a line of the text that stands there. */
export type Locator = (path: readonly (string | number)[], lineInText?: number) => Place;

/** What was read, with the way back to its places in the file. */
export interface Loaded<T> {
  readonly content: T;
  readonly locator: Locator;
  readonly warnings: readonly Text[];
}

/** Runs work on loaded content, and adds the file and line to any error in it. */
export function explaining<T>(locator: Locator, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof KostkaError)) throw error;
    const { path = [], line: lineInText, ...rest } = error.place;
    if (rest.file === SCRIPT_FILE && path[0] === "cases") {
      const inCase = locator([...path.slice(0, 2), "rules", "script"], lineInText);
      if (inCase.field === "script") throw new KostkaError(error.code, error.text, { ...error.place, ...inCase });
    }
    if (rest.file !== undefined) throw error;
    const place = { ...locator(path, lineInText), ...rest, ...(path.length > 0 && { path }) };
    throw new KostkaError(error.code, error.text, place);
  }
}

/** Reads loaded content further. */
export function loadWith<T>(source: Loaded<unknown>, read: (content: unknown) => T): Loaded<T> {
  return { ...source, content: explaining(source.locator, () => read(source.content)) };
}
