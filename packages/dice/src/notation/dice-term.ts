import { type Text, text } from "@kostka/base";
import { build } from "../build.ts";
import { type Faces, isPlain, lackingKeep, OPEN_END } from "../die.ts";
import { faults } from "../faults.ts";
import { LIMITS } from "../limits.ts";
import { keptDiceOf } from "../link/pools.ts";
import type { Comparison, Dice, Expression } from "../program.ts";
import { isGivenAt, isKeyword, lettersAt, matchAt, wordAt } from "./characters.ts";
import { criticalRange, gluedComparison } from "./foreign.ts";
import { DIE_PATTERN, readSuffixed, type Suffixed } from "./suffixes.ts";
import { syntaxError } from "./syntax-error.ts";

export interface DiceTerm extends Suffixed {
  /** Missing in `k6`, which is one die, or takes its count from the brackets glued before it. */
  readonly count?: number;
  /** The term is 2k6+. */
  readonly open: boolean;
  readonly end: number;
}

const TERM = new RegExp(`(\\d*)${DIE_PATTERN}(?!\\w)`, "iy");
/** No name can be spelt so. Any other word, such as `dF` or `d6x`, is dice only if nothing has that name. */
const RESERVED = /^[kd](?:\d+(?:ro?\d+|[kd][hl]\d*)*)?$/i;

/** Whether a name has a value from outside the script. */
export type IsSet = (name: string) => boolean;

function mayBeName(written: string, source: string, at: number, isSet?: IsSet): boolean {
  const word = wordAt(source, at);
  if (word === undefined || RESERVED.test(word) || source[at - 1] === ")") return false;
  if (written.length <= word.length || source.startsWith("!=", at + word.length) || isSet?.(word)) return true;
  const inHeader = String.raw`\b(?:def +[^\s(]+ *\(\s*|for +)(?:[^\s,()]+\s*,\s*)*${word}\b`;
  return new RegExp(String.raw`\b${word} *=(?!=)|${inHeader}`, "i").test(source);
}

/** Reads the dice at `at`, if there are any. */
export function readDiceTerm(source: string, at: number, isSet?: IsSet): DiceTerm | undefined {
  const end = endOfDice(source, at, isSet);
  if (end === undefined) return undefined;
  const [written, digits, letter, sides, suffixes] = matchAt(TERM, source, at) as RegExpExecArray;
  if (written.endsWith("!") && source[end] === "=") throw ambiguousBang(written.slice(0, -1), end - 1);

  const count = digits === "" ? undefined : Number(digits);
  const read = readSuffixed(sides.toLowerCase(), suffixes.toLowerCase(), /k/i.test(letter), at);
  const term = { count, ...read, warnings: [...read.warnings, ...criticalRange(written)], open: false, end };
  const warning = (words: Text | undefined): DiceTerm =>
    words ? { ...term, warnings: [...term.warnings, words] } : term;

  const diceCount = count ?? (source[at - 1] === ")" ? undefined : 1);
  const canBeOpen =
    suffixes === "" && isPlain(read.die) && read.die.sides === 6 && (diceCount === 1 || diceCount === 2);
  if (source[end] !== "+" && source[end] !== "⁺") {
    const isStray = canBeOpen && matchAt(/ +\+ *\+/y, source, end);
    return warning(isStray ? strayPlus(written) : gluedComparison(written, read, diceCount, source, end));
  }
  const follower = source[end] === "⁺" ? "nothing" : whatFollows(source, end + 1);
  if (follower === "nothing") {
    if (!canBeOpen) throw cannotBeOpen(written, end);
    return { ...term, ...readSuffixed("6", "!", true, at), open: diceCount === 2, end: end + 1 };
  }
  if (canBeOpen && follower === "gluedMinus") throw ambiguousMinus(written, source, end);
  return warning(canBeOpen && follower === "spacedOperand" ? readAsPlain(written) : undefined);
}

/** Where the dice that begin here end, if any do. It does not check them. */
export function endOfDice(source: string, at: number, isSet?: IsSet): number | undefined {
  const [written] = matchAt(TERM, source, at) ?? [];
  if (written === undefined || mayBeName(written, source, at, isSet)) return undefined;
  // Such as the name `k6č`: the pattern knows only plain letters.
  return !written.endsWith("!") && lettersAt(source, at + written.length) ? undefined : at + written.length;
}

