import { text } from "@kostka/base";
import { choice } from "../../system/parameter.ts";
import { question } from "../../system/question.ts";
import { difficultyLine, withSplit } from "../../system/split.ts";
import { FATES, PROFESSIONS, PROPERTY_IDS } from "../names.ts";
import type { DrdplusBook } from "../settings.ts";
import FATE from "./fate.kostka.ts";

export const fate = question({
  id: "drdplus fate",
  title: text("Fate by dice", "Osud podle kostek"),
  summary: text(
    "The points that a die for each property gives a new character, against spending them by choice.",
    "Kolik bodů dá nové postavě hod za každou vlastnost, ve srovnání s volným rozdělením.",
  ),
  parameters: { fate: choice(text("Fate", "Osud"), FATES) },
  example: { fate: "exceptional" },
  plan(values, book: DrdplusBook) {
    const { rules } = book;
    const { primary, secondary } = rules.fateDice[values.fate];
    const chosen = rules.fatePoints[values.fate].primary + rules.fatePoints[values.fate].secondary;
    const primaries = PROFESSIONS.fighter.primary.length;
    const secondaries = PROPERTY_IDS.length - primaries;
    const rolls = (count: number, increases: readonly number[]): string =>
      `repeat(${count}, table(1k6, 1, [${increases.join(", ")}]))`;
    const labels = {
      points: text("Points", "Body"),
      better: text(
        `The dice give more points than the ${chosen} of a choice`,
        `Kostky dají víc bodů než volba (${chosen})`,
      ),
      same: text("As many points", "Stejný počet bodů"),
      worse: text("Fewer points", "Méně bodů"),
    };
    const rule = book.plan(FATE, { primaries, primary, secondaries, secondary, chosen }, labels);
    const thresholds = [difficultyLine(chosen, false)];
    return {
      ...withSplit(rule, { of: "points", value: "t", parts: ["worse", "same", "better"], thresholds }, book),
      short: `${rolls(primaries, primary)} + ${rolls(secondaries, secondary)}`,
    };
  },
});
