import { type Text, text } from "@kostka/base";
import { faults } from "../faults.ts";
import { LIMITS } from "../limits.ts";
import type { Die, Keep } from "../program.ts";
import { isGivenAt, isKeyword, lettersAt, matchAt, wordAt } from "./characters.ts";
import { syntaxError } from "./syntax-error.ts";

export interface DiceTerm {
  /** Missing in `k6`, which is one die, or takes its count from the brackets glued before it. */
  readonly count?: number;
  readonly die: Die;
  readonly keep?: Keep;
  /** The term is 2k6+. */
  readonly open: boolean;
  readonly end: number;
  readonly warning?: Text;
}

const TERM = /(\d*)[kd](\d+|%)((?:!|ro?\d+|[kd][hl]\d*)*)(?!\w)/iy;
const SUFFIX = /!|(ro?|[kd][hl])(\d*)/g;

/** Reads the dice at `at`, if there are any. */
export function readDiceTerm(source: string, at: number): DiceTerm | undefined {
  const match = matchAt(TERM, source, at);
  if (!match) return undefined;
  const [written, digits, sidesText, suffixes] = match;
  const end = at + written.length;
  // Such as the name `k6č`: the pattern knows only plain letters.
  if (!written.endsWith("!") && lettersAt(source, end)) return undefined;
  if (written.endsWith("!") && source[end] === "=") throw ambiguousBang(written.slice(0, -1), end - 1);

  const count = digits === "" ? undefined : Number(digits);
  const sides = sidesText === "%" ? 100 : Number(sidesText);
  const term = { count, ...readSuffixes(suffixes.toLowerCase(), sides, at), open: false, end };
  checkDie(term.die, at);

  const diceCount = count ?? (source[at - 1] === ")" ? undefined : 1);
  const canBeOpen = suffixes === "" && sides === 6 && (diceCount === 1 || diceCount === 2);
  if (source[end] !== "+" && source[end] !== "⁺") {
    return canBeOpen && matchAt(/ +\+ *\+/y, source, end) ? { ...term, warning: strayPlus(written) } : term;
  }
  const follower = source[end] === "⁺" ? "nothing" : whatFollows(source, end + 1);
  if (follower === "nothing") {
    if (!canBeOpen) throw cannotBeOpen(written, end);
    return { ...term, die: { sides, explodes: diceCount === 1 }, open: diceCount === 2, end: end + 1 };
  }
  if (canBeOpen && follower === "gluedMinus") throw ambiguousMinus(written, source, end);
  return canBeOpen && follower === "spacedOperand" ? { ...term, warning: readAsPlain(written) } : term;
}

function whatFollows(source: string, offset: number): "gluedMinus" | "gluedOperand" | "spacedOperand" | "nothing" {
  if (source[offset] === "-") return "gluedMinus";
  let next = offset;
  while (source[next] === " ") next++;
  const word = wordAt(source, next);
  const isOperand = word ? !isKeyword(word) && !isGivenAt(source, next) : /[\d(]/.test(source[next] ?? "");
  if (!isOperand) return "nothing";
  return next === offset ? "gluedOperand" : "spacedOperand";
}

function readSuffixes(suffixes: string, sides: number, at: number): { die: Die; keep?: Keep } {
  let die: Die = { sides, explodes: false };
  let keep: Keep | undefined;
  for (const [suffix, mode, number] of suffixes.matchAll(SUFFIX)) {
    const isReroll = mode?.startsWith("r");
    if (suffix === "!" ? die.explodes : isReroll ? die.reroll : keep) {
      throw syntaxError(
        "repeated-suffix",
        at,
        `"${suffix}" is one too many: dice take one "!", one reroll and one keep or drop.`,
        `„${suffix}“ je navíc: kostky mohou mít jeden „!“, jedno přehazování a jeden výběr.`,
      );
    }
    if (suffix === "!") die = { ...die, explodes: true };
    else if (isReroll) die = { ...die, reroll: { face: Number(number), once: mode === "ro" } };
    else keep = { mode: mode as Keep["mode"], count: number === "" ? 1 : Number(number) };
  }
  return { die, keep };
}

function checkDie({ sides, explodes, reroll }: Die, at: number): void {
  if (sides < 1) {
    throw syntaxError("no-sides", at, "A die needs at least one side.", "Kostka musí mít aspoň jednu stěnu.");
  }
  if (sides > LIMITS.sides) throw faults.sidesLimit(at);
  if (reroll && (reroll.face < 1 || reroll.face > sides)) {
    throw syntaxError(
      "no-such-face",
      at,
      `A k${sides} has no face ${reroll.face} to reroll.`,
      `Na k${sides} není číslo ${reroll.face}, které by se dalo přehodit.`,
    );
  }
  const removesFace = reroll && !reroll.once;
  if (removesFace && sides === 1) {
    throw syntaxError(
      "always-rerolls",
      at,
      "This die would reroll for ever: it has no other face.",
      "Tato kostka by se přehazovala donekonečna: jiné číslo na ní není.",
    );
  }
  if (explodes && (sides === 1 || (removesFace && sides === 2 && reroll.face === 1))) {
    throw syntaxError(
      "always-explodes",
      at,
      "This die would explode for ever: it always shows its highest face.",
      "Tato kostka by explodovala donekonečna: vždy na ní padne nejvyšší číslo.",
    );
  }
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
