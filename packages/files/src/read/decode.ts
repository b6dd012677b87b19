import { chardet } from "jschardet";
import { fileError, MOST_BYTES, MOST_GENERATED_BYTES, tooLarge, type UserFile } from "../file.ts";

const DOS_END = "\u001a";

/** What Czech users' programs save in: the detector's name for each, and TextDecoder's. */
const ENCODINGS: Readonly<Record<string, string>> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1250: "windows-1250",
};

function textOf(bytes: Uint8Array): string {
  // The detector takes a tenth of a second to wake. Bad UTF-8 shows as U+FFFD, and UTF-16 as zeros.
  const asUtf8 = new TextDecoder().decode(bytes);
  if (!asUtf8.includes("\ufffd") && !asUtf8.includes("\0")) return asUtf8;
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    noMatchEncoding: "utf-8",
    maxBytes: MOST_GENERATED_BYTES,
    compatNames: false,
  });
  return new TextDecoder(ENCODINGS[encoding ?? "utf-8"]).decode(bytes);
}

/** Text copied from a chat or a README comes in a Markdown code block. Its lines keep their numbers. */
function withoutFence(content: string): string {
  const trimmed = content.trimEnd();
  return /^\s*```\w*\n/.test(trimmed) && trimmed.endsWith("\n```")
    ? trimmed.slice(0, -3).replace(/```\w*/, "")
    : content;
}

/** The file's text, whatever its encoding, with `\n` for every line end. */
export function decode(file: UserFile, most = MOST_BYTES): string {
  if (file.bytes.length > most) throw tooLarge(file.name);
  const content = textOf(file.bytes);
  if (content.includes("\0")) {
    throw fileError(
      "not-text",
      { file: file.name },
      "This is not a text file. Kostka reads YAML, JSON, CSV, TSV, XLSX and ODS.",
      "Tohle není textový soubor. Kostka čte YAML, JSON, CSV, TSV, XLSX a ODS.",
    );
  }

  return withoutFence(
    content
      .replaceAll("\ufeff", "")
      .replaceAll(DOS_END, "")
      .replace(/\r{1,2}\n|\r/g, "\n")
      .normalize("NFC"),
  );
}
