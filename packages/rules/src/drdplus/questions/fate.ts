import { text } from "@kostka/base";
import { lines } from "../../script.ts";
import { choice } from "../../system/parameter.ts";
import { question } from "../../system/question.ts";
import { FATES, PROFESSIONS, PROPERTY_IDS } from "../names.ts";

export const fate = question({
  id: "drdplus fate",
  title: text("Fate by dice", "Osud podle kostek"),
  summary: text(
    "The points that a die for each property gives a new character, against spending them by choice.",
    "Kolik bodů dá nové postavě hod za každou vlastnost, ve srovnání s volným rozdělením.",
  ),
  parameters: { fate: choice(text("Fate", "Osud"), FATES) },
  example: { fate: "exceptional" },
  plan(values, { drdplus }) {
    const { primary, secondary } = drdplus.fateDice[values.fate];
    const chosen = drdplus.fatePoints[values.fate].primary + drdplus.fatePoints[values.fate].secondary;
    const primaries = PROFESSIONS.fighter.primary.length;
    const rolls = (count: number, increases: readonly number[]): string =>
      `repeat(${count}, table(1k6, 1, [${increases.join(", ")}]))`;
    const sum = `${rolls(primaries, primary)} + ${rolls(PROPERTY_IDS.length - primaries, secondary)}`;
    return {
      script: lines(
        `t = ${sum}`,
        "output points = t",
        `output better = t > ${chosen}`,
        `output same = t == ${chosen}`,
        `output worse = t < ${chosen}`,
      ),
      short: sum,
      labels: {
        points: text("Points", "Body"),
        better: text(
          `The dice give more points than the ${chosen} of a choice`,
          `Kostky dají víc bodů než volba (${chosen})`,
        ),
        same: text("As many points", "Stejně bodů"),
        worse: text("Fewer points", "Méně bodů"),
      },
    };
  },
});
