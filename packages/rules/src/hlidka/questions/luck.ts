import { text } from "@kostka/base";
import { build, type Expression, LIMITS } from "@kostka/dice";
import { LABELS } from "../../system/check.ts";
import { fromGm, GM_MODIFIER } from "../../system/modifiers.ts";
import { number, withDefault } from "../../system/parameter.ts";
import { question } from "../../system/question.ts";
import { plus } from "../../system/sums.ts";
import type { HlidkaBook } from "../settings.ts";
import LUCK from "./luck.kostka.ts";

export const luck = question({
  id: "hlidka luck",
  title: text("Luck roll", "Hod na štěstí"),
  summary: text(
    "The GM and a player roll the same die. A higher roll by the GM mostly means bad news. The modifier goes to the player.",
    "PJ a hráč hodí stejnou kostkou. Vyšší hod PJ většinou věstí potíže. Opravu dostává hráč.",
  ),
  parameters: {
    die: withDefault(number(text("Sides of the die", "Počet stěn kostky"), { min: 1, max: LIMITS.sides }), 10),
    modifier: GM_MODIFIER,
  },
  example: { die: 10 },
  plan({ die: sides, modifier }, book: HlidkaBook) {
    const die: Expression = { kind: "dice", at: 0, count: build.value(1), die: { sides } };
    const labels = {
      gmHigher: text("The GM rolls higher", "PJ hodí víc"),
      tie: LABELS.tie,
      playerHigher: text("The player rolls higher", "Hráč hodí víc"),
    };
    return {
      ...book.plan(LUCK, { die, modifier }, labels),
      short: `${book.show(die)} | ${book.show(plus(die, modifier))}`,
      modifiers: fromGm(modifier),
    };
  },
});
