import {
  formatNumber,
  formatSigned,
  idsOf,
  inEach,
  mapRecord,
  refuse,
  type Text,
  text,
  tidy,
  verbatim,
  within,
} from "@kostka/base";
import { choice, extra, number, numbers, optional, type Parameter } from "../system/parameter.ts";
import { type Calculation, calculator } from "../system/question.ts";
import { eveningTotal, experienceFor, levelOf } from "./character/levels.ts";
import { EXPERIENCE_CATEGORIES } from "./names.ts";
import { UNIT } from "./rolls.ts";
import {
  bonusOf,
  formatValue,
  hasteMalus,
  idealBonus,
  printedBonuses,
  printedRowOf,
  QUANTITIES,
  rowOf,
  sumOfBonuses,
  UNIT_ALIASES,
  UNITS,
  type Unit,
  unitOf,
  unitsOf,
  unitThatHolds,
} from "./scale.ts";
import type { DrdplusBook, DrdplusRules } from "./settings.ts";

const BONUS = text("Bonus", "Bonus");
const VALUE = text("Value", "Hodnota");
const signed = (bonus: number): Text => inEach((language) => formatSigned(bonus, language));
const positive = (label: Text): Parameter<number> => number(label, { min: 0.01, max: 1e6, whole: false });

function describeRow(rules: DrdplusRules, unit: Unit, bonus: number): Calculation {
  const { value, sixths } = rowOf(rules, unit, bonus);
  const shown = sixths
    ? text(`one, with a chance of ${sixths} in 6`, `jedna, se šancí ${sixths} ze 6`)
    : inEach((language) => formatValue(value, unit, language));
  return {
    values: { bonus, ...(sixths ? { chanceOfOne: sixths / 6 } : { value }), unit },
    lines: [
      [BONUS, signed(bonus)],
      [VALUE, shown],
    ],
  };
}

export const scale = calculator({
  id: "drdplus scale",
  title: text("Bonus ↔ value", "Bonus ↔ hodnota"),
  summary: text("The table of bonuses, in either direction.", "Převodní tabulka bonusů, oběma směry."),
  parameters: {
    quantity: choice(text("Quantity", "Veličina"), QUANTITIES, { množství: "amount" }),
    unit: UNIT,
    bonus: optional(number(BONUS)),
    value: optional(number(text("Or the value", "Nebo hodnota"), { min: 0, max: 1e9, whole: false })),
  },
  clears: { bonus: "value", value: "bonus", quantity: "unit" },
  example: { quantity: "distance", bonus: 24 },
  calculate({ quantity, unit: asked, bonus, value }, { rules }: DrdplusBook) {
    const given = within({ path: ["unit"] }, () => unitOf(quantity, asked));
    if (value !== undefined && bonus === undefined) {
      const { unit, times } = asked ? { unit: asked, times: 1 } : unitThatHolds(rules, given, value);
      const found = within({ path: ["value"] }, () =>
        bonusOf(rules, unit, unit === given ? value : Math.max(1, tidy(value / times))),
      );
      const row = describeRow(rules, unit, found);
      const tableValue = tidy(rowOf(rules, unit, found).value * times);
      return {
        values: { bonus: found, value, unit: given, tableValue },
        lines: [
          row.lines[0],
          [VALUE, inEach((language) => formatValue(value, given, language))],
          [text("Nearest row", "Nejbližší řádek"), row.lines[1][1]],
        ],
      };
    }
    if (bonus === undefined || value !== undefined) {
      throw refuse(
        "bonus-or-value",
        "Give either a bonus or a value, and not both.",
        "Zadejte buď bonus, nebo hodnotu, ne obojí.",
        "bonus",
      );
    }
    const unit = asked ?? unitsOf(quantity).find((it) => bonus <= printedBonuses(rules, it)[1]) ?? given;
    within({ path: ["bonus"] }, () => printedRowOf(rules, unit, bonus));
    return describeRow(rules, unit, bonus);
  },
});

export const sum = calculator({
  id: "drdplus sum",
  title: text("Sum of bonuses", "Součet bonusů"),
  summary: text(
    "The bonus of the sum of the values. Two equal bonuses give six more.",
    "Bonus součtu hodnot. Dva stejné bonusy dají o šest víc.",
  ),
  parameters: { bonus: numbers(text("Bonuses", "Bonusy"), 2, 50) },
  example: { bonus: [12, 6] },
  calculate({ bonus: bonuses }, { rules }: DrdplusBook) {
    const bonus = sumOfBonuses(rules, bonuses);
    return { values: { bonus }, lines: [[BONUS, signed(bonus)]] };
  },
});

const TIME_UNIT = choice<Unit>(
  text("Unit of time", "Jednotka času"),
  { minute: UNITS.minute, round: UNITS.round, hour: UNITS.hour, day: UNITS.day } as typeof UNITS,
  UNIT_ALIASES,
);

