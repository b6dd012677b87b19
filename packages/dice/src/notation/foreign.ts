// Warnings for what we take, and another tool reads differently.
import { type Text, text } from "@kostka/base";
import { extremesOf } from "../die.ts";
import { matchAt } from "./characters.ts";
import type { Suffixed } from "./suffixes.ts";
import type { Token } from "./tokens.ts";

const GLUED = /([<>]=?|==|[≥≤])(-?\d+(?![\w(]))?/y;
const AS_ROLL20: Readonly<Record<string, string>> = { ">": ">=", "<": "<=", "==": "=", "≥": ">=", "≤": "<=" };

/** `5d10>7` and `3d6!>5` compare the sum. Warns where they look like Roll20's tests of each die. */
export function gluedComparison(
  written: string,
  { die, passesLast }: Suffixed,
  count: number | undefined,
  source: string,
  end: number,
): Text | undefined {
  const [comparison, sign, digits] = matchAt(GLUED, source, end) ?? [];
  if (comparison === undefined || die.passes || passesLast) return undefined;
  const [, top] = extremesOf(die);
  const test = (AS_ROLL20[sign] ?? sign) + Math.min(top, Number(digits ?? top));
  const whole = written + (digits === undefined ? `${sign}…` : comparison);
  const unexploded = written.replace(/(?:!!?|(?<=[\df%}])xo?)$/i, "");
  if (unexploded !== written) {
    return text(
      `"${whole}" compares the sum of the dice. To explode on those faces, as in Roll20, write "${unexploded}x${test}".`,
      `„${whole}“ porovnává součet kostek. Mají-li explodovat na těchto číslech jako v Roll20, napište „${unexploded}x${test}“.`,
    );
  }
  if ((count ?? 2) < 2 || !(Number(digits) <= top)) return undefined;
  return text(
    `"${whole}" compares the sum of the dice. To count the dice that pass, as in Roll20, write "${written}cs${test}".`,
    `„${whole}“ porovnává součet kostek. Mají-li se počítat úspěšné kostky jako v Roll20, napište „${written}cs${test}“.`,
  );
}

/** Roll20's attack macros mark critical hits with `1d20cs>19`. */
export function criticalRange(written: string): Text[] {
  if (!/^1?d20cs>?\d+$/i.test(written)) return [];
  return [
    text(
      `"${written}" is 1 if the die passes and 0 if not, as in Foundry. In Roll20, cs only colours the roll: leave it out.`,
      `„${written}“ je 1, když kostka uspěje, a jinak 0, jako ve Foundry. V Roll20 „cs“ hod jen obarví; pokud vám šlo o to, vynechte ho.`,
    ),
  ];
}

/** To AnyDice, whose scripts have `output`, `2d(d6 + 1)` is two rolls of what the brackets hold. */
export function diceAsSides(tokens: readonly Token[]): Text[] {
  if (!tokens.some(({ kind, text: word }) => kind === "symbol" && word === "output")) return [];
  const hasRolledSides = tokens.some(({ kind, text: head }, index) => {
    if (kind !== "diceHead" || !/d$/i.test(head)) return false;
    return tokens.slice(index).find((it) => it.kind === "dice" || it.text === ")")?.kind === "dice";
  });
  if (!hasRolledSides) return [];
  return [
    text(
      "The roll in d(…) gives the number of sides. To add up such rolls, as AnyDice does, write repeat(2, d6 + 1) for 2d(d6 + 1).",
      "Hod v d(…) určuje počet stěn. Mají-li se takové hody sčítat jako v AnyDice, místo 2d(d6 + 1) napište repeat(2, d6 + 1).",
    ),
  ];
}