/** The dice that a name spells, as `dF` does. */
export function diceCalled(name: string, at: number): Expression | undefined {
  const term = /^[kd]/i.test(name) ? readDiceTerm(`1${name}`.padStart(at + name.length + 1), at) : undefined;
  return term?.end === at + name.length + 1 ? diceOf(term, build.value(1, at), at) : undefined;
}

function comparisonFor([low, high]: Faces): [Comparison, number] {
  return low === high ? ["==", low] : low === -OPEN_END ? ["<=", high] : [">=", low];
}

export function diceOf({ open, die, keeps, passesLast }: DiceTerm, count: Expression, at: number): Expression {
  if (open) return { kind: "openRoll", at };
  const fixedCount = count.kind === "number" ? count.value : undefined;
  if ((fixedCount ?? 0) > LIMITS.dice || keeps?.some((keep) => keep.count > LIMITS.dice)) throw faults.diceLimit(at);
  const lacking = fixedCount !== undefined && fixedCount >= 0 ? lackingKeep(fixedCount, keeps) : undefined;
  if (lacking) {
    throw syntaxError(
      "too-few-dice",
      at,
      `There are not ${lacking.asked} dice to keep or drop, only ${lacking.left}.`,
      `Tolik kostek nejde ponechat ani odložit: chcete ${lacking.asked}, ale máte jen ${lacking.left}.`,
    );
  }
  const dice: Dice = { kind: "dice", at, count, die, ...(keeps && { keeps }) };
  if (!passesLast) return dice;
  const [operator, face] = comparisonFor(passesLast);
  return { kind: "count", at, left: keptDiceOf(dice), operator, right: build.value(face, at) };
}

/** How an operand begins that is no word. Other tools' forms are among them, so that the error is about those. */
const OPERAND = /[\d(@?]|\[\[|\{\d+[kd]\d/y;

function whatFollows(source: string, offset: number): "gluedMinus" | "gluedOperand" | "spacedOperand" | "nothing" {
  if (source[offset] === "-") return "gluedMinus";
  let next = offset;
  while (source[next] === " ") next++;
  const word = wordAt(source, next);
  const isOperand = word ? !isKeyword(word) && !isGivenAt(source, next) : matchAt(OPERAND, source, next);
  if (!isOperand) return "nothing";
  return next === offset ? "gluedOperand" : "spacedOperand";
}

function ambiguousBang(dice: string, at: number): Error {
  return syntaxError(
    "ambiguous-bang",
    at,
    `"${dice}!=" reads two ways. Write "${dice} != …" for "is not equal", or "${dice}! == …" for exploding dice.`,
    `„${dice}!=“ lze číst dvěma způsoby. Napište „${dice} != …“ pro „nerovná se“, nebo „${dice}! == …“ pro explodující kostky.`,
  );
}

function ambiguousMinus(dice: string, source: string, at: number): Error {
  const operand = matchAt(/ *([\p{L}\p{M}\p{N}_]+)/uy, source, at + 2)?.[1] ?? "…";
  return syntaxError(
    "ambiguous-plus",
    at,
    `"${dice}+-" reads two ways. Write "${dice}+ - ${operand}" for the open-ended roll, or "${dice} - ${operand}" for plain dice.`,
    `„${dice}+-“ lze číst dvěma způsoby. Napište „${dice}+ - ${operand}“ pro otevřený hod, nebo „${dice} - ${operand}“ pro obyčejné kostky.`,
  );
}

function cannotBeOpen(dice: string, at: number): Error {
  const exploding = dice.includes("!") ? dice : `${dice}!`;
  return syntaxError(
    "not-open-ended",
    at,
    `Only 2k6+ and 1k6+ are open-ended. Write "${exploding}" for exploding dice, or "${dice} + …" to add something.`,
    `Otevřené jsou jen hody 2k6+ a 1k6+. Napište „${exploding}“ pro explodující kostky, nebo „${dice} + …“ pro přičtení.`,
  );
}

function readAsPlain(dice: string): Text {
  return text(
    `"${dice}+ …" was read as plain ${dice} plus what follows. For the open-ended roll write "${dice}+ + …".`,
    `„${dice}+ …“ se čte jako obyčejné ${dice} plus to, co následuje. Pro otevřený hod napište „${dice}+ + …“.`,
  );
}

function strayPlus(dice: string): Text {
  return text(
    `"${dice} + + …" was read as plain ${dice}. For the open-ended roll write "${dice}+ + …", with no space before the first plus.`,
    `„${dice} + + …“ se čte jako obyčejné ${dice}. Pro otevřený hod napište „${dice}+ + …“, bez mezery před prvním plus.`,
  );
}
