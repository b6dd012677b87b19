import { type Chance, KostkaError, quote, refuse, type Text, text, within } from "@kostka/base";
import {
  type Adventure,
  advantageModifiers,
  type BookForm,
  BoundCheck,
  DIFFICULTY_KEY,
  EXAMPLE_CHECKS,
  fromGm,
  type Game,
  type Modifier,
  type Obstacle,
  type Plan,
  type ResolvedSide,
  type Ruleset,
  reachesOf,
  recognise,
  totalOf,
} from "@kostka/rules";
import { IMPOSSIBLE, type Solver } from "../outcomes.ts";
import { castOf, whoHas, withNumbersOf } from "./cast.ts";
import type { Adventurer } from "./party.ts";

export interface Odds {
  readonly success: Chance;
  readonly failure: Chance;
  /** All the modifiers together. */
  readonly bonus: number;
  /** With several thresholds: the chance of none and of each as the highest reached, and of at least each. */
  readonly tiers?: readonly Chance[];
  readonly reaches?: readonly Chance[];
}

export interface TierNames {
  readonly key: string;
  readonly band: Text;
  readonly atLeast: Text;
}

export function remember<Key, Value>(
  known: Pick<Map<Key, Value>, "get"> & { set(key: Key, value: Value): unknown },
  key: Key,
  compute: () => Value,
): Value {
  let value = known.get(key);
  if (value === undefined) {
    value = compute();
    known.set(key, value);
  }
  return value;
}

/** A check whose difficulty stands in a field of its own is completed with it. */
function formOf({ check, x }: Obstacle, game: Game): BookForm {
  const completed = `${check} ${game === "hlidka" ? "vs." : "~"} X`;
  const form = recognise(check, game) ?? (x === undefined ? undefined : recognise(completed, game));
  if (form) return form;
  const { en, cs } = quote(check);
  throw refuse(
    "not-a-check",
    `${en} is not a check. Write it as the book does, with its difficulty: ${EXAMPLE_CHECKS[game]}.`,
    `${cs} není hod. Napište ho jako v příručce, i s obtížností: ${EXAMPLE_CHECKS[game]}.`,
  );
}

/** Errors that name none of the obstacle's keys are in its check. */
function inCheck<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof KostkaError) || error.place.path) throw error;
    throw new KostkaError(error.code, error.text, { ...error.place, path: ["check"] });
  }
}

/** What the obstacles of one party have in common: each check is read once, and each gap solved once. */
interface Shared {
  readonly forms: Map<string, BookForm>;
  readonly odds: Map<string, Omit<Odds, "bonus">>;
}

const sharedByParty = new WeakMap<readonly Adventurer[], Shared>();

const NO_BONUS = { bonus: 0, modifiers: [] };

/** One obstacle, read once and then tried by each of the party. */
export class Challenge {
  readonly warnings: readonly Text[];
  readonly #obstacle: Obstacle;
  readonly #rules: Ruleset;
  readonly #solver: Solver;
  readonly #check: BoundCheck;
  readonly #shared: Shared;
  readonly #favoured: (who: Adventurer) => boolean;
  readonly #hindered: (who: Adventurer) => boolean;
  readonly #extras = new Map<number, number>();
  readonly #known = new Map<string | undefined, Map<number, Odds>>();

