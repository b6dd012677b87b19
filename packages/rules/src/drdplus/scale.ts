import {
  formatCount,
  formatNumber,
  idsOf,
  inEach,
  type Language,
  mapRecord,
  type Noun,
  readChoice,
  refuse,
  type Text,
  text,
  tidy,
  verbatim,
} from "@kostka/base";
import { type Pairs, quantileOf } from "@kostka/dice";
import { NOUNS } from "../system/nouns.ts";
import type { Measure, RealValues } from "../system/plan.ts";
import type { DrdplusBook, DrdplusRules } from "./settings.ts";

export const QUANTITIES = {
  distance: text("distance", "vzdálenost"),
  speed: text("speed", "rychlost"),
  time: text("time", "čas"),
  weight: text("weight", "hmotnost"),
  amount: text("amount", "počet"),
  wounds: text("wounds", "zranění"),
  fatigue: text("fatigue", "únava"),
} as const;
export type Quantity = keyof typeof QUANTITIES;

export type Unit = keyof DrdplusRules["unitBonuses"];

interface Column {
  readonly quantity: Quantity;
  readonly name: Text;
  /** The first and last printed row, counted from the row of one unit. */
  readonly rows: readonly [number, number];
  readonly noun?: Noun;
  /** Whole numbers, with chances of one unit below the row of one. */
  readonly sixths?: "amount" | "wounds";
}

function timeColumn(rows: Column["rows"], noun: Noun): Column {
  return { quantity: "time", name: text(noun.en[0], noun.cs[0]), rows, noun };
}

const COLUMNS: Readonly<Record<Unit, Column>> = {
  m: { quantity: "distance", name: verbatim("m"), rows: [-40, 59] },
  km: { quantity: "distance", name: verbatim("km"), rows: [0, 59] },
  "m/round": { quantity: "speed", name: text("m/round", "m/kolo"), rows: [-20, 59] },
  "km/h": { quantity: "speed", name: verbatim("km/h"), rows: [-9, 90] },
  round: timeColumn([0, 59], NOUNS.round),
  minute: timeColumn([-1, 43], { en: ["minute", "minutes"], cs: ["minuta", "minuty", "minut", "minuty"] }),
  hour: timeColumn([0, 48], { en: ["hour", "hours"], cs: ["hodina", "hodiny", "hodin", "hodiny"] }),
  day: timeColumn([0, 46], { en: ["day", "days"], cs: ["den", "dny", "dní", "dne"] }),
  month: timeColumn([0, 42], { en: ["month", "months"], cs: ["měsíc", "měsíce", "měsíců", "měsíce"] }),
  year: timeColumn([0, 55], { en: ["year", "years"], cs: ["rok", "roky", "let", "roku"] }),
  kg: { quantity: "weight", name: verbatim("kg"), rows: [-20, 79] },
  amount: { quantity: "amount", name: text("pieces", "ks"), rows: [-20, 99], sixths: "amount" },
  wounds: {
    quantity: "wounds",
    name: text("points of wounds", "body zranění"),
    rows: [-Infinity, 89],
    noun: NOUNS.point,
    sixths: "wounds",
  },
  fatigue: {
    quantity: "fatigue",
    name: text("points of fatigue", "body únavy"),
    rows: [-Infinity, 89],
    noun: NOUNS.point,
    sixths: "wounds",
  },
};

export const UNITS = mapRecord(COLUMNS, ({ name }) => name);
export const UNIT_ALIASES: Readonly<Record<string, Unit>> = {
  rounds: "round",
  minutes: "minute",
  min: "minute",
  hours: "hour",
  h: "hour",
  days: "day",
  months: "month",
  years: "year",
};

/** From this row on, the column of rounds is the column of minutes times this many. */
const ROUNDS_FOLLOW_MINUTES = { from: 40, roundsInMinute: 6 };

export function unitsOf(quantity: Quantity): Unit[] {
  return idsOf(COLUMNS).filter((unit) => COLUMNS[unit].quantity === quantity);
}

/** The unit asked for, which must suit the quantity, or else the quantity's smallest. */
export function unitOf(quantity: Quantity, unit: string | undefined): Unit {
  const units = unitsOf(quantity);
  if (unit === undefined) return units[0];
  return readChoice(unit, Object.fromEntries(units.map((id) => [id, UNITS[id]]))) as Unit;
}

