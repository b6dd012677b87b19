import { refuse, uniqueTexts, within } from "@kostka/base";
import type { StatName } from "../system/attributes.ts";
import { ADVANTAGE, GM_MODIFIER, type Modifier, totalOf } from "../system/modifiers.ts";
import { count } from "../system/parameter.ts";
import { extend } from "../system/plan.ts";
import type { QuestionRequest } from "../system/question.ts";
import type { Rulebook } from "../system/rulebook.ts";
import { namelessActor } from "./actors.ts";
import { BoundCheck, bareNames } from "./bind.ts";
import { circumstances } from "./circumstances.ts";
import { type BookForm, namesOfSide } from "./form.ts";
import { DIFFICULTY_KEY, named } from "./naming.ts";
import { ANY_VALUE, type NotationRequest, type Prepared, unused, valuesIn } from "./request.ts";
import type { ResolvedSide } from "./resolve.ts";

function extrasOf(request: NotationRequest, book: Rulebook): Modifier[] {
  const [advantages, disadvantages] = (["advantage", "disadvantage"] as const).map((key) =>
    within({ path: [key] }, () => count(ADVANTAGE).read(request[key])),
  );
  const modifier = within({ path: ["modifier"] }, () => GM_MODIFIER.read(request.modifier));
  return circumstances(advantages, disadvantages, modifier, book);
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
  const bare = (form.game.printing.omitsDie && sides.length === 1 && bareNames(sides[0])) || [];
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

export function prepareBookForm(form: BookForm, request: NotationRequest, book: Rulebook): Prepared {
  const [own, theirs] = (["set", "opponent"] as const).map((key) =>
    namelessActor(valuesIn(request, key), key, book, ANY_VALUE),
  );
  const extras = extrasOf(request, book);
  return within({ notation: request.notation }, () => {
    const cast = { rollers: [own], opponent: theirs.stats, given: own.stats, missing: noValue };
    const check = new BoundCheck(form, cast, book);
    const roll = check.rollOf(own);
    // With nothing to beat, the text may as well be a slip in a script, so nothing is taken for an untrained skill.
    const unknown = form.right.length === 0 && check.needs.find(({ key }) => !own.stats.has(key));
    if (unknown) throw noValue(unknown);
    const used = new Set([...check.used, ...check.needs.map(({ key }) => own.stats.get(key))]);
    const idle = [...own.stats.values(), ...theirs.stats.values()].filter((it) => !used.has(it) && !it.isAttribute);
    const plan = extend(check.plan(roll, extras), {
      warnings: uniqueTexts([...own.warnings, ...theirs.warnings, ...unused(idle.map(({ name }) => name))]),
    });
    const asQuestion = sameQuestion(roll, extras, check.against, book);
    return { plan, program: plan.program(), asQuestion };
  });
}

function sameQuestion(
  roll: ResolvedSide,
  extras: readonly Modifier[],
  right: readonly ResolvedSide[],
  book: Rulebook,
): QuestionRequest | undefined {
  const isStandard = roll.dice && [roll, ...right].every(({ dice }) => !dice || book.isDie(dice));
  if (!isStandard || right.length === 0) return undefined;
  const check = {
    bonus: roll.bonus + totalOf(extras),
    edge: extras.find((it) => it.roll)?.edge,
    targets: right.map(({ bonus }) => bonus),
    isOpposed: right[0].dice !== undefined,
  };
  return book.system.questionFor?.(check, book.rules);
}
