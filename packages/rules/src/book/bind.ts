// The one binding of a printed check to people's numbers. A question and a sheet differ only in their cast.

import { refuse, type Text, text, unwrap, verbatim } from "@kostka/base";
import type { Expression } from "@kostka/dice";
import type { Actor, Stat, Stats } from "../system/actor.ts";
import type { StatName } from "../system/attributes.ts";
import { type Check, planTotal } from "../system/check.ts";
import type { Modifier } from "../system/modifiers.ts";
import { extend, type Plan } from "../system/plan.ts";
import type { Rulebook } from "../system/rulebook.ts";
import { planTiers } from "../system/tiers.ts";
import { addsNothing, missingPlus, misspelt, readAsFixed, readAsRoll, unknownAttribute, untrained } from "./doubts.ts";
import { type Aside, type BookForm, type BookSide, namesOfSide, summandsOf } from "./form.ts";
import { DIFFICULTY_KEY, named } from "./naming.ts";
import { type Lookup, type ResolvedSide, resolveSide, withNumbers } from "./resolve.ts";
import { meansDifficulty } from "./vocabulary.ts";

/** Whose numbers a check takes. */
export interface Cast {
  readonly rollers: readonly Actor[];
  readonly opponent: Stats;
  /** Values that belong to nobody, such as X. Either side falls back on them. */
  readonly given: Stats;
  /** The error for a value that must be there. `roller` is missing for the right side. */
  readonly missing: (name: StatName, roller?: Actor) => Error;
}

function modifierOf(stat: Stat): Modifier {
  return stat.problem ? unwrap<Modifier>(stat) : { label: stat.label, value: stat.value };
}

/** The names of a right side that is only a sum of names, which may be an opponent's roll where the books leave the die out. */
export function bareNames(side: BookSide<StatName>): StatName[] | undefined {
  const { expression, terms } = side;
  const isBare = summandsOf(expression).every(
    ({ operator, operand }) => operator === "+" && operand.kind === "variable" && terms.get(operand.name)?.isBare,
  );
  const names = namesOfSide(side);
  return isBare && !names.some(({ name }) => meansDifficulty(name)) ? names : undefined;
}

/** A printed check with its names matched to the values of a cast. It throws for one that must be there and is not. */
export class BoundCheck {
  readonly warnings: Text[];
  /** How the check was read, where that leaves no doubt. */
  readonly notes: Text[] = [];
  /** The difficulty, the opponent's roll or the thresholds. */
  readonly against: readonly ResolvedSide[];
  /** The names that a roller's numbers are looked up under. */
  readonly needs: readonly StatName[] = [];
  /** Equal for checks in which the same roll is made. */
  readonly rollKey: string;
  /** The values of `given` and `opponent` that the right side took. */
  readonly used = new Set<Stat>();
  readonly #assumptions: readonly Text[];
  readonly #form: BookForm;
  readonly #cast: Cast;
  readonly #book: Rulebook;
  readonly #left: BookSide<StatName>;

