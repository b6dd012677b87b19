import { isRecord } from "@kostka/base";

/** About what a pipe takes at once. */
const PIECE = 65_536;

function* partsOf(record: Record<string, unknown>): Generator<string> {
  const entries = Object.entries(record).filter(([, value]) => value !== undefined && typeof value !== "function");
  yield "{";
  for (const [place, [key, value]] of entries.entries()) {
    yield `${place > 0 ? "," : ""}${JSON.stringify(key)}:${Array.isArray(value) ? "[" : JSON.stringify(value)}`;
    if (!Array.isArray(value)) continue;
    for (const [index, item] of value.entries()) yield `${index > 0 ? "," : ""}${JSON.stringify(item ?? null)}`;
    yield "]";
  }
  yield "}";
}

/** A line of JSON in pieces, cut between the items of its top lists. One long string would be copied several times. */
export function* jsonPieces(answer: unknown): Generator<string> {
  let piece = "";
  for (const part of isRecord(answer) ? partsOf(answer) : [JSON.stringify(answer)]) {
    piece += part;
    if (piece.length < PIECE) continue;
    yield piece;
    piece = "";
  }
  yield `${piece}\n`;
}