  constructor(obstacle: Obstacle, adventure: Adventure, party: readonly Adventurer[], rules: Ruleset, solver: Solver) {
    this.#obstacle = obstacle;
    this.#rules = rules;
    this.#solver = solver;
    const cast = castOf(obstacle, adventure.game, party, rules);
    this.#shared = remember(sharedByParty, party, () => ({ forms: new Map(), odds: new Map() }));
    const formKey = `${obstacle.x === undefined} ${obstacle.check}`;
    const form = inCheck(() => remember(this.#shared.forms, formKey, () => formOf(obstacle, adventure.game)));
    this.#check = inCheck(() => new BoundCheck(form, cast, rules));
    this.#favoured = within({ path: ["advantage"] }, () => whoHas(obstacle.advantage, adventure));
    this.#hindered = within({ path: ["disadvantage"] }, () => whoHas(obstacle.disadvantage, adventure));
    const { used, needs } = this.#check;
    const x = cast.given.get(DIFFICULTY_KEY);
    const usesX =
      (x && used.has(x)) ||
      needs.some(({ key }) => key === DIFFICULTY_KEY) ||
      /\bx[kd]?/i.test(obstacle.onFailure?.damage?.toString() ?? "");
    const idle = [...cast.opponent.values()].filter((stat) => !used.has(stat)).map(({ name }) => name);
    this.warnings = [
      ...cast.warnings,
      ...this.#check.warnings,
      ...(obstacle.x && !usesX && obstacle.x !== this.difficulty ? [IDLE_X] : []),
      ...(idle.length > 0 && idle.length === cast.opponent.size ? [idleOpponent(idle)] : []),
    ];
  }

  /** The lowest threshold, or the opponent's bonus. */
  get difficulty(): number {
    return this.#check.against[0].bonus;
  }

  get isOpposed(): boolean {
    return this.#check.against[0].dice !== undefined;
  }

  /** What holds for everyone who tries: how the check was read, what it rests on, and its tiers if it has several. */
  describe(): { notes: readonly Text[]; assumptions: readonly Text[]; tiers?: TierNames[] } {
    const { notes = [], assumptions = [], tiers, labels } = inCheck(() => this.#check.plan(NO_BONUS, []));
    return {
      notes: this.isOpposed ? notes : this.#check.notes,
      assumptions,
      tiers: tiers?.map(({ key, atLeast }) => ({ key, atLeast, band: labels[key] })),
    };
  }

  planFor(who: Adventurer): Plan {
    return this.#check.plan(this.#rollOf(who), this.#extrasFor(who));
  }

  /** `harder` is added to the difficulty. */
  oddsFor(who: Adventurer, harder = 0): Odds {
    const { dice, bonus: own } = this.#rollOf(who);
    const circumstances = Number(this.#favoured(who)) + 2 * Number(this.#hindered(who));
    const bonus = own + remember(this.#extras, circumstances, () => totalOf(this.#extrasFor(who)));
    const byBonus = remember(this.#known, harder === 0 ? dice : `${dice} ${harder}`, () => new Map<number, Odds>());
    return remember(byBonus, bonus, () => inCheck(() => this.#solveFor(dice, bonus, harder)));
  }

  #rollOf(who: Adventurer): ResolvedSide {
    const known = who.rolls.get(this.#check.rollKey);
    if (known) return known;
    const roll = withNumbersOf(who, ["check"], () => this.#check.rollOf(who));
    who.rolls.set(this.#check.rollKey, roll);
    return roll;
  }

  #solveFor(dice: string | undefined, bonus: number, harder: number): Odds {
    // Only the gap matters, so moving the bonus to the other side lets a whole sheet share a few dozen scripts.
    const right = this.#check.against.map((side) => ({
      ...NO_BONUS,
      dice: side.dice,
      bonus: side.bonus + harder - bonus,
    }));
    const key = `${dice} ${right.map((side) => `${side.dice} ${side.bonus}`)}`;
    const { success, failure, tiers, reaches } = remember(this.#shared.odds, key, () => this.#solve(dice, right));
    return { bonus, success, failure, tiers, reaches };
  }

  #solve(dice: string | undefined, right: readonly ResolvedSide[]): Omit<Odds, "bonus"> {
    const { chances } = this.#solver.solve(this.#check.plan({ ...NO_BONUS, dice }, [], right).script);
    if (right.length === 1)
      return { success: chances.get("success") ?? IMPOSSIBLE, failure: chances.get("failure") ?? IMPOSSIBLE };
    const tiers = [...chances.values()];
    const reaches = reachesOf(tiers);
    return { failure: tiers[0], success: reaches[1], tiers, reaches };
  }

  #extrasFor(who: Adventurer): Modifier[] {
    const advantage = advantageModifiers(this.#rules.hlidka, Number(this.#favoured(who)), Number(this.#hindered(who)));
    return [...advantage, ...fromGm(this.#obstacle.modifier ?? 0)];
  }
}

const IDLE_X = text(
  "The difficulty X is given, but the check has no X.",
  "Obtížnost X je vyplněná, ale v hodu žádné X není.",
);

function idleOpponent(names: readonly string[]): Text {
  return text(
    `The check uses none of the opponent's values (${names.join(", ")}).`,
    `Hod nepoužívá žádnou z hodnot protivníka (${names.join(", ")}).`,
  );
}