  constructor(form: BookForm, cast: Cast, book: Rulebook) {
    this.#form = form;
    this.#cast = cast;
    this.#book = book;
    this.warnings = [...form.warnings];
    this.#assumptions = book.scope.assumedIn([
      book.die,
      ...[form.left, ...form.right].map(({ expression }) => expression),
    ]);
    const own = [...cast.rollers.map(({ stats }) => stats), cast.given];
    this.#left = this.#named(form.left, own, false);
    this.needs = namesOfSide(this.#left);
    const fromGiven = this.needs.map(({ key }) => cast.given.get(key));
    this.rollKey = JSON.stringify([this.#left.expression, this.#left.impliesDie, [...this.#left.terms], fromGiven]);
    for (const name of this.needs) {
      const isKnown = own.some((stats) => stats.has(name.key));
      if (name.isAttribute || name.key === DIFFICULTY_KEY) this.warnings.push(...unknownAttribute(form.game, name));
      else this.warnings.push(...(isKnown ? misspelt(name, cast.rollers) : [untrained(name, own, false)]));
    }
    this.against = form.right.map((side) => this.#resolveRight(side));
    for (const aside of form.asides) this.#remarkOn(aside);
  }

  rollOf(roller: Actor): ResolvedSide {
    return resolveSide(this.#left, this.#book, this.#lookUpFor(roller));
  }

  /** The left side with the roller's numbers in it, and its dice as they are written. */
  literalRollOf(roller: Actor): Expression {
    return withNumbers(this.#left, this.#lookUpFor(roller));
  }

  /** `extras` are advantage and the GM's modifier. */
  plan(roll: ResolvedSide, extras: readonly Modifier[], against = this.against): Plan {
    const opposing = against.length === 1 && against[0].dice !== undefined ? against[0].modifiers : [];
    const own = { dice: roll.dice ?? this.#book.die, modifiers: [...roll.modifiers, ...extras] };
    return extend(this.#planOf(own, against), {
      modifiers: [
        ...own.modifiers,
        ...opposing.map((it) => ({ ...it, label: text(`Opponent: ${it.label.en}`, `Protivník: ${it.label.cs}`) })),
      ],
      warnings: this.warnings,
      notes: this.notes,
      assumptions: this.#assumptions,
    });
  }

  #planOf(roll: Omit<Check, "against">, right: readonly ResolvedSide[]): Plan {
    const book = this.#book;
    const labels = this.#form.labels.map((label) => (label === undefined ? undefined : verbatim(label)));
    if (right.length === 0) return planTotal(roll, book);
    if (right.length === 1) {
      const [failure, success] = labels;
      return extend(book.system.planCheck({ ...roll, against: right[0] }, book), {
        labels: { ...(failure && { failure }), ...(success && { success }) },
      });
    }
    if (right.some(({ dice }) => dice !== undefined)) {
      throw refuse(
        "random-threshold",
        "Several thresholds must be numbers, not rolls.",
        "Je-li prahů víc, musí to být čísla, ne hody.",
      );
    }
    const tiers = right.map(({ bonus }, index) => ({ from: bonus, label: labels[index + 1] }));
    return planTiers(roll, tiers, { label: labels[0] }, book);
  }

  #lookUpFor(roller: Actor): Lookup {
    return (name) => {
      const stat = roller.stats.get(name.key) ?? this.#cast.given.get(name.key);
      if (stat) return modifierOf(stat);
      if (name.isAttribute || name.key === DIFFICULTY_KEY) throw this.#cast.missing(name, roller);
      return undefined;
    };
  }

  #named(side: BookSide, sources: readonly Stats[], isRight: boolean): BookSide<StatName> {
    return named(side, {
      game: this.#form.game,
      isRight,
      has: (key) => sources.some((stats) => stats.has(key)),
      onDoubt: (warning) => this.warnings.push(warning),
      onOwner: (owner, { name }, phrase) => {
        const reading = text(`"${phrase}" was read as ${name}.`, `„${phrase}“ se čte jako ${name}.`);
        // Words that have a value of their own lack a plus, and only the opponent has the values on the right.
        const isDoubtful =
          this.#namesValue(owner) || (isRight && !this.#cast.opponent.has(this.#form.game.attributes.find(name).key));
        (isDoubtful ? this.warnings : this.notes).push(reading);
      },
    });
  }

  #namesValue(words: string): boolean {
    const { rollers, opponent, given } = this.#cast;
    const sources = [opponent, given, ...rollers.map(({ stats }) => stats)];
    const keys = [words, ...words.split(" ")].map((name) => this.#form.game.attributes.find(name).key);
    const isAdded = (key: string): boolean => this.needs.some((name) => name.key === key);
    return !isAdded(keys[0]) && keys.some((key) => !isAdded(key) && sources.some((stats) => stats.has(key)));
  }

  #remarkOn(aside: Aside): void {
    const isAttribute = aside.withPlus !== undefined && this.#form.game.attributes.find(aside.words).isAttribute;
    if (isAttribute || this.#namesValue(aside.words)) this.warnings.push(missingPlus(aside));
    else if (aside.isDoubtful) this.warnings.push(addsNothing(aside));
    else if (!aside.isLabel) this.notes.push(addsNothing(aside));
  }

  #resolveRight(written: BookSide): ResolvedSide {
    const { opponent, given, missing } = this.#cast;
    const side = this.#withOpponentsRoll(this.#named(written, [opponent, given], true));
    const isRolled = side.impliesDie || side.rollsDice;
    for (const { pairings, isBare } of side.terms.values()) {
      for (const name of pairings.flatMap(({ attributes, skills }) => [...attributes, ...skills])) {
        const stat = opponent.get(name.key) ?? given.get(name.key);
        if (!stat && (isBare || name.isAttribute)) throw missing(name);
        if (stat) this.used.add(stat);
        this.warnings.push(...(stat ? unknownAttribute(this.#form.game, name) : [untrained(name, [opponent], true)]));
        if (stat && isRolled && opponent.size > 0 && !opponent.has(name.key) && name.key !== DIFFICULTY_KEY) {
          this.warnings.push(
            text(
              `The opponent has no ${name.name}, so the roller's own was used.`,
              `Protivník nemá hodnotu ${name.name}, použila se hodnota házejícího.`,
            ),
          );
        }
      }
    }
    return resolveSide(side, this.#book, ({ key }) => {
      const stat = opponent.get(key) ?? given.get(key);
      return stat && modifierOf(stat);
    });
  }

  /** Where the books leave the die out, `vs. Mrštnost` with the opponent's Mrštnost means that the opponent rolls too. */
  #withOpponentsRoll(side: BookSide<StatName>): BookSide<StatName> {
    const { opponent } = this.#cast;
    if (!this.#form.game.printing.omitsDie || side.impliesDie || side.rollsDice) return side;
    const names = bareNames(side);
    if (!names?.every(({ key }) => opponent.has(key))) {
      const [{ operand }] = summandsOf(side.expression);
      const [first] = operand.kind === "variable" ? namesOfSide(side) : [];
      if (first && !meansDifficulty(first.name) && (first.isAttribute || opponent.has(first.key)))
        this.warnings.push(readAsFixed(first));
      return side;
    }
    const same = names.some(({ isAttribute }) => isAttribute) ? [] : this.needs.filter((it) => it.isAttribute);
    const attributes = same.filter(({ key }) => opponent.has(key));
    this.warnings.push(readAsRoll([...names, ...attributes], attributes.length === 0 ? same : []));
    if (attributes.length === 0) return { ...side, impliesDie: true };
    const { expression } = side;
    const operand = { kind: "variable", at: expression.at, name: "(…)" } as const;
    return {
      ...side,
      expression: {
        kind: "chain",
        at: operand.at,
        first: expression,
        links: [{ operator: "+", at: operand.at, operand }],
      },
      terms: new Map([...side.terms, [operand.name, { pairings: [{ skills: [], attributes }], isBare: false }]]),
      impliesDie: true,
    };
  }
}
