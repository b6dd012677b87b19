import {
  closeSync,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { KostkaError, type Text, text } from "@kostka/base";
import { MOST_BYTES, type Open, tooLarge, type UserFile } from "@kostka/workbench/files/user-file";

const CAUSES: Readonly<Record<string, Text>> = {
  ENOENT: text("there is no such file or folder", "takový soubor nebo složka neexistuje"),
  ENOTDIR: text("a part of the path is not a folder", "část cesty není složka"),
  EROFS: text("the disk is read-only", "disk je jen pro čtení"),
  EPERM: text(
    "permission is denied, or another program has it open",
    "chybí oprávnění, nebo ho má otevřený jiný program",
  ),
  EISDIR: text("it is a folder", "je to složka"),
  EACCES: text("permission is denied", "chybí oprávnění"),
  EBUSY: text("another program has it open", "má ho otevřený jiný program"),
  ENOSPC: text("the disk is full", "disk je plný"),
  EDQUOT: text("your share of the disk is full", "váš přidělený prostor na disku je plný"),
  EFBIG: text("the disk is full, or takes no file so large", "disk je plný, nebo tak velký soubor nepovoluje"),
  ENAMETOOLONG: text("the name is too long", "název je příliš dlouhý"),
  ELOOP: text("its links lead in a circle", "jeho odkazy vedou v kruhu"),
  EIO: text("the disk reports a fault", "disk hlásí chybu"),
};

function diskError(failure: Text, error: unknown, file: string): KostkaError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  const cause =
    CAUSES[code] ?? text(`the system refused (${code || message})`, `systém to odmítl (${code || message})`);
  return new KostkaError("disk", text(`${failure.en}: ${cause.en}.`, `${failure.cs}: ${cause.cs}.`), { file });
}

export const writeError = (error: unknown, file: string): KostkaError =>
  diskError(text("The file cannot be written", "Soubor nelze zapsat"), error, file);

/** Identifies each file read so far, by whatever name or link, so that no output can replace it. */
const inputs = new Set<string>();
export const forgetInputs = (): void => inputs.clear();
const identityOf = ({ dev, ino }: { dev: bigint; ino: bigint }): string => `${dev}:${ino}`;

/** `-` is standard input. Reading stops just past the limit, since a pipe has no size to ask for. */
export function readUserFile(name: string, most = MOST_BYTES): UserFile {
  const buffer = Buffer.allocUnsafe(most + 1);
  let length = 0;
  try {
    const descriptor = name === "-" ? 0 : openSync(name, "r");
    inputs.add(identityOf(fstatSync(descriptor, { bigint: true })));
    for (let read = 1; read > 0 && length < buffer.length; length += read)
      read = readSync(descriptor, buffer, length, buffer.length - length, null);
    if (descriptor !== 0) closeSync(descriptor);
  } catch (error) {
    throw diskError(text("The file cannot be read", "Soubor nelze přečíst"), error, name);
  }
  if (length > most) throw tooLarge(name);
  return { name, bytes: new Uint8Array(buffer.subarray(0, length)) };
}

export const openBeside: Open = async (path, from) =>
  readUserFile(isAbsolute(path) ? path : join(dirname(from.name), path.replaceAll("\\", "/")));

const NOT_OURS = text(
  "This file is there already, and is not a report or a baseline of Kostka's. Choose another name, or replace it with --force.",
  "Tento soubor už existuje a není to zpráva ani referenční hodnoty Kostky. Zvolte jiný název, nebo ho přepište přepínačem --force.",
);

/** Writes beside the target and then renames, so that the target is never half written. */
export async function writeUserFile(name: string, content: string | Uint8Array, force = false): Promise<void> {
  let temporary: string | undefined;
  try {
    const existing = statSync(name, { bigint: true, throwIfNoEntry: false });
    if (existing && inputs.has(identityOf(existing))) {
      throw new KostkaError(
        "overwrites-input",
        text(
          "This is one of the inputs. Choose another name for the output.",
          "Tohle je jeden ze vstupů. Zvolte pro výstup jiný název.",
        ),
        { file: name },
      );
    }
    // A device such as /dev/stdout must be written to, not replaced.
    if (existing && !existing.isFile()) {
      writeFileSync(name, content);
      return;
    }
    if (existing?.size && !force) {
      const { isOwnOutput } = await import("@kostka/workbench/files/signature");
      if (!(await isOwnOutput({ name, bytes: readFileSync(name) })))
        throw new KostkaError("overwrites-file", NOT_OURS, { file: name });
    }
    const target = existing ? realpathSync(name) : name;
    temporary = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}.tmp`);
    writeFileSync(temporary, content, { mode: existing ? Number(existing.mode) : undefined, flush: true });
    renameSync(temporary, target);
  } catch (error) {
    if (temporary && statSync(dirname(temporary), { throwIfNoEntry: false })?.isDirectory())
      rmSync(temporary, { force: true });
    throw error instanceof KostkaError ? error : writeError(error, name);
  }
}
