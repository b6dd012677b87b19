import { foldName, type Text, text } from "@kostka/base";
import { LIMITS } from "../limits.ts";
import { syntaxError } from "./syntax-error.ts";
import { notWhole, type Token } from "./tokens.ts";

/** The parser's position in the tokens. */
export class Cursor {
  /** The calls so far of functions that are not built in. */
  readonly calls: { readonly name: string; readonly at: number }[] = [];
  /** A file of rules may have procedures, `return` and `scene`. */
  readonly isFile: boolean;
  readonly #tokens: readonly Token[];
  readonly #spellings = new Map<string, string>();
  #defined: ReadonlySet<string> | undefined;
  #position = 0;
  #depth = 0;

  constructor(tokens: readonly Token[], isFile = false) {
    this.isFile = isFile;
    this.#tokens = tokens;
  }

  peek(ahead = 0): Token {
    return this.#tokens[Math.min(this.#position + ahead, this.#tokens.length - 1)];
  }

  next(): Token {
    const token = this.peek();
    this.#position++;
    return token;
  }

  sees(symbol: string, ahead = 0): boolean {
    const token = this.peek(ahead);
    return token.kind === "symbol" && token.text === symbol;
  }

  /** `def`, `for` and `in` are names to the tokenizer, and keywords only by their place. */
  seesWord(word: string, ahead = 0): boolean {
    const token = this.peek(ahead);
    return token.kind === "name" && foldName(token.text) === word;
  }

  /** Whether the script has a `def` of this name anywhere. */
  defines(name: string): boolean {
    this.#defined ??= new Set(
      this.#tokens.flatMap((token, index) =>
        foldName(token.text) === "def" ? foldName(this.#tokens[index + 1].text) : [],
      ),
    );
    return this.#defined.has(foldName(name));
  }

  /** How often the whole script has this symbol. */
  countOf(symbol: string): number {
    return this.#tokens.filter((token) => token.kind === "symbol" && token.text === symbol).length;
  }

  accept(...symbols: string[]): Token | undefined {
    return symbols.some((symbol) => this.sees(symbol)) ? this.next() : undefined;
  }

  /** Accepts `then`, `else` or `{`, which cannot start a statement and so may stand on a later line. */
  acceptOnAnyLine(symbol: string): boolean {
    let ahead = 0;
    while (this.sees("\n", ahead)) ahead++;
    if (!this.sees(symbol, ahead)) return false;
    this.#position += ahead + 1;
    return true;
  }

  skipLineBreaks(): void {
    while (this.accept("\n"));
  }

  expect(symbol: string): Token {
    const token = this.accept(symbol);
    if (!token) throw this.unexpected(text(`"${symbol}"`, `„${symbol}“`));
    return token;
  }

  /** One spelling for each variable: the first that the script uses. */
  variableName(written: string): string {
    const key = foldName(written);
    if (!this.#spellings.has(key)) this.#spellings.set(key, written);
    return this.#spellings.get(key) ?? written;
  }

  nested<T>(read: () => T): T {
    if (++this.#depth > LIMITS.nesting) {
      throw syntaxError(
        "nesting-limit",
        this.peek().at,
        `The limit for nesting is ${LIMITS.nesting} levels. Give the inner parts names of their own.`,
        `Vnořovat lze nejvýše do hloubky ${LIMITS.nesting}. Uložte vnitřní části do proměnných.`,
      );
    }
    const result = read();
    this.#depth--;
    return result;
  }

  unexpected(wanted: Text): Error {
    const token = this.peek();
    if (this.sees("vs") || this.sees("~")) {
      return syntaxError(
        "book-form-in-script",
        token.at,
        `"${token.text}" works only in a check that stands alone, as the book prints it. Here write > to exceed, or >= to reach.`,
        `„${token.text}“ funguje jen v samostatném hodu zapsaném jako v příručce. Tady napište > (přehodit) nebo >= (dosáhnout).`,
      );
    }
    if (this.sees("=")) {
      return syntaxError(
        "misplaced-assignment",
        token.at,
        'To compare, write ==, >= or <=. A single "=" stores a value under a name, and dice such as k6 are not names.',
        "Porovnává se pomocí ==, >= nebo <=. Jedno „=“ ukládá hodnotu do proměnné a ta se nesmí jmenovat jako kostka, třeba k6.",
      );
    }
    if (this.sees(",") && this.#position > 0) {
      const [whole, fraction] = [this.peek(-1), this.peek(1)];
      // A decimal comma, as Czech writes it.
      if (whole.kind === "number" && fraction.kind === "number" && fraction.at === whole.end + 1)
        return notWhole(`${whole.text},${fraction.text}`, whole.at);
    }
    const found =
      token.kind === "end" || this.sees("\n")
        ? text("the line ends", "řádek končí")
        : text(`found "${token.text}"`, `je tu „${token.text}“`);
    return syntaxError(
      "unexpected",
      token.at,
      `Expected ${wanted.en}, but ${found.en}.`,
      `Tady má být ${wanted.cs}, ale ${found.cs}.`,
    );
  }
}
