// Takes out of one side of a printed check what only books write, so that plain notation is left.

import { LETTERS, text } from "@kostka/base";
import { type Expression, endOfDice } from "@kostka/dice";
import type { GameSystem } from "../system/game-system.ts";
import type { Scope } from "../system/scope.ts";
import { type Aside, type Pairing, type Part, type Remarks, type Term, textOf } from "./form.ts";
import { asideOf, meansDifficulty } from "./vocabulary.ts";

const END = String.raw`(?![${LETTERS}\d_])`;
/** The dice that no word can be. */
const ROLL = String.raw`[kdKD](?:\d+(?:[rR][oO]?\d+|[kdKD][hlHL]\d*)*${END}|[%{])`;
const RESERVED = `(?:if|then|else|and|or|not)${END}`;
const WORD = String.raw`(?!${RESERVED}|${ROLL})[${LETTERS}_][${LETTERS}\d_]*`;
const WORDS = `${WORD}(?: +${WORD})*`;
const NAMES = `[${LETTERS} /,]+`;

const sticky = (pattern: string): RegExp => new RegExp(pattern, "uy");
const SEES = {
  diceHead: /\d+[kd](?=\()/iy,
  number: sticky(String.raw`\d+(?:\.\d+)?`),
  timesAsLetter: sticky(String.raw` ?x(?= +[\d${LETTERS}(]|\d)`),
  product: sticky(String.raw`(\d+)(${WORD})`),
  countedDice: sticky(`([${LETTERS}]+?)[kd](2|3|4|6|8|10|12|20|100)${END}`),
  keyword: new RegExp(RESERVED, "iuy"),
  call: /(?:min|max|abs|floor|ceil|round|table|repeat|best|worst) *(?=\()/iy,
  poolCall: /(?:(?:sum|count|len|sort)\()*(?:pool|rolls)(?=\((?:[\d(kd]|[^()]*, *\d*[kd]\d))/y,
  words: sticky(WORDS),
  alternative: sticky(`( */ *)(${WORDS})`),
  pairing: sticky(String.raw`([${LETTERS}_](?:(?! - )[${LETTERS}\d /'’.,_-])*?)? *\((${NAMES})(?:\)|(?=[+-][^()]*\)))`),
  nextPairing: / *(?:\/|,|nebo |či |or ) */y,
  wordsInBrackets: sticky(String.raw`\((${NAMES})\)`),
  brackets: /\([^()]*(?:\([^()]*\)[^()]*)*\)|\[[^\]\d-][^\]]*\](?![\w!])/y,
  opening: / *[([]/y,
  punctuation: /[,.] |[;:]/y,
};
const DOTTED_NAME = sticky(String.raw`[${LETTERS}_][${LETTERS}\d_]*(?:\.[${LETTERS}_][${LETTERS}\d_]*)*`);
const ALTERNATIVES = /[/,]| (?:nebo|či|or) /iu;

const listed = (names: string, separator = ALTERNATIVES): string[] =>
  names.split(separator).flatMap((name) => name.trim().normalize("NFC") || []);

/** The full name of a setting, or the name in a call of one of the ruleset's functions, if one begins here. */
export function ruleNameAt(source: string, at: number, scope: Scope): string | undefined {
  DOTTED_NAME.lastIndex = at;
  const name = DOTTED_NAME.exec(source)?.[0];
  if (name === undefined) return undefined;
  // With a space before the bracket, `Plavání (OBR)` is a skill whatever the script defines.
  const rest = source.slice(at + name.length);
  const isCall = /^(?:\(| +\( *[\d)-])/.test(rest) && scope.defines(name);
  // Read as a skill with a note, a call that is misspelt or lacks its ruleset would count 0.
  const isFailedCall = rest.startsWith("()") || (/^\([\d-]/.test(rest) && scope.definesOneLike(name));
  return scope.isGameName(name) || isCall || isFailedCall ? name : undefined;
}

/** Walks a side, and overwrites each name with underscores and each aside with blanks, so that offsets still hold. */
export class SideScanner {
  readonly terms = new Map<string, Term<string>>();
  /** What stands at each offset that was overwritten. */
  readonly replaced = new Map<number, Expression>();
  /** Whether a setting or a function of the ruleset is named. */
  namesRule = false;
  readonly #scope: Scope;
  readonly #letters: string[];
  readonly #line: string;
  readonly #source: string;
  readonly #start: number;
  readonly #game: GameSystem;
  readonly #isRight: boolean;
  readonly #remarks: Remarks;
  #at: number;
  #depth = 0;

  constructor(part: Part, game: GameSystem, scope: Scope, isRight: boolean, remarks: Remarks) {
    this.#scope = scope;
    this.#line = part.line;
    this.#source = textOf(part)
      .trimEnd()
      .padStart(part.from + textOf(part).trimEnd().length);
    this.#letters = this.#source.split("");
    this.#start = this.#at = Math.max(0, this.#source.search(/\S/));
    this.#game = game;
    this.#isRight = isRight;
    this.#remarks = remarks;
  }

  /** Gives the side in plain notation. */
  scan(): string {
    for (let wantsOperand = true; this.#at < this.#source.length; ) {
      if (this.#source[this.#at] === " ") this.#at++;
      else wantsOperand = wantsOperand ? !this.#readOperand() : this.#readAfterOperand();
    }
    return this.#letters.join("").trimEnd();
  }

  #sees(pattern: RegExp, at = this.#at): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.#source);
  }

  #skips(pattern: RegExp): boolean {
    const length = this.#sees(pattern)?.[0].length;
    this.#at += length ?? 0;
    return length !== undefined;
  }

  #skipsRoll(): boolean {
    const end = endOfDice(this.#source, this.#at);
    if (end !== undefined) this.#at = end + Number(this.#source[end] === "⁺");
    return end !== undefined;
  }

  #isAttribute = (name: string): boolean => this.#game.attributes.find(name).isAttribute;

  #replace(end: number, node: Expression): true {
    this.replaced.set(this.#at, node);
    this.#letters.fill("_", this.#at, end);
    this.#at = end;
    return true;
  }

  #variable(name: string, term: Term<string>): Expression {
    this.terms.set(name, term);
    return { kind: "variable", at: this.#at, name };
  }

  #bare(...names: string[]): Expression {
    const pairings = names.map((name) => ({ skills: [name], attributes: [] }));
    return this.#variable(names.join("/"), { pairings, isBare: true });
  }

  #setAside(end: number, known: Partial<Aside> = {}): void {
    const withPlus = `${this.#line.slice(0, this.#at)}+ ${this.#line.slice(this.#at)}`.trim();
    this.#remarks.asides.push({ ...asideOf(this.#source.slice(this.#at, end), "note"), withPlus, ...known });
    this.#letters.fill(" ", this.#at, end);
    this.#at = end;
  }

  /** Returns whether an operand is now complete. */
  #readOperand(): boolean {
    const at = this.#at;
    if (this.#skipsRoll()) return true;
    if (this.#skips(SEES.diceHead)) return false;
    if (/\d/.test(this.#source[at])) return this.#readNumber();
    if (this.#skips(SEES.keyword) || this.#skips(SEES.call)) return false;
    const rule = ruleNameAt(this.#source, at, this.#scope);
    if (rule) {
      this.namesRule = true;
      this.#at += rule.length;
      return !this.#sees(SEES.opening);
    }
    if (this.#sees(SEES.poolCall) && this.#skips(/\w+/y)) return false;
    const note =
      /[12][kd]6\+ +$/i.test(this.#source.slice(Math.max(0, at - 9), at)) && this.#sees(SEES.wordsInBrackets);
    if (note && !this.#isAttribute(note[1])) {
      this.#setAside(at + note[0].length);
      return true;
    }
    if (this.#depth === 0 && this.#readPairings()) return true;
    const counted = this.#sees(SEES.countedDice);
    if (counted) {
      const die = { sides: Number(counted[2]) };
      return this.#replace(at + counted[0].length, { kind: "dice", at, count: this.#bare(counted[1]), die });
    }
    const words = this.#sees(SEES.words)?.[0];
    if (words) return this.#readNames(words);
    if ("([".includes(this.#source[this.#at++])) this.#depth++;
    return false;
  }

  #readNumber(): boolean {
    const at = this.#at;
    const product = this.#sees(SEES.product);
    this.#skips(SEES.number);
    if (this.#skips(SEES.timesAsLetter)) {
      this.#letters[this.#at - 1] = "*";
      return false;
    }
    if (!product) return true;
    this.#at = at;
    const first = { kind: "number", at, value: Number(product[1]) } as const;
    const links = [{ operator: "*", at, operand: this.#bare(product[2]) }] as const;
    return this.#replace(at + product[0].length, { kind: "chain", at, first, links });
  }

  #readNames(words: string): boolean {
    let end = this.#at + words.length;
    const next = end + (this.#sees(/ */y, end)?.[0].length ?? 0);
    const headsRoll = endOfDice(this.#source, next) !== undefined;
    if (this.#depth === 0 && (headsRoll || this.#sees(SEES.number, next))) {
      if (meansDifficulty(words)) this.#letters.fill(" ", this.#at, end);
      else this.#setAside(end, { withPlus: undefined, ...(!headsRoll && { isDoubtful: true }) });
      this.#at = end;
      return false;
    }
    const names = listed(words, / (?:nebo|či) /iu);
    for (let more = this.#sees(SEES.alternative, end); more; more = this.#sees(SEES.alternative, end)) {
      if (more[1] !== "/" && ![...names, more[2]].every(this.#isAttribute)) break;
      names.push(...listed(more[2]));
      end += more[0].length;
    }
    const written = this.#source.slice(this.#at, end).normalize("NFC");
    if (written.includes("/")) {
      this.#remarks.warnings.push(
        text(
          `"${written}" was read as a choice, and the best one counts. To divide, write ceil(${names[0]} / (${names[1]})).`,
          `„${written}“ se čte jako výběr a platí nejlepší hodnota. Dělení zapište ceil(${names[0]} / (${names[1]})).`,
        ),
      );
    }
    return this.#replace(end, this.#bare(...names));
  }

  #pairingAt(at: number): { pairing: Pairing<string>; end: number } | undefined {
    const [written, front = "", bracket] = this.#sees(SEES.pairing, at) ?? [];
    if (written === undefined) return undefined;
    const [skills, attributes] = [listed(front), listed(bracket)];
    const end = at + written.length;
    const isWholeSide = at === this.#start && /^ *([+-] *\d+)?$/.test(this.#source.slice(end));
    if (attributes.some(this.#isAttribute)) {
      // With no skill before it, a bracket further on only groups.
      const stands = skills.length > 0 || (at === this.#start && written.endsWith(")"));
      return stands || at !== this.#at ? { pairing: { skills, attributes }, end } : undefined;
    }
    if (!isWholeSide || attributes.length === 0 || meansDifficulty(front)) return undefined;
    if (this.#isRight && /^\p{Ll}/u.test(attributes[0])) return undefined;
    const isReversed = skills.length > 0 && skills.every(this.#isAttribute);
    return { pairing: isReversed ? { skills: attributes, attributes: skills } : { skills, attributes }, end };
  }

  /** `Akrobacie (OBR)`, or several such with a slash between. */
  #readPairings(): boolean {
    const pairings: Pairing<string>[] = [];
    let end = this.#at;
    for (let found = this.#pairingAt(end); found; ) {
      pairings.push(found.pairing);
      end = found.end;
      const separator = this.#sees(SEES.nextPairing, end)?.[0];
      found = separator ? this.#pairingAt(end + separator.length) : undefined;
    }
    if (pairings.length === 0) return false;
    // `Plavání (OBR - 2)` goes on as a sum, which needs no brackets.
    if (this.#source[end - 1] !== ")") this.#letters[this.#source.indexOf(")", end)] = " ";
    const written = this.#source.slice(this.#at, end).normalize("NFC");
    return this.#replace(end, this.#variable(written, { pairings, isBare: false }));
  }

  /** Returns whether an operand must follow. */
  #readAfterOperand(): boolean {
    const at = this.#at;
    if (this.#skips(SEES.keyword)) return true;
    if (this.#source[at - 1] === ")" && this.#skipsRoll()) return false;
    if (this.#depth === 0) {
      const aside = (this.#sees(SEES.brackets) ?? this.#sees(SEES.words))?.[0];
      const end = at + (aside?.length ?? 0);
      if (aside || this.#sees(SEES.punctuation)) {
        this.#setAside(aside && this.#sees(/ *(?:[-+*/(]|$)/y, end) ? end : this.#source.length);
        return false;
      }
    }
    const isClosing = ")]".includes(this.#source[this.#at++]);
    if (isClosing) this.#depth = Math.max(0, this.#depth - 1);
    return !isClosing;
  }
}