export const haste = calculator({
  id: "drdplus haste",
  title: text("Haste", "Spěch"),
  summary: text(
    "The malus for taking less time than a task needs.",
    "Postih, když postava činnosti věnuje méně času, než je obvyklé.",
  ),
  parameters: {
    standard: positive(text("Usual time", "Obvyklý čas")),
    actual: positive(text("Time taken", "Skutečný čas")),
    unit: TIME_UNIT,
  },
  example: { standard: 25, actual: 10 },
  calculate({ standard, actual, unit }, { rules }: DrdplusBook) {
    const malus = hasteMalus(rules, unit, standard, actual);
    return { values: { malus }, lines: [[text("Malus", "Postih"), signed(malus)]] };
  },
});

/** Multiplying values adds their bonuses. The values are multiplied as given: the table would round them twice. */
function product(rules: DrdplusRules, first: number, second: number, unit: string): Calculation {
  const [a, b] = [first, second].map((value) => idealBonus(rules, "m", value));
  const value = tidy(first * second);
  return {
    values: { bonus: a + b, value, unit },
    lines: [
      [
        BONUS,
        inEach(
          (language) =>
            `${formatSigned(a, language)} ${b < 0 ? "−" : "+"} ${Math.abs(b)} = ${formatSigned(a + b, language)}`,
        ),
      ],
      [VALUE, inEach((language) => `${formatNumber(value, language, 4)}\u00a0${unit}`)],
    ],
  };
}

export const distance = calculator({
  id: "drdplus distance",
  title: text("Distance from speed and time", "Vzdálenost z rychlosti a času"),
  summary: text(
    "The distance bonus is the speed bonus plus the time bonus.",
    "Bonus vzdálenosti je součet bonusů rychlosti a času.",
  ),
  parameters: {
    speed: positive(text("Metres a round", "Metry za kolo")),
    rounds: positive(text("Rounds", "Počet kol")),
  },
  example: { speed: 8, rounds: 2 },
  calculate: ({ speed, rounds }, { rules }: DrdplusBook) => product(rules, speed, rounds, "m"),
});

export const area = calculator({
  id: "drdplus area",
  title: text("Area", "Plocha"),
  summary: text(
    "A rectangle's bonus is the length bonus plus the width bonus.",
    "Bonus obdélníku je součet bonusů délky a šířky.",
  ),
  parameters: {
    length: positive(text("Length in metres", "Délka v metrech")),
    width: positive(text("Width in metres", "Šířka v metrech")),
  },
  example: { length: 10, width: 4 },
  calculate: ({ length, width }, { rules }: DrdplusBook) => product(rules, length, width, "m²"),
});

export const explosion = calculator({
  id: "drdplus explosion",
  title: text("Explosion", "Výbuch"),
  summary: text(
    "The wounds bonus falls by twice the distance bonus.",
    "Bonus zranění klesá o dvojnásobek bonusu vzdálenosti.",
  ),
  parameters: {
    wounds: number(text("Wounds bonus at 1 m", "Bonus zranění ve vzdálenosti 1 m"), { min: -100, max: 200 }),
    distance: positive(text("Distance in metres", "Vzdálenost v metrech")),
  },
  example: { wounds: 30, distance: 4 },
  calculate: (values, { rules }: DrdplusBook) =>
    describeRow(rules, "wounds", values.wounds - 2 * idealBonus(rules, "m", values.distance)),
});

export const experience = calculator({
  id: "drdplus experience",
  title: text("Experience and level", "Zkušenosti a úroveň"),
  summary: text(
    "Adds an evening's awards in the five categories, and gives the level.",
    "Přičte body za večer v pěti kategoriích a určí úroveň.",
  ),
  parameters: {
    total: extra(text("Experience so far", "Dosavadní zkušenosti"), { min: 0, max: 1e6 }),
    ...mapRecord(EXPERIENCE_CATEGORIES, (label) => extra(label)),
  },
  example: { total: 40, role: 3, obstacles: 2, abilities: 1, party: 2, game: 1 },
  calculate(values, book: DrdplusBook) {
    const { rules } = book;
    const total =
      values.total +
      eveningTotal(
        rules,
        idsOf(EXPERIENCE_CATEGORIES).map((category) => values[category]),
      );
    const level = levelOf(rules, total);
    const nextLevelAt = level < rules.experience.topLevel ? experienceFor(rules, level + 1) : undefined;
    return {
      values: { total, level, ...(nextLevelAt !== undefined && { nextLevelAt }) },
      lines: [
        [text("Experience", "Zkušenosti"), verbatim(String(total))],
        [text("Level", "Úroveň"), verbatim(String(level))],
        [text("Next level at", "Další úroveň při"), verbatim(String(nextLevelAt ?? "–"))],
      ],
      assumptions: book.assuming("levelCost"),
    };
  },
});
