import { text, within } from "@kostka/base";
import type { Modifier } from "../../system/modifiers.ts";
import { choice, number, numbers } from "../../system/parameter.ts";
import { around, question } from "../../system/question.ts";
import { MOST_THRESHOLDS, planTiers } from "../../system/tiers.ts";
import { BONUS_OR_MALUS, bonusOrMalus } from "../modifier.ts";
import { BONUS, comparisonRoll, DIFFICULTY, qualityRoll, successRoll, TIES, UNIT } from "../rolls.ts";
import { measureOf, QUANTITIES, unitOf } from "../scale.ts";
import type { DrdplusBook } from "../settings.ts";

function modifiersOf({ bonus, modifier }: { bonus: number; modifier: number }): Modifier[] {
  return [{ label: BONUS.label, value: bonus }, ...bonusOrMalus(modifier)];
}

export const success = question({
  id: "drdplus success",
  title: text("Success roll", "Hod na úspěch"),
  summary: text("The bonus and the roll must reach the difficulty.", "Bonus s hodem musí dosáhnout obtížnosti."),
  parameters: { bonus: BONUS, difficulty: DIFFICULTY, modifier: BONUS_OR_MALUS },
  example: { bonus: 3, difficulty: 12 },
  plan: (values, book: DrdplusBook) => successRoll(book, modifiersOf(values), values.difficulty),
  axes: ({ bonus, difficulty }) => around("difficulty", difficulty, "bonus", bonus),
});

export const extended = question({
  id: "drdplus extended",
  title: text("Extended roll", "Rozšířený hod na úspěch"),
  summary: text(
    "One roll against several thresholds. The highest one reached counts.",
    "Jeden hod proti několika prahům. Platí nejvyšší dosažený.",
  ),
  parameters: {
    bonus: BONUS,
    thresholds: numbers(text("Thresholds", "Prahy"), 1, MOST_THRESHOLDS),
    modifier: BONUS_OR_MALUS,
  },
  example: { bonus: 4, thresholds: [10, 13, 16] },
  plan(values, book: DrdplusBook) {
    const tiers = values.thresholds.toSorted((a, b) => a - b).map((from) => ({ from }));
    return within({ path: ["thresholds"] }, () =>
      planTiers({ dice: book.die, modifiers: modifiersOf(values) }, tiers, undefined, book),
    );
  },
  axes: ({ bonus }) => around("bonus", bonus),
});

export const comparison = question({
  id: "drdplus comparison",
  title: text("Comparison roll", "Hod na porovnání"),
  summary: text("Both sides roll, and the higher total wins.", "Házejí obě strany a vyšší výsledek vyhrává."),
  parameters: {
    bonus: BONUS,
    against: number(text("Opponent's bonus", "Bonus protivníka")),
    ties: choice(text("A tie", "Remíza"), TIES),
    modifier: BONUS_OR_MALUS,
  },
  example: { bonus: 2, against: 0 },
  plan: (values, book: DrdplusBook) => comparisonRoll(book, modifiersOf(values), values.against, values.ties),
  axes: ({ bonus, against }) => around("against", against, "bonus", bonus),
});

export const quality = question({
  id: "drdplus quality",
  title: text("Quality roll", "Hod na kvalitu"),
  summary: text(
    "The total is itself the result: a bonus that the table turns into real units.",
    "Výsledkem je sám součet: bonus, který tabulka převede na skutečné jednotky.",
  ),
  parameters: {
    bonus: BONUS,
    quantity: choice(text("Quantity", "Veličina"), { ...QUANTITIES, none: text("none", "žádná") }),
    unit: UNIT,
    modifier: BONUS_OR_MALUS,
  },
  clears: { quantity: "unit" },
  example: { bonus: 5, quantity: "distance" },
  plan(values, book: DrdplusBook) {
    const { quantity } = values;
    const unit = quantity === "none" ? undefined : within({ path: ["unit"] }, () => unitOf(quantity, values.unit));
    return qualityRoll(
      book,
      { modifiers: modifiersOf(values) },
      text("Quality", "Kvalita"),
      unit && measureOf(book.rules, unit),
    );
  },
});