/** How many of the unit before make one. A day is the 12 hours of activity, and a round is 10 seconds. */
const UNIT_SIZES: Readonly<Partial<Record<Unit, number>>> = {
  km: 1000,
  "km/h": 10_000 / 3600,
  minute: ROUNDS_FOLLOW_MINUTES.roundsInMinute,
  hour: 60,
  day: 12,
  month: 28,
  year: 12,
};

/** The first unit whose column reaches a value given in the quantity's smallest unit, and its size in that unit. */
export function unitThatHolds(rules: DrdplusRules, smallest: Unit, value: number): { unit: Unit; times: number } {
  let [unit, times] = [smallest, 1];
  for (const larger of unitsOf(COLUMNS[smallest].quantity).slice(1)) {
    if (value <= times * rowOf(rules, unit, printedBonuses(rules, unit)[1]).value) break;
    [unit, times] = [larger, times * (UNIT_SIZES[larger] ?? 1)];
  }
  return { unit, times };
}

/** A value with its unit, declined by the number: "3 kola". */
export function formatValue(value: number, unit: Unit, language: Language): string {
  const { noun, name } = COLUMNS[unit];
  const decimals = Math.abs(value) < 0.1 ? 3 : 2;
  return noun
    ? formatCount(value, noun, language, decimals)
    : `${formatNumber(value, language, decimals)}\u00a0${name[language]}`;
}

/** A row of the table: a value, or, in the n/6 rows, the sixths of a chance of one unit. */
export type Row =
  { readonly value: number; readonly sixths?: undefined } | { readonly value: 0; readonly sixths: number };

/** Goes on by the same series beyond the printed rows, where an open-ended roll can land. */
export function rowOf(rules: DrdplusRules, unit: Unit, bonus: number): Row {
  const { series, unitBonuses } = rules;
  const step = bonus - unitBonuses[unit];
  const decade = Math.floor(step / series.length);
  const value = tidy(series[step - decade * series.length] * 10 ** Math.min(300, decade));
  const { sixths } = COLUMNS[unit];
  if (sixths && step < 0) {
    const count = rules.sixths[sixths].filter((depth) => depth >= -step).length;
    return count === 0 ? { value: 0 } : { value: 0, sixths: count };
  }
  if (unit === "round" && step >= ROUNDS_FOLLOW_MINUTES.from) {
    return { value: tidy(ROUNDS_FOLLOW_MINUTES.roundsInMinute * rowOf(rules, "minute", bonus).value) };
  }
  if (sixths || (unit === "round" && step >= 0) || (unit === "minute" && step === -1))
    return { value: Math.round(value) };
  if (unit === "m" && step < 0)
    return { value: tidy(Math.round(series[step - decade * series.length]) * 10 ** decade) };
  return { value };
}

export function printedBonuses(rules: DrdplusRules, unit: Unit): [number, number] {
  const [first, last] = COLUMNS[unit].rows;
  return [first + rules.unitBonuses[unit], last + rules.unitBonuses[unit]];
}

function outsideColumn(unit: Unit, from: Text, to: Text): Error {
  const others = unitsOf(COLUMNS[unit].quantity).length > 1;
  return refuse(
    "outside-scale",
    `That is outside the table, whose column "${UNITS[unit].en}" runs from ${from.en} to ${to.en}.${others ? " Try another unit." : ""}`,
    `To je mimo tabulku, jejíž sloupec „${UNITS[unit].cs}“ sahá od ${from.cs} do ${to.cs}.${others ? " Zkuste jinou jednotku." : ""}`,
  );
}

export function printedRowOf(rules: DrdplusRules, unit: Unit, bonus: number): Row {
  const [first, last] = printedBonuses(rules, unit);
  if (bonus >= first && bonus <= last) return rowOf(rules, unit, bonus);
  throw outsideColumn(unit, verbatim(Number.isFinite(first) ? String(first) : "−∞"), verbatim(String(last)));
}

