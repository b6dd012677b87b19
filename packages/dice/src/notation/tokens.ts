import { foldName, formatNumber, plainSigns } from "@kostka/base";
import { LIMITS } from "../limits.ts";
import { isGivenAt, isKeyword, lettersAt, matchAt, nameAt, wordAt } from "./characters.ts";
import { type DiceTerm, type IsSet, readDiceTerm } from "./dice-term.ts";
import { syntaxError } from "./syntax-error.ts";

export interface Token {
  /** A keyword is a symbol too. `diceHead` is the `2k` of `2k(n)`, or the `k` of `(m)k(n)`. */
  readonly kind: "number" | "name" | "symbol" | "dice" | "diceHead" | "quoted" | "end";
  readonly text: string;
  readonly at: number;
  readonly end: number;
  readonly term?: DiceTerm;
}

const BLANK = /(?: |#[^\n]*)*/y;
const SYMBOL = /\.\.|>=|<=|==|!=|[-+*/%()[\]{},;=<>≥≤≠~\n]/y;
const DICE_HEAD = /\d*[kdKD](?=\()/y;
const CHAT_COMMAND = /\/(?:r|roll|gr|gmr|gmroll|pr|publicroll|br|broll|blindroll|sr|selfroll)(?= )/iy;
/** Numbers alone are no label: whoever writes `4k6[1]` wants one of the dice. */
const LABEL = /\[(?![-\d. ]*\])[^[\]\n]*\]/y;
/** `50% + 10` would be the remainder of 50 and +10. */
const PER_CENT = /(?<=\d)%(?: *\+| +-|- )|(?<=\d )% *(?:\+|- )/y;
const SPELLINGS: Readonly<Record<string, string>> = { "≥": ">=", "≤": "<=", "≠": "!=" };

/** Refuses notation with more characters than the limit. */
export function checkLength(notation: string, limit: number = LIMITS.characters): void {
  if (notation.length <= limit) return;
  throw syntaxError(
    "length-limit",
    limit,
    `The limit for notation is ${formatNumber(limit, "en")} characters, and this has ${formatNumber(notation.length, "en")}.`,
    `Zápis smí mít nejvýše ${formatNumber(limit, "cs")} znaků, tento jich má ${formatNumber(notation.length, "cs")}.`,
  );
}

export function tokenize(notation: string, limit?: number, isSet?: IsSet): Token[] {
  checkLength(notation, limit);
  const source = plainSigns(notation);
  const tokens: Token[] = [];
  let openBrackets = 0;
  for (let offset = 0; ; ) {
    const at = offset + (matchAt(BLANK, source, offset)?.[0].length ?? 0);
    if (at >= source.length) return [...tokens, { kind: "end", text: "", at, end: at }];
    const isLabel = source[at] === "[" && takesLabel(tokens);
    const isCommand = source[at] === "/" && tokens.every(({ text }) => text === "[" || text === "\n");
    const idle = isLabel || isCommand ? matchAt(isLabel ? LABEL : CHAT_COMMAND, source, at) : null;
    if (idle) {
      offset = at + idle[0].length;
      continue;
    }
    const token = readToken(source, notation, at, isSet);
    offset = token.end;
    if (token.kind === "symbol") {
      if (token.text === "(" || token.text === "[") openBrackets++;
      if (token.text === ")" || token.text === "]") openBrackets--;
      if (token.text === "\n" && openBrackets > 0) continue;
    }
    tokens.push(token);
  }
}

/** Whether the tokens end with a number, dice, or brackets that hold only those. Nothing of that kind has entries. */
function takesLabel(tokens: readonly Token[]): boolean {
  let depth = 0;
  for (let index = tokens.length - 1; index >= 0; index--) {
    const { kind, text } = tokens[index];
    if (kind === "name" || text === "[" || (depth === 0 && kind === "symbol" && text !== ")")) return false;
    if (kind === "symbol") depth += Number(text === ")") - Number(text === "(");
    if (depth === 0) return text !== "(" || tokens[index - 1]?.kind !== "name";
  }
  return false;
}

/** `source` is `original` with plain signs. */
export function readToken(source: string, original: string, at: number, isSet?: IsSet): Token {
  const term = readDiceTerm(source, at, isSet);
  if (term) return { kind: "dice", text: source.slice(at, term.end), at, end: term.end, term };
  // With no count before it, `k(n)` is a call.
  const head = matchAt(DICE_HEAD, source, at)?.[0];
  if (head && (head.length > 1 || source[at - 1] === ")")) {
    return { kind: "diceHead", text: head, at, end: at + head.length };
  }
  if (/\d/.test(source[at])) return readNumber(source, at);
  if (source[at] === '"') return readQuoted(source, original, at);

  const word = wordAt(source, at);
  if (word) {
    const end = at + word.length;
    if (!isKeyword(word) && !isGivenAt(source, at)) {
      const name = nameAt(source, at, word);
      return { kind: "name", text: name.normalize("NFC"), at, end: at + name.length };
    }
    const keyword = foldName(word);
    return { kind: "symbol", text: keyword, at, end: keyword === "vs" && source[end] === "." ? end + 1 : end };
  }
  if (matchAt(PER_CENT, source, at)) throw perCent(at);
  const symbol = matchAt(SYMBOL, source, at)?.[0];
  if (symbol) return { kind: "symbol", text: SPELLINGS[symbol] ?? symbol, at, end: at + symbol.length };

  const [character] = source.slice(at, at + 2);
  throw syntaxError(
    "unknown-character",
    at,
    `"${character}" has no meaning here. A roll looks like 2k6 + 3, a check like 1k10 + 4 > 8.`,
    `Znak „${character}“ tu nemá význam. Hod vypadá třeba takto: 2k6 + 3, ověření takto: 1k10 + 4 > 8.`,
  );
}

function perCent(at: number): Error {
  return syntaxError(
    "per-cent",
    at,
    '"%" is the remainder, as in 7 % 3 or 7 % -3. Write a percentage without it, as in k% <= 50 + 10.',
    "„%“ je zbytek po dělení, třeba 7 % 3 nebo 7 % -3. Procenta pište bez něj, třeba k% <= 50 + 10.",
  );
}

export function notWhole(written: string, at: number): Error {
  return syntaxError(
    "not-whole",
    at,
    `${written} is not a whole number. Write a fraction as a division, such as 3 * x / 2.`,
    `${written} není celé číslo. Zlomek zapište dělením, třeba 3 * x / 2.`,
  );
}

function readNumber(source: string, at: number): Token {
  const digits = matchAt(/\d+(?:\.\d+)?/y, source, at)?.[0] ?? "";
  const written = digits + lettersAt(source, at + digits.length);
  if (/^\d+$/.test(written)) return { kind: "number", text: written, at, end: at + written.length };
  if (written.includes(".")) throw notWhole(written, at);
  throw syntaxError(
    "bad-dice",
    at,
    `"${written}" is neither a number nor dice. Dice look like 2k6, 4k6kh3, 1k6! or 1k10r1; to multiply, write *.`,
    `„${written}“ není číslo ani kostky. Kostky se píší 2k6, 4k6kh3, 1k6! nebo 1k10r1; násobí se znakem *.`,
  );
}

function readQuoted(source: string, original: string, at: number): Token {
  // Straight quotes end only at a straight one, so that a name can hold typographic quotes.
  const quoted = matchAt(/"[^"\n]*"/y, original, at) ?? matchAt(/"[^"\n]*"/y, source, at);
  if (!quoted) throw syntaxError("open-quote", at, 'The closing " is missing.', 'Chybí koncová uvozovka ".');
  const end = at + quoted[0].length;
  return { kind: "quoted", text: original.slice(at + 1, end - 1).normalize("NFC"), at, end };
}
