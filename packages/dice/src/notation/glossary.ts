// The notation's own words, as an editor explains them.
import { type Text, text } from "@kostka/base";

/** How a word is written, and what it does. */
export type Gloss = readonly [usage: string, summary: Text];

/** Each built-in function, by its name. */
export const FUNCTION_GLOSSES: Readonly<Record<string, Gloss>> = {
  min: ["min(a, b)", text("The lowest of some numbers, or of a list", "Nejnižší z čísel nebo ze seznamu")],
  max: ["max(a, b)", text("The highest of some numbers, or of a list", "Nejvyšší z čísel nebo ze seznamu")],
  abs: ["abs(a)", text("A number without its sign", "Číslo bez znaménka")],
  floor: ["floor(a / b)", text("A division rounded down", "Dělení zaokrouhlené dolů")],
  ceil: ["ceil(a / b)", text("A division rounded up", "Dělení zaokrouhlené nahoru")],
  round: ["round(a / b)", text("A division rounded to the nearest", "Dělení zaokrouhlené na nejbližší celé číslo")],
  table: [
    "table(x, 1, [0, 1, 3])",
    text("The entry for x, where the first belongs to 1", "Položka tabulky pro x; první patří k číslu 1"),
  ],
  repeat: ["repeat(n, x)", text("The sum of n rolls of x", "Součet n hodů x")],
  best: ["best(n, x)", text("The highest of n rolls of x", "Nejvyšší z n hodů x")],
  worst: ["worst(n, x)", text("The lowest of n rolls of x", "Nejnižší z n hodů x")],
  len: ["len(p)", text("The number of entries in a list", "Počet položek seznamu")],
  sum: ["sum(p)", text("The sum of a list", "Součet seznamu")],
  sort: ["sort(p)", text("A list in order, highest first", "Seznam seřazený od nejvyššího")],
  count: ["count(p >= 7)", text("How many entries pass", "Kolik položek splní podmínku")],
  pool: ["pool(5k6)", text("The single dice, highest first", "Jednotlivé kostky od nejvyšší")],
  rolls: ["rolls(n, x)", text("A list of n rolls of x, highest first", "Seznam n hodů x od nejvyššího")],
};

/** The keywords that begin something. */
export const KEYWORD_GLOSSES: Readonly<Record<string, Gloss>> = {
  def: ["def f(x) = …", text("A function of your own", "Vlastní funkce")],
  if: ["if c then a else b", text("A choice by a condition", "Volba podle podmínky")],
  while: ["while c { … }", text("Repeats for as long as a condition holds", "Opakuje, dokud platí podmínka")],
  for: ["for i in 1..n { … }", text("Repeats for each number or entry", "Opakuje pro každé číslo či položku")],
  output: ["output x = …", text("One of several results", "Jeden z více výsledků")],
  given: ["given c", text("Counts only the cases where a condition holds", "Počítá jen případy, kdy platí podmínka")],
};
