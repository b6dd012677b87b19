import { fstatSync, writeSync } from "node:fs";

const STDOUT = 1;

/** Asking Node's stream would set it up, which is a tenth of a short command. On Windows only the stream can tell. */
export const mayBeTerminal = (descriptor: number): boolean =>
  process.platform === "win32" || fstatSync(descriptor).isCharacterDevice();

let stream: NodeJS.WriteStream | undefined;
let onError: (error: NodeJS.ErrnoException) => void = () => {};

/** Says what to do if standard output fails. */
export function onPrintError(handle: typeof onError): void {
  onError = handle;
}

/** How many bytes went out at once. The stream deals with the rest: it waits for a full pipe, and reports a failure. */
function writtenDirectly(bytes: Uint8Array): number {
  try {
    return stream || mayBeTerminal(STDOUT) ? 0 : writeSync(STDOUT, bytes);
  } catch {
    return 0;
  }
}

/** The one way to standard output. */
export function print(words: string): void {
  const bytes = Buffer.from(words);
  const written = writtenDirectly(bytes);
  if (written === bytes.length) return;
  stream ??= process.stdout.on("error", onError);
  stream.write(bytes.subarray(written));
}
