// One roll against a difficulty or an opponent, as any game has it.
import { refuse, type Text, text } from "@kostka/base";
import { build, type Expression, mapChildren } from "@kostka/dice";
import CHECK from "./check.kostka.ts";
import { type Modifier, totalOf } from "./modifiers.ts";
import type { Plan } from "./plan.ts";
import type { Rulebook } from "./rulebook.ts";
import { difficultyLine, leadLine, MARGIN, withSplit } from "./split.ts";
import { plus } from "./sums.ts";

/** Dice and a bonus. A fixed difficulty has no dice. */
export interface Side {
  readonly dice?: Expression;
  readonly bonus: number;
}

export interface Check {
  readonly dice: Expression;
  /** All that is added to the dice, advantage included. */
  readonly modifiers: readonly Modifier[];
  readonly against: Side;
}

/** The keys of a check's outputs are the same in every game, and users' programs read them. */
export const LABELS = {
  total: text("Total", "Výsledek hodu"),
  success: text("Success", "Úspěch"),
  failure: text("Failure", "Neúspěch"),
  tie: text("Tie", "Remíza"),
} as const;

export const CHECK_LABELS = { total: LABELS.total, success: LABELS.success, failure: LABELS.failure };

/** A check with the game's own die against a fixed difficulty. */
export function plainCheck(book: Rulebook, modifiers: readonly Modifier[], difficulty: number): Check {
  return { dice: book.die, modifiers, against: { bonus: difficulty } };
}

export function totalOfSide({ dice, bonus }: Side): Expression {
  return dice ? plus(dice, bonus) : build.value(bonus);
}

/** An advantage or disadvantage with what it does to the game's die, which a house rule may have replaced. */
export function asRolled(modifier: Modifier, book: Rulebook): Modifier {
  if (modifier.edge === undefined || book.scope.script.functions.size === 0) return modifier;
  const [plain, leaning] = [book.die, book.system.die(modifier.edge)].map((die) => book.gistOf(die));
  return plain.dice === leaning.dice
    ? { ...modifier, value: leaning.bonus - plain.bonus }
    : { ...modifier, value: 0, roll: leaning.notation };
}

function noDieToLean({ label, roll }: Modifier, { system }: Rulebook): Error {
  return refuse(
    "no-advantage",
    `${label.en} means rolling ${roll} in place of ${system.printing.die} under these house rules, and this roll has no ${system.printing.die}.`,
    `${label.cs} podle těchto domácích pravidel znamená hodit ${roll} místo ${system.printing.die}, ale v tomto hodu ${system.printing.die} není.`,
  );
}

/** The dice and the bonus of a roll. The game's own die takes the edge; other dice get the advantage as a number. */
export function rollOf({ dice, modifiers }: Omit<Check, "against">, book: Rulebook): Required<Side> {
  const leaning = modifiers.find(({ edge, roll }) => edge !== undefined && (roll !== undefined || book.isDie(dice)));
  if (leaning?.edge === undefined) return { dice, bonus: totalOf(modifiers) };
  let unplaced: Expression | undefined = book.system.die(leaning.edge);
  const withEdge = (node: Expression): Expression => {
    const die = unplaced;
    if (!die || !book.isDie(node)) return mapChildren(node, withEdge);
    unplaced = undefined;
    return die;
  };
  const rolled = withEdge(dice);
  if (unplaced) throw noDieToLean(leaning, book);
  return { dice: rolled, bonus: totalOf(modifiers) - leaning.value };
}

function tieNote(tieSucceeds: boolean): Text {
  return tieSucceeds
    ? text("A tie counts as a success.", "Remíza se počítá jako úspěch.")
    : text("A tie goes to the opponent.", "Při remíze vyhrává protivník.");
}

function facesNote(roll: Required<Side>, least: number, book: Rulebook): Text[] {
  const { dice, bonus, range } = book.gistOf(totalOfSide(roll));
  const needed = least - bonus;
  if (least <= range[0] || least > range[1]) return [];
  return [text(`The roll of ${dice} must be ${needed} or more.`, `Na ${dice} musí padnout ${needed} nebo víc.`)];
}

/** A check's rule, which sets `t` and reads `target`, split by the total or by the lead over an opponent's roll. */
export function splitCheck(
  rule: Parameters<typeof withSplit>[0],
  against: Side,
  tieSucceeds: boolean,
  book: Rulebook,
): ReturnType<typeof withSplit> {
  const number = against.dice
    ? { of: MARGIN, value: build.apply("t", "-", "target"), rolledOnce: "target", thresholds: [leadLine(tieSucceeds)] }
    : { of: "total", value: "t", thresholds: [difficultyLine(against.bonus, tieSucceeds)] };
  return withSplit(rule, { ...number, parts: ["failure", "success"] }, book);
}

export function planCheck(check: Check, tieSucceeds: boolean, book: Rulebook): Plan {
  const { against, modifiers } = check;
  const roll = rollOf(check, book);
  const target = totalOfSide(against);
  const bindings = { roll: roll.dice, bonus: roll.bonus, target: against.dice ? target : against.bonus, tieSucceeds };
  return {
    ...splitCheck(book.plan(CHECK, bindings, CHECK_LABELS), against, tieSucceeds, book),
    short: `${book.show(totalOfSide(roll))} ${tieSucceeds ? ">=" : ">"} ${book.show(target)}`,
    modifiers,
    redundant: ["total", "failure"],
    notes: against.dice ? [tieNote(tieSucceeds)] : facesNote(roll, against.bonus + (tieSucceeds ? 0 : 1), book),
  };
}

/** A roll with nothing to beat. */
export function planTotal(check: Omit<Check, "against">, book: Rulebook): Plan {
  const total = totalOfSide(rollOf(check, book));
  return {
    program: () => book.programOf(total),
    short: book.show(total),
    labels: { result: LABELS.total },
    modifiers: check.modifiers,
  };
}
