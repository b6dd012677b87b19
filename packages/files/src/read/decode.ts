import { fileError, MOST_BYTES, tooLarge, type UserFile } from "../file.ts";

const DOS_END = "\u001a";

function encodingOf(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no byte-order mark, UTF-16 shows in the zero half of each Latin letter.
  const sample = bytes.subarray(0, 400);
  const [even, odd] = [0, 1].map((side) => sample.filter((byte, index) => byte === 0 && index % 2 === side).length);
  return Math.max(even, odd) > sample.length / 4 ? (odd > even ? "utf-16le" : "utf-16be") : undefined;
}

function decodeBytes({ name, bytes }: UserFile): string {
  const wide = encodingOf(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const lenient = new TextDecoder().decode(bytes);
    const [good, bad] = [/[á-ž]/g, /\ufffd/g].map((pattern) => lenient.match(pattern)?.length ?? 0);
    // Czech Windows saves in this encoding. A file that is mostly sound UTF-8 is not one of those.
    if (good < bad) return new TextDecoder("windows-1250").decode(bytes);
    const line = lenient.slice(0, lenient.indexOf("\ufffd")).split("\n").length;
    throw fileError(
      "mixed-encoding",
      { file: name, line },
      "The file mixes encodings. Save it again as UTF-8.",
      "Soubor míchá různá kódování. Uložte ho znovu jako UTF-8.",
    );
  }
}

/** Text copied from a chat or a README comes in a Markdown code block. Its lines keep their numbers. */
function withoutFence(content: string): string {
  const trimmed = content.trimEnd();
  return /^\s*```\w*\n/.test(trimmed) && trimmed.endsWith("\n```")
    ? trimmed.slice(0, -3).replace(/```\w*/, "")
    : content;
}

/** The file's text, with `\n` for every line end. */
export function decode(file: UserFile, most = MOST_BYTES): string {
  if (file.bytes.length > most) throw tooLarge(file.name);
  const content = decodeBytes(file);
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
