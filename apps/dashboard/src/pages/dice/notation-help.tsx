import { type Text, text } from "@kostka/base";
import type { VNode } from "preact";
import { say, translate } from "../../state/preferences.ts";

const NOTATION: readonly (readonly [string, Text])[] = [
  ["2k6, 1k10, k%", text("dice; d works for k", "kostky; místo k lze psát d")],
  ["2k6+", text("the open-ended DrD+ roll; to add, 2k6+ + 3", "otevřený hod DrD+; přičítá se 2k6+ + 3")],
  ["1k6!", text("explodes on the highest face", "exploduje na nejvyšším čísle")],
  [
    "4k6kh3, kl, dh, dl",
    text("keep or drop the highest or lowest", "ponechat či odložit nejvyšší nebo nejnižší kostky"),
  ],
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
  [
    "> >= == != and or not",
    text("comparisons and conditions, which give a yes or no", "porovnání a podmínky; dávají ano, nebo ne"),
  ],
  [
    "repeat(3, x), best, worst",
    text("sum, highest or lowest of several rolls", "součet, nejvyšší či nejnižší z více hodů"),
  ],
  ["if c then a else b", text("a if the condition holds, or else b", "a, platí-li podmínka, jinak b")],
  ["a = 1k6; a * a", text("a name holds one roll", "jméno si pamatuje jeden hod")],
];

export function NotationHelp(): VNode {
  return (
    <details>
      <summary>{say("How to write rolls", "Jak se hody zapisují")}</summary>
      <p class="hint">
        {say(
          "Start typing a word, such as “advantage”, and the functions and settings that match are offered. Ctrl+Space offers them all.",
          "Začněte psát slovo, třeba „výhoda“, a nabídnou se odpovídající funkce a nastavení. Ctrl+mezerník nabídne všechny.",
        )}
      </p>
      <dl class="notation">
        {NOTATION.map(([form, meaning]) => (
          <div key={form}>
            <dt>
              <code>{form}</code>
            </dt>
            <dd>{translate(meaning)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
