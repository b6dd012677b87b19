import { type Text, text } from "@kostka/base";
import { build } from "@kostka/dice";
import { LABELS } from "../../system/check.ts";
import { fromGm, GM_MODIFIER } from "../../system/modifiers.ts";
import { choice, numbers } from "../../system/parameter.ts";
import { around, question } from "../../system/question.ts";
import { plus } from "../../system/sums.ts";
import type { HlidkaBook } from "../settings.ts";
import CONTEST from "./contest.kostka.ts";

const ORDINALS = [
  text("first", "první"),
  text("second", "druhý"),
  text("third", "třetí"),
  text("fourth", "čtvrtý"),
  text("fifth", "pátý"),
  text("sixth", "šestý"),
];

function wins(place: number): Text {
  const ordinal = ORDINALS.at(place - 1);
  return ordinal
    ? text(`The ${ordinal.en} wins`, `Vyhraje ${ordinal.cs}`)
    : text(`Number ${place} wins`, `Vyhraje ${place}. v pořadí`);
}

export const contest = question({
  id: "hlidka contest",
  title: text("Contest", "Porovnávací hod"),
  summary: text(
    "Two or more roll, and the highest wins. The GM's modifier goes to the first.",
    "Házejí dva nebo více a nejvyšší vyhrává. Opravu od PJ dostává první.",
  ),
  parameters: {
    bonus: numbers(text("Each contestant's bonus", "Bonusy všech, kdo házejí"), 2, 30),
    ties: choice(text("A tie", "Remíza"), {
      reroll: text("is rolled again", "hází se znovu"),
      stand: text("stands", "platí"),
    }),
    modifier: GM_MODIFIER,
  },
  example: { bonus: [3, 0, 1] },
  plan({ bonus, ties, modifier }, book: HlidkaBook) {
    const bonuses = bonus.map((value, index) => value + (index === 0 ? modifier : 0));
    const outputs = [
      ...bonuses.map((_, index) => build.output(String(index + 1), build.apply("winner", "==", index + 1))),
      build.output("tie", "tied"),
    ];
    const bindings = { bonuses, everyone: bonuses.map(() => 1), tiesAreRolledAgain: ties === "reroll" };
    const winners = bonus.map((_, index) => [index + 1, wins(index + 1)]);
    return {
      ...book.plan([CONTEST, ...outputs], bindings, { ...Object.fromEntries(winners), tie: LABELS.tie }),
      short: bonuses.map((value) => book.show(plus(book.die, value))).join(" | "),
      modifiers: fromGm(modifier),
      assumptions: ties === "reroll" && bonus.length > 2 ? book.assuming("contestReroll") : [],
    };
  },
  axes: ({ bonus, modifier }) => (bonus.length <= 4 ? around("modifier", modifier) : undefined),
});
