import { formatNumber, KostkaError, text } from "@kostka/base";
import { keptCount, largestScore } from "./die.ts";
import { LIMITS } from "./limits.ts";
import type { ComputedDice, Dice, Repeat, Rolls, Table } from "./program.ts";

function fault(code: string, offset: number | undefined, en: string, cs: string): KostkaError {
  return new KostkaError(code, text(en, cs), offset === undefined ? {} : { offset });
}

const en = (value: number): string => formatNumber(value, "en");
const cs = (value: number): string => formatNumber(value, "cs");

const WORK_LIMITS = ["trial-limit", "round-limit"];

/** Whether one trial ran out of work, in a loop or outside any. */
export function isPastWorkLimit({ code }: { code: string }): boolean {
  return WORK_LIMITS.includes(code);
}

/** What can go wrong while a program runs. All three engines raise these. */
export const faults = {
  divisionByZero: (at: number): KostkaError =>
    fault(
      "division-by-zero",
      at,
      "This can divide by zero. Guard it, as in: if b == 0 then 0 else a / b.",
      "Tady může dojít k dělení nulou. Ošetřete to, třeba: if b == 0 then 0 else a / b.",
    ),
  valueLimit: (at: number): KostkaError =>
    fault(
      "value-limit",
      at,
      `A value here can pass the limit of ±2^30 (${en(LIMITS.value)}). Use smaller numbers.`,
      `Hodnota tu může překročit mez ±2^30 (${cs(LIMITS.value)}). Použijte menší čísla.`,
    ),
  diceLimit: (at: number): KostkaError =>
    fault(
      "dice-limit",
      at,
      `The limit is ${en(LIMITS.dice)} dice or repeats in one term.`,
      `Kostek nebo opakování smí být naráz nejvýše ${cs(LIMITS.dice)}.`,
    ),
  poolLimit: (at: number): KostkaError =>
    fault(
      "list-limit",
      at,
      `The limit for a pool is ${en(LIMITS.entries)} dice or rolls, and this can have more.`,
      `Pool smí mít nejvýše ${cs(LIMITS.entries)} kostek nebo hodů, ale tenhle jich může mít víc.`,
    ),
  negativeCount: (at: number): KostkaError =>
    fault(
      "negative-count",
      at,
      "The number of dice or repeats can be negative here. If that should mean none, write max(0, …).",
      "Počet kostek nebo opakování tu může být záporný. Pokud se pak nemá házet, napište max(0, …).",
    ),
  noSides: (at: number): KostkaError =>
    fault(
      "no-sides",
      at,
      "A die needs at least one side, and this one can have fewer. Bound the sides, as in 1k(max(1, n)).",
      "Kostka musí mít aspoň jednu stěnu, ale tady jich může vyjít méně. Omezte počet stěn, třeba 1k(max(1, n)).",
    ),
  sidesLimit: (at: number): KostkaError =>
    fault(
      "sides-limit",
      at,
      `The limit is ${en(LIMITS.sides)} sides on a die.`,
      `Kostka smí mít nejvýše ${cs(LIMITS.sides)} stěn.`,
    ),
  nothingToChoose: (at: number): KostkaError =>
    fault(
      "nothing-to-choose",
      at,
      "best and worst need at least one roll, and this can be zero rolls.",
      "Funkce best a worst potřebují aspoň jeden hod, ale tady nemusí být žádný.",
    ),
  outsideTable: ({ at, start, entries }: Table): KostkaError =>
    fault(
      "outside-table",
      at,
      `The value can fall outside the table, which covers ${start} to ${start + entries.length - 1}. Add entries, or bound the value with min and max.`,
      `Hodnota může padnout mimo tabulku, která pokrývá ${start} až ${start + entries.length - 1}. Doplňte položky, nebo hodnotu omezte pomocí min a max.`,
    ),
  outsideList: (at: number): KostkaError =>
    fault(
      "outside-list",
      at,
      "The index can fall outside the list. Entries count from 1 to len(…), or from -1 backwards; bound the index with min and max.",
      "Číslo položky může padnout mimo seznam. Položky se počítají od 1 do len(…), nebo od -1 pozpátku; omezte ho pomocí min a max.",
    ),
  outsideShared: (at: number, name: string, index: number, length: number): KostkaError =>
    fault(
      "outside-list",
      at,
      `There is no entry ${index} in ${name}, which has ${length}.`,
      `Seznam ${name} nemá položku ${index}; počet položek je ${length}.`,
    ),
  emptyList: (at: number): KostkaError =>
    fault(
      "empty-list",
      at,
      "min and max need at least one entry, and this list can be empty. Guard it, as in: if len(p) == 0 then 0 else max(p).",
      "Funkce min a max potřebují aspoň jednu položku, ale tento seznam může být prázdný. Ošetřete to, třeba: if len(p) == 0 then 0 else max(p).",
    ),
  impossibleCondition: (at: number): KostkaError =>
    fault(
      "impossible-condition",
      at,
      'The condition after "given" can never hold, so no case is left to count. Loosen it.',
      "Podmínka za „given“ nemůže nikdy platit, takže nezbývá žádný případ. Zmírněte ji.",
    ),
  endlessLoop: (at: number): KostkaError =>
    fault(
      "endless-loop",
      at,
      "This loop cannot end: it can reach a state where its condition stays true for ever.",
      "Tento cyklus nemusí nikdy skončit: může se stát, že jeho podmínka už bude platit napořád.",
    ),
  roundLimit: (at: number, steps: number = LIMITS.trialSteps): KostkaError =>
    fault(
      "round-limit",
      at,
      `This loop can run past the limit for one trial, which is ${en(steps)} steps (dice and operations). Count the rounds and stop earlier.`,
      `Tento cyklus může běžet příliš dlouho: jeden pokus smí mít nejvýše ${cs(steps)} kroků (hodů a operací). Počítejte kola a ukončete ho dřív.`,
    ),
  heavyFunction: (code: string, at: number): KostkaError =>
    fault(
      code,
      at,
      `One call of this function can take more than ${en(LIMITS.trialSteps)} steps (dice and operations). Use fewer dice, repeats or calls.`,
      `Jedno volání této funkce může mít víc než ${cs(LIMITS.trialSteps)} kroků (hodů a operací). Uberte kostky, opakování nebo volání.`,
    ),
  trialLimit: (steps: number = LIMITS.trialSteps): KostkaError =>
    fault(
      "trial-limit",
      undefined,
      `This runs past the limit for one trial, which is ${en(steps)} steps (dice and operations). Use fewer dice, repeats or rounds.`,
      `Výpočet je příliš dlouhý: jeden pokus smí mít nejvýše ${cs(steps)} kroků (hodů a operací). Uberte kostky, opakování nebo kola.`,
    ),
};

/** Refuses a number of dice or repeats that the term cannot take. */
export function checkCount(node: Dice | Repeat | Rolls, count: number): void {
  if (count < 0) throw faults.negativeCount(node.at);
  if (node.kind === "rolls" && count > LIMITS.entries) throw faults.poolLimit(node.at);
  if (count > LIMITS.dice) throw faults.diceLimit(node.at);
  if (node.kind === "repeat") {
    if (count === 0 && node.mode !== "repeat") throw faults.nothingToChoose(node.at);
  } else if (node.kind === "dice" && keptCount(count, node.keeps) * largestScore(node.die) > LIMITS.value) {
    throw faults.valueLimit(node.at);
  }
}

/** Refuses a count or sides that the term cannot take, and gives the plain dice that they make. */
export function checkComputedDice({ at }: ComputedDice, count: number, sides: number): Dice {
  if (sides < 1) throw faults.noSides(at);
  if (sides > LIMITS.sides) throw faults.sidesLimit(at);
  const dice: Dice = { kind: "dice", at, count: { kind: "number", at, value: count }, die: { sides } };
  checkCount(dice, count);
  return dice;
}
