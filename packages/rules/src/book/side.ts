// Reads one side of a printed check: the scanner leaves plain notation, which the notation's parser reads.

import { KostkaError, text, verbatim } from "@kostka/base";
import { type Expression, type Library, mapChildren, parseExpression } from "@kostka/dice";
import type { GameSystem } from "../system/game-system.ts";
import type { Scope } from "../system/scope.ts";
import { type BookSide, holdsGameDie, type Part, type Remarks, summandsOf } from "./form.ts";
import { SideScanner } from "./side-scanner.ts";

const NUMBER_CHOICES = /[+-]?\b\d+(?:(?: *\/ *[+-]?\d+){2,}|\/[+-]\d+)/u;
const DOUBTFUL_DIVISION = /(?<![*(] *)\b\d+(?:[kd]\d+ *\/ *\d*[kd]| *\/ *)\d+|^ *\d+-\d+ *$/u;

/** Books list alternatives with slashes, and ranges with a dash. Both are valid arithmetic too. */
function checkArithmetic(plain: string, { warnings }: Remarks): void {
  const choices = NUMBER_CHOICES.exec(plain);
  if (choices) {
    const words = text(
      `"${choices[0]}" gives several numbers to choose from. Keep the one that applies.`,
      `„${choices[0]}“ nabízí několik čísel na výběr. Nechte jen to, které platí.`,
    );
    throw new KostkaError("alternatives", words, { offset: choices.index });
  }
  const written = DOUBTFUL_DIVISION.exec(plain)?.[0].trim();
  if (written === undefined) return;
  warnings.push(
    text(
      `"${written}" was read as arithmetic. If it is a choice or a range, keep the one that applies.`,
      `„${written}“ se čte jako výpočet. Jde-li o výběr nebo rozmezí, nechte jen to, co platí.`,
    ),
  );
}

function parsePlain(plain: string, line: string, { warnings }: Remarks, library?: Library): Expression {
  try {
    const parsed = parseExpression(plain, library);
    warnings.push(...parsed.warnings);
    return parsed.expression;
  } catch (error) {
    if (!(error instanceof KostkaError)) throw error;
    const { offset = 0 } = error.place;
    const written = verbatim(line.slice(offset, offset + (/^_*/.exec(plain.slice(offset))?.[0].length ?? 0)));
    const [en, cs] = (["en", "cs"] as const).map((it) => error.text[it].replace(/\b_+\b/g, () => written[it] || "…"));
    throw new KostkaError(error.code, text(en, cs), { offset });
  }
}

export function readSide(part: Part, game: GameSystem, scope: Scope, isRight: boolean, remarks: Remarks): BookSide {
  const scanner = new SideScanner(part, game, scope, isRight, remarks);
  const plain = scanner.scan();
  checkArithmetic(plain, remarks);
  const restore = (node: Expression): Expression =>
    (node.kind === "variable" && scanner.replaced.get(node.at)) || mapChildren(node, restore);
  const library = scanner.namesRule ? scope.library((name) => (/^_+$/.test(name) ? 0 : undefined)) : undefined;
  const expression = restore(parsePlain(plain, part.line, remarks, library));
  const rollsDice = scope.isRandom(expression);
  const { terms } = scanner;
  const pairings = summandsOf(expression).flatMap(({ operand }) => {
    const term = operand.kind === "variable" ? terms.get(operand.name) : undefined;
    return term && !term.isBare ? term.pairings : [];
  });
  const hasDie = pairings.some(({ skills }) => skills.length > 0) ? holdsGameDie(expression, game) : rollsDice;
  return { expression, terms, rollsDice, impliesDie: pairings.length > 0 && !hasDie };
}
