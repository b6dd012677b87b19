// What each part of a script is, for an editor. It reads with the parser's tokenizer, but goes on after an error.
import { attempt, foldName, plainSigns } from "@kostka/base";
import { LIMITS } from "../limits.ts";
import { lettersAt, matchAt, wordAt } from "./characters.ts";
import { endOfDice } from "./dice-term.ts";
import { readToken, type Token } from "./tokens.ts";

/** A stretch of a script, by its offsets. */
export interface Span {
  /** A `setting` is any name with a dot that is not called. `unread` is what the tokenizer refuses. */
  readonly kind:
    | "comment"
    | "keyword"
    | "function"
    | "setting"
    | "name"
    | "dice"
    | "number"
    | "quoted"
    | "sign"
    | "unread";
  readonly from: number;
  readonly to: number;
  /** The script gives this name its meaning here: a function, a parameter, or a variable that is set. */
  readonly defines?: boolean;
}

type Piece = Pick<Token, "text" | "at" | "end"> & { readonly kind: Token["kind"] | "comment" | "unread" };

function pieceAt(source: string, original: string, at: number): Piece {
  const comment = matchAt(/#[^\n]*/y, source, at)?.[0];
  if (comment) return { kind: "comment", text: comment, at, end: at + comment.length };
  const read = attempt(() => readToken(source, original, at));
  if (!read.problem) return read.value;
  const length = lettersAt(source, at).length || [...source.slice(at, at + 2)][0].length;
  return { kind: "unread", text: "", at, end: endOfDice(source, at) ?? at + length };
}

function piecesOf(notation: string): Piece[] {
  const source = plainSigns(notation.slice(0, LIMITS.characters));
  const pieces: Piece[] = [];
  for (let at = 0; at < source.length; ) {
    if (source[at] === " ") at++;
    else at = pieces[pieces.push(pieceAt(source, notation, at)) - 1].end;
  }
  return pieces;
}

/** The parts of a script in order, whether it is right or not, up to the limit of length. Line breaks are left out. */
export function spansOf(notation: string): Span[] {
  const pieces = piecesOf(notation);
  /** The `def` or `for` whose names are being listed. */
  let header: string | undefined;
  return pieces.flatMap(({ kind, text, at: from, end: to }, index): Span | [] => {
    if (text === "\n" || text === ")") header = undefined;
    if (text === "\n") return [];
    if (kind === "symbol" || kind === "end") return { kind: wordAt(text, 0) ? "keyword" : "sign", from, to };
    if (kind !== "name") return { kind: kind === "diceHead" ? "dice" : kind, from, to };
    const [word, next] = [foldName(text), pieces.at(index + 1)];
    const opensHeader = (word === "def" || word === "for") && next?.kind === "name" && !header;
    if (opensHeader || (word === "in" && header === "for")) {
      header = opensHeader ? word : undefined;
      return { kind: "keyword", from, to };
    }
    const defines = header !== undefined || (next?.text === "=" && pieces[index - 1]?.text !== "output");
    // With a space before its bracket, it is a skill in a printed check.
    const isCalled = next?.text === "(" && (next.at === to || header === "def");
    return { kind: isCalled ? "function" : text.includes(".") ? "setting" : "name", from, to, defines };
  });
}
