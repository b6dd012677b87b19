import { refuse, uniqueTexts, unwrap, within } from "@kostka/base";
import { parse } from "@kostka/dice";
import { ADVANTAGE, advantageModifiers } from "../hlidka/general-rules.ts";
import type { Ruleset } from "../registry/ruleset.ts";
import { dieOf, extend } from "../system/check.ts";
import { fromGm, GM_MODIFIER, type Modifier, totalOf } from "../system/modifiers.ts";
import { count } from "../system/parameter.ts";
import {
  ANY_VALUE,
  type NotationRequest,
  type Prepared,
  type QuestionRequest,
  unused,
  valuesIn,
} from "../system/request.ts";
import { BoundCheck, bareNames } from "./bind.ts";
import { type BookForm, namesOfSide } from "./form.ts";
import { DIFFICULTY_KEY, named } from "./naming.ts";
import type { StatName } from "./stat-names.ts";
import { statsOf } from "./stats.ts";

function extrasOf(request: NotationRequest, rules: Ruleset): { advantage: Modifier[]; all: Modifier[] } {
  const [advantages, disadvantages] = (["advantage", "disadvantage"] as const).map((key) =>
    within({ path: [key] }, () => count(ADVANTAGE).read(request[key])),
  );
  const advantage = advantageModifiers(rules.hlidka, advantages, disadvantages);
  return {
    advantage,
    all: [...advantage, ...fromGm(within({ path: ["modifier"] }, () => GM_MODIFIER.read(request.modifier)))],
  };
}

export interface NamesNeeded {
  readonly set: string[];
  readonly opponent: string[];
  /** Names on the right that are an opponent's roll if the opponent has them, and a fixed difficulty if they are set. */
  readonly eitherSide: string[];
}

/** The names that a book form needs, for a page that offers a field for each. `has` knows the keys filled in so far. */
export function namesNeeded(form: BookForm, has: (key: string) => boolean = () => false): NamesNeeded {
  const naming = { game: form.game, has, onOwner: () => undefined, onDoubt: () => undefined };
  const left = namesOfSide(named(form.left, { ...naming, isRight: false }));
  const sides = form.right.map((side) => named(side, { ...naming, isRight: true }));
  const right = sides.flatMap(namesOfSide);
  const bare = (form.game === "hlidka" && sides.length === 1 && bareNames(sides[0])) || [];
  const same = bare.length > 0 && !bare.some((it) => it.isAttribute) ? left.filter((it) => it.isAttribute) : [];
  const distinct = (names: StatName[]): string[] => [...new Map(names.map(({ key, name }) => [key, name])).values()];
  return {
    set: distinct([...left, ...right.filter(({ key }) => key === DIFFICULTY_KEY)]),
    opponent: distinct([...right.filter(({ key }) => key !== DIFFICULTY_KEY), ...same]),
    eitherSide: distinct(bare.filter(({ key }) => !left.some((own) => own.key === key))),
  };
}

function noValue({ name }: StatName): Error {
  return refuse(
    "unknown-name",
    `${name} has no value. Give it one, as in ${name}=2.`,
    `${name} nemá hodnotu. Zadejte ji, třeba ${name}=2.`,
  );
}

export function prepareBookForm(form: BookForm, request: NotationRequest, rules: Ruleset): Prepared {
  const { game } = form;
  const [own, theirs] = (["set", "opponent"] as const).map((key) => {
    const read = statsOf(game, rules, valuesIn(request, key), ANY_VALUE);
    within({ path: [key] }, () => {
      for (const stat of read.stats.values()) if (stat.problem) unwrap(stat);
    });
    return read;
  });
  const extras = extrasOf(request, rules);
  if (game === "drdplus" && extras.advantage.length > 0) throw noAdvantageInDrdplus();
  return within({ notation: request.notation }, () => {
    const cast = { rollers: [own], opponent: theirs.stats, given: own.stats, missing: noValue };
    const check = new BoundCheck(form, cast, rules);
    const roll = check.rollOf(own);
    // With nothing to beat, the text may as well be a slip in a script, so nothing is taken for an untrained skill.
    const unknown = form.right.length === 0 && check.needs.find(({ key }) => !own.stats.has(key));
    if (unknown) throw noValue(unknown);
    const used = new Set([...check.used, ...check.needs.map(({ key }) => own.stats.get(key))]);
    const idle = [...own.stats.values(), ...theirs.stats.values()].filter((it) => !used.has(it) && !it.isAttribute);
    const plan = extend(check.plan(roll, extras.all), {
      warnings: uniqueTexts([...own.warnings, ...theirs.warnings, ...unused(idle.map(({ name }) => name))]),
    });
    const die = dieOf(rules, game);
    const isStandard = roll.dice === die && check.against.every(({ dice }) => dice === undefined || dice === die);
    const bonus = roll.bonus + totalOf(extras.all);
    const asQuestion =
      isStandard && form.right.length > 0 ? equivalentQuestion(form, bonus, check.against, rules) : undefined;
    return { plan, program: parse(plan.script).program, asQuestion };
  });
}

export function noAdvantageInDrdplus(): Error {
  return refuse(
    "no-advantage",
    "DrD+ has no advantage or disadvantage. Give a modifier.",
    "DrD+ výhodu ani nevýhodu nezná. Použijte opravu od PJ.",
  );
}

function equivalentQuestion(
  { game }: BookForm,
  bonus: number,
  right: readonly { dice?: string; bonus: number }[],
  { drdplus }: Ruleset,
): QuestionRequest {
  const [{ dice, bonus: target }] = right;
  if (game === "hlidka")
    return { question: "hlidka check", parameters: { attribute: bonus, [dice ? "against" : "difficulty"]: target } };
  if (right.length > 1)
    return { question: "drdplus extended", parameters: { bonus, thresholds: right.map((side) => side.bonus) } };
  const ties = drdplus.opposedTieSucceeds ? "win" : "lose";
  if (dice) return { question: "drdplus comparison", parameters: { bonus, against: target, ties } };
  return { question: "drdplus success", parameters: { bonus, difficulty: target } };
}
