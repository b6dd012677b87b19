// What the Dice page offers to whoever has not written a roll before.
import { type Text, text } from "@kostka/base";
import arrays from "../../../../examples/dice/arrays.kostka?raw";
import middleDie from "../../../../examples/dice/middle-die.kostka?raw";
import mixed from "../../../../examples/dice/mixed.kostka?raw";
import paired from "../../../../examples/dice/paired.kostka?raw";
import sets from "../../../../examples/dice/sets.kostka?raw";
import straight from "../../../../examples/dice/straight.kostka?raw";
import successes from "../../../../examples/dice/successes.kostka?raw";

export const OPENING = ["2k6+", "2k6", "1k10"];

export const EXAMPLES: readonly (readonly [Text, readonly string[]])[] = [
  [text("The games' dice", "Kostky obou her"), OPENING],
  [text("Open-ended or plus three", "Otevřený hod, nebo plus tři"), ["2k6+ + 3", "2k6+3"]],
  [text("Advantage or a second roll", "Výhoda, nebo druhý hod"), ["1k10", "1k10 + 5", "best(2, 1k10)"]],
  [text("Keep the best three", "Tři nejlepší kostky"), ["3k6", "4k6kh3"]],
  [text("Exploding dice", "Explodující kostky"), ["1k6", "1k6!"]],
  [text("Several results", "Více výsledků"), ["r = 1k10\noutput hit = r > 4\noutput damage = max(0, r - 4)"]],
  [text("A loop", "Cyklus"), ["hp = 30\nn = 0\nwhile hp > 0 {\n  n = n + 1\n  hp = hp - (n)k6\n}\nn"]],
  [text("Successes in a pool", "Úspěchy v poolu"), [successes.trim()]],
  [text("Paired dice, as in Risk", "Kostky po dvojicích jako v Risku"), [paired.trim()]],
  [text("Matching sets", "Stejná čísla"), [sets.trim()]],
  [text("The longest straight", "Nejdelší postupka"), [straight.trim()]],
  [text("The best of three ability arrays", "Nejlepší ze tří sad vlastností"), [arrays.trim()]],
  [text("A mixed pool that keeps two", "Různé kostky, dvě nejlepší"), [mixed.trim()]],
  [text("A pool as a house rule for Hlídka", "Pool jako domácí pravidlo pro Hlídku"), [middleDie.trim()]],
];

export const NOTATION: readonly (readonly [string, Text])[] = [
  ["2k6, 1k10, k%", text("dice; d works for k", "kostky; místo k lze psát d")],
  ["2k6+", text("the open-ended DrD+ roll; to add, 2k6+ + 3", "otevřený hod DrD+; přičítá se 2k6+ + 3")],
  ["1k6!", text("explodes on the highest face", "exploduje na nejvyšším čísle")],
  ["4k6kh3, kl, dh, dl", text("keep or drop the highest or lowest", "ponechat či odložit nejvyšší nebo nejnižší")],
  ["1k10r1, 1k10ro1", text("reroll ones, always or once", "přehazovat jedničky, vždy nebo jednou")],
  ["4dF, k{1,1,2,5}", text("Fate dice; a die with these faces", "kostky pro Fate; kostka s těmito stěnami")],
  ["6k10cs>=7", text("how many dice show 7 or more", "na kolika kostkách padne aspoň 7")],
  [
    "3k6x>=5, 2k6r<=2, 3k6min2",
    text(
      "explode on 5 or 6; reroll 1 and 2; a 1 counts as 2",
      "exploze na 5 a 6; přehazovat 1 a 2; jednička platí za 2",
    ),
  ],
  ["pool(5k6)[2]", text("the single dice, highest first; here the second", "jednotlivé kostky od nejvyšší; zde druhá")],
  ["count(pool(8k10) >= 7)", text("how many of them pass", "kolik z nich uspěje")],
  [
    "for face, n in pool(5k6) { … }",
    text("each face, and how many dice show it", "každé číslo a na kolika kostkách padlo"),
  ],
  ["+ - * / %", text("division rounds up; % is the remainder", "dělení zaokrouhluje nahoru; % je zbytek")],
  ["> >= == != and or not", text("yes or no", "ano, nebo ne")],
  [
    "repeat(3, x), best, worst",
    text("sum, highest or lowest of several rolls", "součet, nejvyšší či nejnižší z více hodů"),
  ],
  ["if c then a else b", text("a choice", "volba")],
  ["a = 1k6; a * a", text("a name holds one roll", "jméno si pamatuje jeden hod")],
];
