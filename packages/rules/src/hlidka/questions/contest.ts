import { formatSigned, text } from "@kostka/base";
import { assuming } from "../../registry/ruleset.ts";
import { lines, plus } from "../../script.ts";
import { LABELS } from "../../system/check.ts";
import { fromGm, GM_MODIFIER } from "../../system/modifiers.ts";
import { choice, numbers } from "../../system/parameter.ts";
import { around, question } from "../../system/question.ts";

const BELOW_ANY_ROLL = -1_000_000;

/** Each contestant who is still in rolls. A new best knocks out all before it, so only the best total is carried. */
function oneRound(rolls: readonly string[]): string {
  const turns = rolls.map((roll, index) => {
    const earlierOut = rolls.slice(0, index).map((_, earlier) => `; in${earlier + 1} = 0`);
    const name = `in${index + 1}`;
    return `if ${name} { r = ${roll}; if r > best { best = r${earlierOut.join("")} } else if r < best { ${name} = 0 } }`;
  });
  return lines(`best = ${BELOW_ANY_ROLL}`, ...turns);
}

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
  plan({ bonus, ties, modifier }, rules) {
    const bonuses = bonus.map((value, index) => value + (index === 0 ? modifier : 0));
    const rolls = bonuses.map((value) => plus(rules.hlidka.checkDie, value));
    const names = rolls.map((_, index) => `in${index + 1}`);
    const allIn = names.map((name) => `${name} = 1`).join("; ");
    const stillIn = names.join(" + ");
    const again = lines(
      `while ${stillIn} > 1 {`,
      rules.hlidka.contestReroll === "everyone" && allIn,
      oneRound(rolls),
      "}",
    );
    // Without the GM's modifier, which a chart varies under the same label.
    const winners = bonus.map((value, index) => {
      const [place, signed] = [index + 1, formatSigned(value, "en")];
      return [place, text(`Contestant ${place} (${signed}) wins`, `Vyhraje ${place}. účastník (${signed})`)];
    });
    return {
      script: lines(
        allIn,
        ties === "reroll" ? again : oneRound(rolls),
        `tied = ${stillIn} > 1`,
        ...names.map((name, index) => `output "${index + 1}" = ${name} and not tied`),
        "output tie = tied",
      ),
      short: rolls.join(" | "),
      labels: { ...Object.fromEntries(winners), tie: LABELS.tie },
      modifiers: fromGm(modifier),
      assumptions: ties === "reroll" && bonus.length > 2 ? assuming(rules, "hlidka", "contestReroll") : [],
    };
  },
  explore: ({ bonus, modifier }) => (bonus.length <= 4 ? around("modifier", modifier) : undefined),
});
