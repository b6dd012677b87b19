// One roll against several thresholds.
import { type Chance, formatNumber, inEach, refuse, type Text, text, tidy } from "@kostka/base";
import { build, type Expression } from "@kostka/dice";
import { type Check, LABELS, rollOf, totalOfSide } from "./check.ts";
import type { Plan } from "./plan.ts";
import type { Rulebook } from "./rulebook.ts";
import { withSplit } from "./split.ts";
import TIERS from "./tiers.kostka.ts";

export const MOST_THRESHOLDS = 50;

export interface Tier {
  readonly from: number;
  readonly label?: Text;
  /** The tier's key among the chances, if that is not its threshold. */
  readonly key?: string;
  /** Each tier adds to the one below, so its label holds for all above it too. */
  readonly isCumulative?: boolean;
}

/** "10–12": the totals from one threshold to just under the next. */
function bandOf(from: number | undefined, next: number | undefined): Text {
  return inEach((language) => {
    const [low, high] = [from ?? 0, (next ?? 0) - 1].map((total) => formatNumber(total, language));
    if (from === undefined) return text(`${high} or less`, `${high} a méně`)[language];
    if (next === undefined) return text(`${low} or more`, `${low} a více`)[language];
    return low === high ? low : from < 0 ? `${low} … ${high}` : `${low}–${high}`;
  });
}

function bandLabel(from: number | undefined, next: number | undefined, label: Text | undefined): Text {
  const band = bandOf(from, next);
  return inEach((it) => (label ? `${band[it]}: ${label[it]}` : `${text("Total", "Hod")[it]} ${band[it]}`));
}

function atLeastLabel({ from, label, isCumulative }: Tier, isTop: boolean): Text {
  if (!label) return bandLabel(from, undefined, undefined);
  const better = isTop || isCumulative ? text("", "") : text(" or better", " nebo lépe");
  return inEach((it) => `${label[it]}${better[it]} (${bandOf(from, undefined)[it]})`);
}

/** From the chance of each band, lowest first, the chance of at least each. Never 1 − p, which loses the rare. */
export function reachesOf(bands: readonly Chance[]): Chance[] {
  return bands.map((_, tier) => {
    const certain = bands.slice(0, tier).every(({ possible }) => !possible);
    const sum = bands.slice(tier).reduce((total, { probability }) => total + probability, 0);
    return {
      probability: certain ? 1 : Math.min(1, tidy(sum)),
      possible: bands.slice(tier).some(({ possible }) => possible),
      certain,
    };
  });
}

function isInBand(from: number | undefined, next: number | undefined): Expression {
  const operands = [
    ...(from === undefined ? [] : [build.apply("t", ">=", from)]),
    ...(next === undefined ? [] : [build.apply("t", "<", next)]),
  ];
  return operands.length === 1 ? operands[0] : { kind: "logic", at: 0, operator: "and", operands };
}

/** The highest threshold reached is the result. `none` names the band below the lowest. */
export function planTiers(
  check: Omit<Check, "against">,
  tiers: readonly Tier[],
  none: Omit<Tier, "from"> | undefined,
  book: Rulebook,
): Plan {
  if (tiers.some(({ from }, index) => index > 0 && from <= tiers[index - 1].from)) {
    throw refuse(
      "thresholds",
      "The thresholds must differ and rise from left to right.",
      "Prahy se musí lišit a růst zleva doprava.",
    );
  }
  const bands = [{ key: "none", ...none, from: undefined }, ...tiers].map(({ key, from, label }, index) => ({
    key: key ?? String(from),
    from,
    next: tiers.at(index)?.from,
    label,
  }));
  const outputs = bands.map(({ key, from, next }) => build.output(key, isInBand(from, next)));
  const labels = Object.fromEntries(bands.map(({ key, from, next, label }) => [key, bandLabel(from, next, label)]));
  const roll = rollOf(check, book);
  const rule = book.plan(
    [TIERS, ...outputs],
    { roll: roll.dice, bonus: roll.bonus },
    { total: LABELS.total, ...labels },
  );
  const thresholds = tiers.map(({ from }) => ({ from, label: inEach((language) => formatNumber(from, language)) }));
  return {
    ...withSplit(rule, { of: "total", value: "t", parts: bands.map(({ key }) => key), thresholds }, book),
    short: [book.show(totalOfSide(roll)), ...tiers.map(({ from }) => from)].join(" ~ "),
    modifiers: check.modifiers,
    redundant: ["total"],
    tiers: bands.map(({ key }, index) => ({
      key,
      atLeast: index === 0 ? text("Any total", "Jakýkoli hod") : atLeastLabel(tiers[index - 1], index === tiers.length),
    })),
    lead: bands[1].key,
  };
}
