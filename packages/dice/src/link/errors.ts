import { distanceBetween, foldName, formatCount, type Noun, nearest } from "@kostka/base";
import { LIMITS } from "../limits.ts";
import { syntaxError } from "../notation/syntax-error.ts";
import type { Definition, Statement } from "../program.ts";
import { namesWritten } from "../walk.ts";

/** A known name that this one may be a slip for. */
export function guessAt(name: string, known: readonly string[]): string | undefined {
  const guess = nearest(name, known);
  if (guess === undefined) return undefined;
  const distance = distanceBetween(name, guess);
  // Two letters that have changed places count as two edits.
  const isSwap = distance === 2 && name.length > 3 && [...name].sort().join() === [...guess].sort().join();
  return isSwap || distance <= Math.min(3, name.length / 3) ? guess : undefined;
}

export function noResult(at: number): Error {
  return syntaxError(
    "no-result",
    at,
    "There is no result. End with what you want to know, such as 2k6 + 3.",
    "Chybí výsledek. Na konec napište, co chcete zjistit, třeba 2k6 + 3.",
  );
}

/** `own` are the statements of the name's function or of the top level, and `top` always those of the top level. */
export function noValue(
  name: string,
  at: number,
  { own, top, known }: { own: readonly Statement[]; top: readonly Statement[]; known: readonly string[] },
): Error {
  const isOutput = own.some((it) => it.kind === "output" && foldName(it.name ?? "") === foldName(name));
  if (namesWritten(own).includes(name) || isOutput) {
    const [en, cs] = isOutput ? ["; an output is not a variable", "; output proměnnou nevytváří"] : ["", ""];
    return syntaxError(
      "maybe-unset",
      at,
      `${name} may have no value yet at this point${en}. Set it beforehand: ${name} = ….`,
      `Proměnná ${name} tu ještě nemusí mít hodnotu${cs}. Nastavte ji předem: ${name} = ….`,
    );
  }
  if (namesWritten(top).includes(name)) {
    return syntaxError(
      "unknown-name",
      at,
      `A function does not see the variables outside it. Pass ${name} to it as an argument.`,
      `Funkce nevidí na proměnné, které jsou mimo ni. Předejte jí ${name} jako argument.`,
    );
  }
  const [, count, die] = /^(.+)([kd]\d+)$/.exec(name) ?? [];
  if (die && (/^[kd]\d+$/.test(count) || namesWritten(own).some((it) => foldName(it) === foldName(count)))) {
    return syntaxError(
      "unknown-name",
      at,
      `${name} has no value. For that many dice write (${count})${die}.`,
      `${name} nemá hodnotu. Počet kostek patří do závorky: (${count})${die}.`,
    );
  }
  const guess = guessAt(name, [...namesWritten(own), ...known]);
  return syntaxError(
    "unknown-name",
    at,
    `${name} has no value. Give it one, as in ${name}=2.${guess ? ` Or did you mean "${guess}"?` : ""}`,
    `${name} nemá hodnotu. Zadejte ji, třeba ${name}=2.${guess ? ` Nebo to má být „${guess}“?` : ""}`,
  );
}

/** For a script that has only functions, to which nothing can give a value from outside. */
export function notInFunction(name: string, at: number, known: readonly string[]): Error {
  const guess = guessAt(name, known);
  return syntaxError(
    "unknown-name",
    at,
    `${name} is not a parameter or a variable of this function.${guess ? ` Did you mean "${guess}"?` : ""}`,
    `${name} není parametr ani proměnná této funkce.${guess ? ` Nemá to být „${guess}“?` : ""}`,
  );
}

export function noSuchFunction(name: string, at: number): Error {
  return syntaxError(
    "unknown-function",
    at,
    `There is no function "${name}". Write it with def.`,
    `Funkce „${name}“ neexistuje. Napište ji pomocí def.`,
  );
}

export function wholeSharedList(name: string, at: number): Error {
  return syntaxError(
    "whole-shared-list",
    at,
    `${name} is a shared list, and can be used only as ${name}[i], len(${name}) or count(${name}[i..j] > x).`,
    `${name} je sdílený seznam a lze ho použít jen jako ${name}[i], len(${name}) nebo count(${name}[i..j] > x).`,
  );
}

const ARGUMENT: Noun = { en: ["argument", "arguments"], cs: ["argument", "argumenty", "argumentů", "argumentu"] };

export function wrongArity(
  { name, parameters }: Pick<Definition, "name" | "parameters">,
  given: number,
  at: number,
): Error {
  const form = `${name}(${parameters.join(", ")})`;
  return syntaxError(
    "wrong-arguments",
    at,
    `${form} takes ${formatCount(parameters.length, ARGUMENT, "en")}, not ${given}.`,
    `Funkce ${form} má ${formatCount(parameters.length, ARGUMENT, "cs")}, ne ${given}.`,
  );
}

export function recursion(circle: readonly string[], at: number): Error {
  const path = [...circle, circle[0]].join(" → ");
  return syntaxError(
    "recursion",
    at,
    `${circle[0]} is defined by itself (${path}), which is not allowed. To repeat something, use while or for.`,
    `${circle[0]} se odvolává na sebe (${path}), a to nejde. K opakování použijte while nebo for.`,
  );
}

export function callsTooDeep(at: number): Error {
  return syntaxError(
    "nesting-limit",
    at,
    `The limit for calls within calls is ${LIMITS.nesting} levels, fewer where they stand in brackets or blocks. Use a loop.`,
    `Volání lze vnořovat nejvýše do hloubky ${LIMITS.nesting}, v závorkách a blocích méně. Použijte cyklus.`,
  );
}