/** The bonus that a value has in theory, for physical sums that the lossy table would spoil. */
export function idealBonus(rules: DrdplusRules, unit: Unit, value: number): number {
  return Math.round(rules.series.length * Math.log10(value)) + rules.unitBonuses[unit];
}

/** The nearest row. Of rows with one value the lowest wins; of two values equally near, the higher. */
export function bonusOf(rules: DrdplusRules, unit: Unit, value: number): number {
  const { sixths } = COLUMNS[unit];
  const [printedFirst, last] = printedBonuses(rules, unit);
  const first = sixths ? rules.unitBonuses[unit] : printedFirst;
  const values = Array.from({ length: last - first + 1 }, (_, row) => rowOf(rules, unit, first + row).value);
  const [least, most] = [values[0], values[values.length - 1]];
  if (sixths === "wounds" && value > most) return idealBonus(rules, unit, value);
  if (sixths === "wounds" && value === 0) return first - Math.max(...rules.sixths.wounds) - 1;
  if (value < least || value > most) {
    const [from, to] = [least, most].map((bound) => inEach((language) => formatNumber(bound, language)));
    throw outsideColumn(unit, from, to);
  }
  // Rounded, so that 1.7 is as near to 1.6 as to 1.8.
  const gap = (row: number): number => Math.round(Math.abs(row - value) * 1e9);
  const nearestValue = values.reduce((best, row) => (gap(row) <= gap(best) ? row : best));
  return first + values.indexOf(nearestValue);
}

/** The bonus of the sum of the values. The books add them two at a time, from the left. */
export function sumOfBonuses(rules: DrdplusRules, bonuses: readonly number[]): number {
  const decade = rules.series.length;
  return bonuses.reduce(
    (a, b) => Math.max(a, b) + Math.round(decade * Math.log10(1 + 10 ** (-Math.abs(a - b) / decade))),
  );
}

/** The malus for doing in `actual` time what takes `standard`. Taking longer gains nothing. */
export function hasteMalus(rules: DrdplusRules, unit: Unit, standard: number, actual: number): number {
  return Math.min(0, bonusOf(rules, unit, actual) - bonusOf(rules, unit, standard));
}

/** Converts each outcome by itself: the value of the mean bonus is not the mean value. */
function realValuesOf(rules: DrdplusRules, unit: Unit, bonuses: Pairs): RealValues {
  const chances = new Map<number, number>();
  const add = (value: number, chance: number): unknown => chances.set(value, (chances.get(value) ?? 0) + chance);
  for (const [bonus, chance] of bonuses) {
    const { value, sixths = 0 } = rowOf(rules, unit, bonus);
    add(value, chance * (1 - sixths / 6));
    if (sixths > 0) add(1, (chance * sixths) / 6);
  }
  const distribution = [...chances].sort(([a], [b]) => a - b);
  return {
    quantity: COLUMNS[unit].quantity,
    unit,
    distribution,
    mean: tidy(distribution.reduce((sum, [value, chance]) => sum + value * chance, 0)),
    percentiles: Object.fromEntries([5, 25, 50, 75, 95].map((share) => [share, quantileOf(distribution, share / 100)])),
  };
}

/** A bonus to this unit as a plan's measure. With no label it is called after its quantity. */
export function measureOf(rules: DrdplusRules, unit: Unit, label?: Text, shownUnit = unit): Measure {
  const { quantity, noun } = COLUMNS[shownUnit];
  return {
    label: label ?? QUANTITIES[COLUMNS[unit].quantity],
    unit,
    shownUnit,
    shownUnitName: noun && quantity === "time" ? text(noun.en[1], noun.cs[1]) : UNITS[shownUnit],
    realValuesOf: (bonuses) => realValuesOf(rules, unit, bonuses),
  };
}

/** Half of a whole number, to the nearest one. */
export function half(rules: DrdplusRules, sum: number): number {
  return (sum < 0 && rules.negativeHalves === "away" ? Math.floor(sum / 2) : Math.ceil(sum / 2)) + 0;
}

/** Names the disputed rounding, if the half of this number rests on it. */
export function assumingHalf(book: DrdplusBook, sum: number): Text[] {
  return sum % 2 === -1 ? book.assuming("negativeHalves") : [];
}
