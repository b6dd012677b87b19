import { type Chance, formatNumber, inEach, refuse, type Text, text, tidy } from "@kostka/base";
import type { Game } from "../registry/games.ts";
import { assuming, type Ruleset } from "../registry/ruleset.ts";
import { eitherOr, lines, plus, rangeOfRoll } from "../script.ts";
import type { Plan } from "./question.ts";

/** Dice and a bonus. A fixed difficulty has no dice. */
export interface Side {
  readonly dice?: string;
  readonly bonus: number;
}

/** One roll against a difficulty or an opponent, in either game. */
export interface Check {
  readonly game: Game;
  readonly roll: Required<Side>;
  readonly against: Side;
  /** Overrides the game's rule for a total equal to the difficulty. */
  readonly tieSucceeds?: boolean;
}

export const LABELS = {
  total: text("Total", "Výsledek hodu"),
  success: text("Success", "Úspěch"),
  failure: text("Failure", "Neúspěch"),
  tie: text("Tie", "Remíza"),
} as const;

export function dieOf(rules: Ruleset, game: Game): string {
  return game === "hlidka" ? rules.hlidka.checkDie : rules.drdplus.roll;
}

/** A check with the game's own die against a fixed difficulty. */
export function plainCheck(rules: Ruleset, game: Game, bonus: number, difficulty: number): Check {
  return { game, roll: { dice: dieOf(rules, game), bonus }, against: { bonus: difficulty } };
}

function write({ dice, bonus }: Side): string {
  return dice === undefined ? String(bonus) : plus(dice, bonus);
}

export function tieNote(tieSucceeds: boolean): Text {
  return tieSucceeds
    ? text("A tie counts as a success.", "Remíza se počítá jako úspěch.")
    : text("A tie goes to the opponent.", "Při remíze vyhrává protivník.");
}

/** A roll with nothing to beat. */
export function planTotal(roll: Required<Side>): Plan {
  return { script: write(roll), short: write(roll), labels: { result: LABELS.total } };
}

export function planCheck(check: Check, rules: Ruleset): Plan {
  const { game, roll, against } = check;
  const tieSucceeds = check.tieSucceeds ?? (game === "drdplus" || rules.hlidka.tieSucceeds);
  const [beats, misses] = tieSucceeds ? [">=", "<"] : [">", "<="];
  const target = write(against);
  const notes = against.dice === undefined ? [] : [tieNote(tieSucceeds)];
  const plan = { short: `${write(roll)} ${beats} ${target}`, labels: LABELS, notes };
  if (game === "hlidka" && rules.hlidka.criticals && roll.dice === rules.hlidka.checkDie) {
    const script = criticalScript(roll, `t ${beats} ${target}`, rules);
    return { ...plan, script, assumptions: assuming(rules, "hlidka", "criticals", "criticalDie") };
  }
  const total = lines(`t = ${write(roll)}`, "output total = t");
  if (against.dice !== undefined)
    return { ...plan, script: lines(total, `won = t ${beats} ${target}`, eitherOr("won")) };
  const [lowest, highest] = rangeOfRoll(roll.dice);
  const needed = against.bonus - roll.bonus + (tieSucceeds ? 0 : 1);
  return {
    ...plan,
    script: lines(total, `output success = t ${beats} ${target}`, `output failure = t ${misses} ${target}`),
    notes:
      needed > lowest && needed <= highest
        ? [
            text(
              `The roll of ${roll.dice} must be ${needed} or more.`,
              `Na ${roll.dice} musí padnout ${needed} nebo víc.`,
            ),
          ]
        : [],
  };
}

/** The highest face and then an even confirming die always succeeds; the lowest and then an odd one always fails. */
function criticalScript({ dice, bonus }: Required<Side>, ordinary: string, rules: Ruleset): string {
  const [lowest, highest] = rangeOfRoll(dice);
  if (!Number.isFinite(highest - lowest)) {
    throw refuse(
      "criticals-need-bounds",
      `The rule for criticals needs a die with a highest and a lowest result, and ${dice} is open-ended.`,
      `Pravidlo o kritických hodech potřebuje kostku s nejvyšším a nejnižším výsledkem, ale ${dice} je otevřený hod.`,
    );
  }
  return lines(
    `natural = ${dice}`,
    `t = ${plus("natural", bonus)}`,
    "output total = t",
    `confirm = if natural == ${highest} or natural == ${lowest} then ${rules.hlidka.criticalDie} else 0`,
    "even = confirm == 2 * floor(confirm / 2)",
    `won = natural == ${highest} and even or ${ordinary} and not (natural == ${lowest} and not even)`,
    eitherOr("won"),
  );
}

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

/** One roll against rising thresholds. The highest one reached is the result. */
export function planTiers(roll: Required<Side>, tiers: readonly Tier[], none?: Omit<Tier, "from">): Plan {
  if (tiers.some(({ from }, index) => index > 0 && from <= tiers[index - 1].from)) {
    throw refuse(
      "thresholds",
      "The thresholds must differ and rise from left to right.",
      "Prahy se musí lišit a růst zleva doprava.",
    );
  }
  const keyOf = ({ key, from }: Tier): string => key ?? String(from);
  const outputs = tiers.map((tier, index) => {
    const next = tiers.at(index + 1);
    return `output "${keyOf(tier)}" = t >= ${tier.from}${next ? ` and t < ${next.from}` : ""}`;
  });
  const lowest = tiers[0].from;
  const noneKey = none?.key ?? "none";
  return {
    script: lines(`t = ${write(roll)}`, "output total = t", `output ${noneKey} = t < ${lowest}`, ...outputs),
    short: [write(roll), ...tiers.map(({ from }) => from)].join(" ~ "),
    labels: {
      total: LABELS.total,
      [noneKey]: bandLabel(undefined, lowest, none?.label),
      ...Object.fromEntries(
        tiers.map((tier, index) => [keyOf(tier), bandLabel(tier.from, tiers.at(index + 1)?.from, tier.label)]),
      ),
    },
    tiers: [
      { key: noneKey, atLeast: text("Any total", "Jakýkoli hod") },
      ...tiers.map((tier) => ({ key: keyOf(tier), atLeast: atLeastLabel(tier, tier === tiers.at(-1)) })),
    ],
    lead: keyOf(tiers[0]),
  };
}

/** Adds to a plan's lists and labels. */
export function extend(plan: Plan, more: Partial<Plan>): Plan {
  return {
    ...plan,
    ...more,
    labels: { ...plan.labels, ...more.labels },
    assumptions: [...(plan.assumptions ?? []), ...(more.assumptions ?? [])],
    warnings: [...(plan.warnings ?? []), ...(more.warnings ?? [])],
    notes: [...(plan.notes ?? []), ...(more.notes ?? [])],
  };
}
