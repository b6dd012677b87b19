import { formatSigned, text } from "@kostka/base";
import { build } from "@kostka/dice";
import { LABELS } from "../../system/check.ts";
import { fromGm, GM_MODIFIER } from "../../system/modifiers.ts";
import { choice, numbers } from "../../system/parameter.ts";
import { around, question } from "../../system/question.ts";
import { plus } from "../../system/sums.ts";
import type { HlidkaBook } from "../settings.ts";
import CONTEST from "./contest.kostka.ts";

export const contest = question({
  id: "hlidka contest",
  title: text("Contest", "Porovnávací hod"),
  summary: text(
    "Two or more roll, and the highest wins. The GM's modifier goes to the first.",
    "Házejí dva nebo více a nejvyšší vyhrává. Opravu od PJ dostává první.",
  ),
  parameters: {
    bonus: numbers(text("Each contestant's bonus", "Bonusy soupeřů"), 2, 30),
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
    // Without the GM's modifier, which a chart varies under the same label.
    const winners = bonus.map((value, index) => {
      const [place, signed] = [index + 1, formatSigned(value, "en")];
      return [place, text(`Contestant ${place} (${signed}) wins`, `Vyhraje ${place}. účastník (${signed})`)];
    });
    return {
      ...book.plan([CONTEST, ...outputs], bindings, { ...Object.fromEntries(winners), tie: LABELS.tie }),
      short: bonuses.map((value) => book.show(plus(book.die, value))).join(" | "),
      modifiers: fromGm(modifier),
      assumptions: ties === "reroll" && bonus.length > 2 ? book.assuming("contestReroll") : [],
    };
  },
  axes: ({ bonus, modifier }) => (bonus.length <= 4 ? around("modifier", modifier) : undefined),
});
