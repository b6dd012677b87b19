// Words for an answer's numbers, shared by the command and the dashboard.
import {
  type Chance,
  formatChance,
  formatCount,
  formatNumber,
  formatRarity,
  formatSigned,
  SMALLEST_PERCENTAGE,
  text,
} from "@kostka/base";
import { quantileOf } from "@kostka/dice";
import { formatValue, NOUNS, reachesOf, type Unit } from "@kostka/rules";
import { wilsonInterval } from "@kostka/simulator/wilson";
import type { Answer, AppliedModifier, Language, Summary } from "./types.ts";

export { barsOf, cumulate } from "@kostka/dice";
export { formatValue, rowOf, type Unit } from "@kostka/rules";
export { characterGroups, fightFigures } from "./present-character.ts";

export interface ChanceLine {
  readonly name: string;
  readonly label: string;
  readonly chance: Chance;
  /** For a column of percentages, and for where the chance stands alone. */
  readonly text: string;
  readonly alone: string;
  /** "1 in 36", "certain", or a simulation's interval. */
  readonly remark?: string;
}

/** The 95 % interval of a share of a simulated answer's trials, of those that count. */
export function intervalOf({ trials = 0, given = 1 }: Answer, share: number): [number, number] {
  const counted = Math.round(trials * given);
  return wilsonInterval(Math.round(share * counted), counted);
}

function lineOf(answer: Answer, name: string, label: string, chance: Chance, language: Language): ChanceLine {
  const { omitted, intervals, tiers } = answer;
  const interval =
    !intervals || chance.certain ? undefined : tiers ? intervalOf(answer, chance.probability) : intervals[name];
  // What was cut from the tails blurs any chance that is not well above it.
  const resolution = omitted > 0 ? 10 ** Math.ceil(Math.log10(omitted) + 2) : 1e-300;
  const floor = interval && chance.probability === 0 ? interval[1] : resolution;
  return {
    name,
    label,
    chance,
    text: formatChance(chance, language, Math.max(floor, SMALLEST_PERCENTAGE)),
    alone: formatChance(chance, language, floor),
    remark: interval ? intervalText(interval, language) : remarkOn(chance, floor, language),
  };
}

function chanceIn({ chances, impossible, certain }: Answer, name: string): Chance {
  return { probability: chances[name], possible: !impossible.includes(name), certain: certain.includes(name) };
}

/** The chances that answer the question. Of an extended roll, those of reaching at least each threshold. */
export function chanceLines(answer: Answer, language: Language): ChanceLine[] {
  const { tiers } = answer;
  if (!tiers) return outcomeLines(answer, language);
  return reachesOf(tiers.map(({ name }) => chanceIn(answer, name)))
    .map((chance, tier) => lineOf(answer, tiers[tier].name, tiers[tier].label, chance, language))
    .slice(1);
}

/** Of an extended roll, the chance to land in each band. */
export function bandLines(answer: Answer, language: Language): ChanceLine[] {
  return answer.tiers ? outcomeLines(answer, language) : [];
}

/** The heading of `bandLines`. */
export const BANDS = text("By the band that the total lands in", "Podle pásma, v němž hod skončí");

function outcomeLines(answer: Answer, language: Language): ChanceLine[] {
  return answer.results
    .filter(({ kind }) => kind === "chance")
    .map(({ name, label }) => lineOf(answer, name, label, chanceIn(answer, name), language));
}

function remarkOn({ probability, possible, certain }: Chance, floor: number, language: Language): string | undefined {
  if (certain) return text("certain", "jisté")[language];
  return possible ? formatRarity(probability, language, floor) : text("impossible", "nemožné")[language];
}

function intervalText([low, high]: readonly [number, number], language: Language): string {
  const decimals = Math.min(12, Math.max(1, 1 - Math.floor(Math.log10(100 * (high - low)))));
  const [from, to] = [low, high].map((bound) => formatNumber(bound * 100, language, decimals));
  return text(`95 % interval ${from} to ${to} %`, `95% interval ${from} až ${to} %`)[language];
}

/** The numeric outputs in order, each with its label. */
export function summariesOf(answer: Answer): (Summary & { name: string; label: string })[] {
  const { distribution = [], mean = 0, sd = 0 } = answer;
  return answer.results
    .filter(({ kind }) => kind === "number")
    .map(({ name, label }, index) => ({
      name,
      label,
      ...((index > 0 && answer.outputs?.[name]) || { distribution, mean, sd }),
    }));
}

/** A number's mean, spread and usual range, in two sentences. */
export function describeSummary({ distribution, mean, sd }: Summary, language: Language): string {
  const [average, spread, low, high] = [mean, sd, quantileOf(distribution, 0.05), quantileOf(distribution, 0.95)].map(
    (it) => formatNumber(it, language),
  );
  if (distribution.length === 1) return text(`Always ${average}.`, `Vždy ${average}.`)[language];
  return text(
    `Mean ${average}, standard deviation ${spread}. At least 9 results in 10 are from ${low} to ${high}.`,
    `Průměr ${average}, směrodatná odchylka ${spread}. Aspoň 9 výsledků z 10 je od ${low} do ${high}.`,
  )[language];
}

/** A quality roll's percentiles in real units, as labels with values. */
export function percentileLines({ values }: Answer, language: Language): [string, string][] {
  if (!values) return [];
  const show = (value: number): string => formatValue(value, values.shownUnit as Unit, language);
  return [
    ...Object.entries(values.percentiles).map(([share, value]): [string, string] => [
      share === "50"
        ? text("Median", "Medián")[language]
        : text(`${share}th percentile`, `${share}. percentil`)[language],
      show(value),
    ]),
    [text("Mean", "Průměr")[language], show(values.mean)],
  ];
}

/** "exact", or a simulation's trials and seed. */
export function describeMethod({ method, trials = 0, seed }: Answer, language: Language): string {
  if (method === "exact") return text("exact", "přesně")[language];
  const count = formatCount(trials, NOUNS.trial, language);
  return text(`simulated, ${count}, seed ${seed}`, `simulace č. ${seed}, ${count}`)[language];
}

/** A modifier with its value, and why it does not count if it does not. */
export function describeModifier({ label, value, reason, roll }: AppliedModifier, language: Language): string {
  if (roll) return `${label}: ${roll}`;
  const ignored = text(` (does not count: ${reason})`, ` (nepočítá se: ${reason})`)[language];
  return `${label} ${formatSigned(value, language)}${reason ? ignored : ""}`;
}
