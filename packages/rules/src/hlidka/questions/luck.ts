import { text } from "@kostka/base";
import { LIMITS } from "@kostka/dice";
import { lines, plus } from "../../script.ts";
import { LABELS } from "../../system/check.ts";
import { fromGm, GM_MODIFIER } from "../../system/modifiers.ts";
import { number, withDefault } from "../../system/parameter.ts";
import { question } from "../../system/question.ts";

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
  plan({ die, modifier }) {
    const [gm, player] = [`1k${die}`, plus(`1k${die}`, modifier)];
    return {
      script: lines(
        `lead = max(-1, min(1, ${gm} - (${player})))`,
        "output gmHigher = lead > 0",
        "output tie = lead == 0",
        "output playerHigher = lead < 0",
      ),
      short: `${gm} | ${player}`,
      labels: {
        gmHigher: text("The GM rolls higher", "PJ hodí víc"),
        tie: LABELS.tie,
        playerHigher: text("The player rolls higher", "Hráč hodí víc"),
      },
      modifiers: fromGm(modifier),
    };
  },
});
