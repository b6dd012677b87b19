import { text } from "@kostka/base";
import { build } from "@kostka/dice";
import { GROUP } from "../../system/group-titles.ts";
import { fromGm, GM_MODIFIER, totalOf } from "../../system/modifiers.ts";
import { flag, number, optional } from "../../system/parameter.ts";
import { axis, question } from "../../system/question.ts";
import { withSplit } from "../../system/split.ts";
import { HIT_POINTS, lifeAssumptions } from "../life.ts";
import type { HlidkaBook } from "../settings.ts";
import BREATH from "./breath.kostka.ts";

const BONUS = text("ODO + Výdrž", "ODO + Výdrž");

export const breath = question({
  id: "hlidka breath",
  title: text("Drowning and suffocation", "Utonutí a udušení"),
  summary: text(
    "How long a character stays conscious without air. Once the breath runs out, each round hurts more than the last.",
    "Jak dlouho postava vydrží bez vzduchu při vědomí. Když dojde dech, každé kolo zraní víc než předchozí.",
  ),
  parameters: {
    bonus: number(BONUS),
    hitPoints: HIT_POINTS,
    unprepared: flag(text("No time to take a breath", "Bez nádechu")),
    rounds: optional(number(text("Rounds without air", "Počet kol bez vzduchu"), { min: 0, max: 100_000 })),
    modifier: GM_MODIFIER,
  },
  groups: [
    { title: GROUP.character, keys: ["bonus", "hitPoints"] },
    { title: GROUP.circumstances, keys: ["rounds", "modifier", "unprepared"] },
  ],
  example: { bonus: 7, hitPoints: 30, rounds: 15 },
  plan({ bonus, hitPoints, unprepared, rounds, modifier }, book: HlidkaBook) {
    const { rules } = book;
    const ignoredBecause = unprepared ? text("there is no roll without a breath", "bez nádechu se nehází") : undefined;
    const modifiers = [{ label: BONUS, value: bonus }, ...fromGm(modifier)].map((it) => ({ ...it, ignoredBecause }));
    const total = totalOf(modifiers);
    const held = unprepared ? rules.unpreparedRounds : book.show(build.call("hlidka.heldBreath", total));
    const { roundSeconds, firstAidMinutes } = rules;
    const labels = {
      round: text("Round of passing out", "Kolo ztráty vědomí"),
      ...(rounds !== undefined && {
        conscious: text("Still conscious after those rounds", "Po těchto kolech stále při vědomí"),
      }),
    };
    const rule = book.plan(BREATH, { bonus: total, hitPoints, unprepared, rounds }, labels);
    const split = rounds !== undefined && {
      ...{ of: "round", value: build.apply("held", "+", "n"), parts: ["", "conscious"] },
      otherwise: text("Has passed out", "Už v bezvědomí"),
      thresholds: [{ from: rounds + 1, label: text("Air again", "Nádech") }],
    };
    return {
      ...(split ? withSplit(rule, split, book) : rule),
      short: `${held} → ${book.show(build.call("hlidka.drowningDamage", build.value("n")))}`,
      modifiers,
      notes: [
        text(
          `A round is ${roundSeconds} s. First aid must come within ${firstAidMinutes} min of passing out.`,
          `Kolo trvá ${roundSeconds} s. První pomoc musí přijít do ${firstAidMinutes} min od ztráty vědomí.`,
        ),
      ],
      assumptions: [...lifeAssumptions(book, false), ...(unprepared ? book.assuming("unpreparedRounds") : [])],
    };
  },
  axes({ bonus, modifier, hitPoints, unprepared }, { roundSeconds }) {
    const held = unprepared ? 0 : Math.max(0, bonus + modifier);
    const last = held + (unprepared ? 2 : 12) + Math.ceil(Math.sqrt(hitPoints));
    return { along: { ...axis("rounds", Math.max(0, held - 12), last), seconds: roundSeconds } };
  },
});
